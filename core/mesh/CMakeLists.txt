nacre_library(mesh
    SOURCES assemble.cpp assimp_file.cpp assimp_geometry.cpp cloth.cpp collada_images.cpp drape.cpp geometry.cpp
            gltf_accessor.cpp gltf_file.cpp gltf_geometry.cpp mesh.cpp model.cpp model_geometry.cpp model_report.cpp
            ply_check.cpp primitives.cpp shader_ball.cpp surfaces.cpp tangents.cpp test_chart.cpp topology.cpp
    PUBLIC nacre_base
    PRIVATE assimp::assimp nlohmann_json::nlohmann_json PkgConfig::tinygltf Qt6::Core)
