add_library(nacre_review INTERFACE)
