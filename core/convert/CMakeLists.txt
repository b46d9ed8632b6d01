add_library(nacre_convert INTERFACE)
