# nacre_fuzzer(NAME SEEDS files... LIBRARIES libraries...) builds NAME_fuzz.cpp, which defines LLVMFuzzerTestOneInput.
# With the preset `fuzz`, the target fuzz-NAME is a libFuzzer program that starts from the seeds and from the files in
# findings/NAME. In any other build, a test gives it each of those files once.
function(nacre_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SEEDS;LIBRARIES")
    file(GLOB findings CONFIGURE_DEPENDS findings/${name}/*)
    list(TRANSFORM arg_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^/]")
    set(inputs ${arg_SEEDS} ${findings})
    add_executable(fuzz-${name} ${name}_fuzz.cpp)
    target_include_directories(fuzz-${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(fuzz-${name} PRIVATE ${arg_LIBRARIES})
    if(NACRE_LIBFUZZER)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        list(JOIN inputs "," listing)
        file(WRITE ${PROJECT_BINARY_DIR}/${name}.seeds "${listing}")
    else()
        target_link_libraries(fuzz-${name} PRIVATE nacre_fuzz_replay)
        add_test(NAME fuzz_${name} COMMAND fuzz-${name} ${inputs})
    endif()
endfunction()

add_library(nacre_fuzz_replay OBJECT replay.cpp)

# every-table.npack is an export whose shaders were cut short and whose textures keep only their smallest mips.
nacre_fuzzer(pack SEEDS tests/fuzz/every-table.npack LIBRARIES nacre_reader nacre_pack_format PkgConfig::xxhash)
target_sources(fuzz-pack PRIVATE pack_walk_c.cpp pack_walk_cpp.cpp)

foreach(name project glsl asset)
    file(GLOB ${name}_seeds CONFIGURE_DEPENDS seeds/${name}/*)
endforeach()
list(APPEND project_seeds resources/setups.json resources/examples/starter/river.nmat
    resources/examples/starter/costume/tartan.nmat shaders/features/alpha.json shaders/features/parallax.json
    shaders/features/layers.json shaders/nodes/custom.json shaders/nodes/gradient.json shaders/nodes/image.json)
nacre_fuzzer(project SEEDS ${project_seeds} LIBRARIES nacre_interchange nacre_models nacre_setups nacre_shadergen)
nacre_fuzzer(glsl SEEDS ${glsl_seeds} LIBRARIES nacre_compile SPIRV-Tools-opt Qt6::Core)
nacre_fuzzer(asset SEEDS ${asset_seeds} LIBRARIES nacre_interchange nacre_model_reader)

# Only libFuzzer calls it, but every build checks it.
add_library(nacre_json_mutator OBJECT json_mutator.cpp)
target_link_libraries(nacre_json_mutator PRIVATE nlohmann_json::nlohmann_json)
if(NACRE_LIBFUZZER)
    target_link_libraries(fuzz-project PRIVATE nacre_json_mutator)
    target_link_libraries(fuzz-asset PRIVATE nacre_json_mutator)
endif()
