nacre_library(shading
    SOURCES baked_mesh.cpp compressed_view.cpp material_block.cpp problems.cpp scene_builder.cpp viewer_programs.cpp
    PUBLIC nacre_compile nacre_stage
    PRIVATE nacre_character nacre_environment nacre_mesh)
nacre_fingerprint(nacre_shading visibility
    FOLDERS core/character
    VERSIONS ${CMAKE_CXX_COMPILER_VERSION} ${embree_VERSION} ${CMAKE_SYSTEM_PROCESSOR})
