nacre_library(blocks
    SOURCES blocks.cpp
    PUBLIC nacre_base)
