nacre_library(shading
    SOURCES compressed_view.cpp material_block.cpp problems.cpp scene_builder.cpp viewer_programs.cpp
    PUBLIC nacre_compile nacre_stage
    PRIVATE nacre_environment nacre_mesh)
