nacre_library(shading
    SOURCES material_block.cpp problems.cpp scene_builder.cpp viewer_programs.cpp
    PUBLIC nacre_compile nacre_stage
    PRIVATE nacre_environment nacre_mesh)
