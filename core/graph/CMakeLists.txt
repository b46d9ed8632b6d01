nacre_library(graph
    SOURCES clip.cpp grouping.cpp links.cpp
    PUBLIC nacre_shadergen)
