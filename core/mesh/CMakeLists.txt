# Assimp's package asks for libdraco on the link line, and libdraco exports an older tinygltf whose classes are laid out
# differently. Left as a dependency of Assimp alone, it is searched after the real tinygltf.
get_target_property(assimp_type assimp::assimp TYPE)
if(assimp_type STREQUAL "SHARED_LIBRARY")
    set_target_properties(assimp::assimp PROPERTIES INTERFACE_LINK_LIBRARIES "")
endif()

nacre_library(mesh
    SOURCES assemble.cpp assimp_file.cpp assimp_geometry.cpp cloth.cpp drape.cpp geometry.cpp gltf_accessor.cpp gltf_file.cpp
            gltf_geometry.cpp mesh.cpp model_geometry.cpp ply_check.cpp primitives.cpp shader_ball.cpp
            surfaces.cpp tangents.cpp
    PUBLIC nacre_base
    PRIVATE assimp::assimp nlohmann_json::nlohmann_json PkgConfig::tinygltf)
