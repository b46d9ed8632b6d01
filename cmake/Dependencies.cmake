# Every library that Nacre uses, beside the runtime's. `run` lists the Debian packages that hold them.
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent LinguistTools Svg 3DCore 3DRender)
find_package(assimp REQUIRED)
find_package(astcenc REQUIRED)
find_package(embree 3 REQUIRED)
find_package(glm REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)
find_package(hwy REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(spdlog REQUIRED)
find_package(spirv_cross_core REQUIRED)
find_package(spirv_cross_glsl REQUIRED)
find_package(spirv_cross_hlsl REQUIRED)
find_package(spirv_cross_msl REQUIRED)
find_package(TBB REQUIRED)
find_package(cxxopts REQUIRED)

pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(OpenEXR REQUIRED IMPORTED_TARGET OpenEXR)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

# OpenEXR asks for -pthread, which would keep the library from sharing the precompiled header.
set_target_properties(PkgConfig::OpenEXR PROPERTIES INTERFACE_COMPILE_OPTIONS "")

# Assimp's package asks for libdraco on the link line, and libdraco exports an older tinygltf whose classes are laid out
# differently. Left as a dependency of Assimp alone, it is searched after the real tinygltf.
get_target_property(assimp_type assimp::assimp TYPE)
if(assimp_type STREQUAL "SHARED_LIBRARY")
    set_target_properties(assimp::assimp PROPERTIES INTERFACE_LINK_LIBRARIES "")
endif()
