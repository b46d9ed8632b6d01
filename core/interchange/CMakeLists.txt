nacre_library(interchange
    SOURCES assimp_materials.cpp file_names.cpp gltf_materials.cpp gltf_textures.cpp import.cpp import_builder.cpp
            normal_handedness.cpp set_material.cpp store_import.cpp texture_names.cpp texture_sets.cpp
    PUBLIC nacre_material
    PRIVATE nacre_mesh assimp::assimp PkgConfig::tinygltf Qt6::Core)
