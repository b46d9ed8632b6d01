nacre_library(shadergen
    SOURCES emit.cpp lower.cpp pipeline.cpp possible.cpp shader_graph.cpp variant_plan.cpp
    PUBLIC nacre_material
    PRIVATE PkgConfig::gmpxx)
