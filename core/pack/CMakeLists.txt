nacre_library(pack
    SOURCES cached_assets.cpp depfile.cpp export.cpp export_files.cpp identifiers.cpp index_writer.cpp
            loose_export.cpp loose_manifest.cpp name_header.cpp pack_models.cpp pack_sizes.cpp pack_stream.cpp
            pack_textures.cpp stage_files.cpp
    PUBLIC nacre_variants
    PRIVATE nacre_models nacre_pack_format nacre_shading Qt6::Core)
nacre_fingerprint(nacre_pack texture
    FOLDERS core/base core/blocks core/texture
    FILES ${PROJECT_SOURCE_DIR}/core/runtime/ktx2.cpp ${CMAKE_CURRENT_SOURCE_DIR}/cached_assets.cpp
    VERSIONS ${CMAKE_CXX_COMPILER_VERSION} ${JPEG_VERSION} ${PNG_VERSION_STRING} ${OpenEXR_VERSION} ${Qt6_VERSION}
             ${astcenc_VERSION} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR})
