add_executable(nacre-bench bench.cpp)
target_link_libraries(nacre-bench PRIVATE nacre_test_render)
target_precompile_headers(nacre-bench REUSE_FROM nacre_test_support)

# nacre_benchmark(NAME libraries...) adds NAME_bench.cpp, and further .cpp files among the arguments.
function(nacre_benchmark name)
    nacre_add_parts(nacre-bench ${name}_bench.cpp ${ARGN})
endfunction()

# Features.
nacre_benchmark(sky nacre_sky TBB::tbb)
nacre_benchmark(clouds nacre_sky TBB::tbb)
nacre_benchmark(glitter)
nacre_benchmark(lamps)
nacre_benchmark(parallax nacre_test_ray_cast)
nacre_benchmark(visibility nacre_character nacre_mesh TBB::tbb)

# Tools.
nacre_benchmark(gltf nacre_gltf)
set_source_files_properties(gltf_bench.cpp PROPERTIES COMPILE_DEFINITIONS
    EXAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/resources/examples")
nacre_benchmark(paint nacre_flow nacre_mesh)
nacre_benchmark(import nacre_interchange)
nacre_benchmark(convert nacre_pack nacre_review)
nacre_benchmark(blocks nacre_blocks nacre_texture PkgConfig::stb TBB::tbb)

# Commands.
nacre_benchmark(commands)
nacre_benchmark(layers)
nacre_benchmark(live_link nacre_live nacre_test_live)
add_dependencies(nacre-bench nacre nacre-player)
set_source_files_properties(commands_bench.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")

nacre_benchmark(bake_env nacre_test_panoramas)
set_source_files_properties(bake_env_bench.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")

# The runtime. The module holds all of both libraries, stripped, and is there to be measured.
add_library(nacre_whole_runtime MODULE ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(nacre_whole_runtime PRIVATE nacre_runtime)
target_link_options(nacre_whole_runtime PRIVATE -s)
set_target_properties(nacre_whole_runtime PROPERTIES
    AUTOMOC OFF LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,nacre_runtime,nacre_reader")
add_dependencies(nacre-bench nacre_whole_runtime)
nacre_benchmark(runtime nacre_pack)
set_source_files_properties(runtime_bench.cpp PROPERTIES COMPILE_DEFINITIONS
    "PROGRAM_FOLDER=\"$<TARGET_FILE_DIR:nacre>\";WHOLE_RUNTIME=\"$<TARGET_FILE:nacre_whole_runtime>\"")

# Shader builds.
nacre_benchmark(build)
set_source_files_properties(build_bench.cpp PROPERTIES COMPILE_DEFINITIONS
    "PROGRAM_FOLDER=\"$<TARGET_FILE_DIR:nacre>\";EXAMPLE_FOLDER=\"${PROJECT_SOURCE_DIR}/resources/examples\"")
# The window.
nacre_benchmark(window nacre_test_editor)
set_source_files_properties(window_bench.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
nacre_benchmark(features)
nacre_benchmark(models assimp::assimp)
nacre_benchmark(graph)
nacre_benchmark(swaps)
nacre_benchmark(counts)
nacre_benchmark(textures)
set_source_files_properties(textures_bench.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
