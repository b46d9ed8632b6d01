nacre_library(bake
    SOURCES baked_file.cpp islands.cpp probe.cpp surface_baker.cpp surface_program.cpp unfolding.cpp
    PUBLIC nacre_graph nacre_shading Qt6::Gui
    PRIVATE nacre_mesh PkgConfig::OpenEXR)
