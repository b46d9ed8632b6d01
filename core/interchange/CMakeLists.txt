nacre_library(interchange
    SOURCES file_names.cpp foreign_materials.cpp gltf_json.cpp gltf_mapping.cpp gltf_materials.cpp gltf_textures.cpp
            import.cpp import_builder.cpp model_images.cpp naming_rules.cpp normal_handedness.cpp set_guess.cpp
            set_survey.cpp store_import.cpp texture_names.cpp texture_set.cpp
    PUBLIC nacre_material nacre_mesh Qt6::Core
    PRIVATE PkgConfig::tinygltf)
