# A copy of this folder builds by itself, beside a copy of its materials and against an installed Nacre.
cmake_minimum_required(VERSION 3.25)
project(NacreHockey LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)

if(PROJECT_IS_TOP_LEVEL)
    find_package(NacreRuntime REQUIRED COMPONENTS GL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(materials ../hockey)
else()
    set(materials ../../resources/examples/hockey)
endif()
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

set(pack ../share/nacre/hockey.npack) # From the program's folder.
nacre_add_pack(hockey_pack PROJECT ${materials} OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${pack}
    HEADER generated/rink.h ENVIRONMENTS studio CACHE_DIR cache)

# All but the window, so that a test can play.
add_library(hockey STATIC art.cpp match.cpp renderer.cpp shapes.cpp)
add_dependencies(hockey hockey_pack)
target_include_directories(hockey SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(hockey PUBLIC Nacre::RuntimeGL glm::glm PkgConfig::epoxy)

add_executable(nacre-hockey main.cpp)
target_compile_definitions(nacre-hockey PRIVATE HOCKEY_PACK="${pack}")
target_link_libraries(nacre-hockey PRIVATE hockey glfw)
