nacre_library(graph
    SOURCES clip.cpp grouping.cpp links.cpp ungrouping.cpp
    PUBLIC nacre_shadergen)
