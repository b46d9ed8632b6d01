nacre_library(shadergen
    SOURCES emit.cpp graph_builder.cpp lower.cpp pipeline.cpp possible.cpp shader_graph.cpp texture_fetch.cpp variant_plan.cpp
    PUBLIC nacre_material
    PRIVATE PkgConfig::gmpxx)
