nacre_library(shading
    SOURCES baked_mesh.cpp cached_lighting.cpp chart_materials.cpp cloud_keyword.cpp compressed_view.cpp
            material_block.cpp part_light.cpp problems.cpp scene_builder.cpp viewer_programs.cpp effect_programs.cpp
    PUBLIC nacre_compile nacre_inspect nacre_sky nacre_stage
    PRIVATE nacre_character nacre_environment nacre_mesh)
nacre_fingerprint(nacre_shading visibility
    FOLDERS core/base core/character
    VERSIONS ${CMAKE_CXX_COMPILER_VERSION} ${embree_VERSION} ${CMAKE_SYSTEM_PROCESSOR})
nacre_fingerprint(nacre_shading lighting
    FOLDERS core/base core/environment core/texture
    FILES ${PROJECT_SOURCE_DIR}/core/runtime/ktx2.cpp ${CMAKE_CURRENT_SOURCE_DIR}/cached_lighting.cpp
    VERSIONS ${CMAKE_CXX_COMPILER_VERSION} ${JPEG_VERSION} ${PNG_VERSION_STRING} ${OpenEXR_VERSION} ${Qt6_VERSION}
             ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR})
