nacre_library(inspect
    SOURCES histogram.cpp inspected_graph.cpp inspection.cpp legend.cpp pixel_probe.cpp
    PUBLIC nacre_shadergen nacre_stage)
