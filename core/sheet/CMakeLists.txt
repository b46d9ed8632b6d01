add_library(nacre_sheet INTERFACE)
