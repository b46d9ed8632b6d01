set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/stage_entry_generated.h
    COMMAND flatbuffers::flatc --cpp --no-warnings -o ${generated} ${CMAKE_CURRENT_SOURCE_DIR}/stage_entry.fbs
    DEPENDS stage_entry.fbs)

set(tools
    glslang::glslang glslang::MachineIndependent glslang::SPIRV glslang::glslang-default-resource-limits SPIRV-Tools-opt
    spirv-cross-msl spirv-cross-hlsl spirv-cross-glsl spirv-cross-core)
nacre_library(compile
    SOURCES build_cache.cpp depth_guard.cpp file_identity.cpp front_end.cpp optimizer.cpp program_cache.cpp prune.cpp
            stage_compiler.cpp
            stage_entry.cpp stage_family.cpp translator.cpp spirv/builder.cpp spirv/control_flow.cpp spirv/dead_code.cpp
            spirv/flatten.cpp spirv/folding.cpp spirv/module.cpp spirv/survey.cpp spirv/variables.cpp spirv/writer.cpp
            ${generated}/stage_entry_generated.h
    PUBLIC nacre_shadergen
    PRIVATE ${tools} flatbuffers::flatbuffers PkgConfig::xxhash Qt6::Core)
target_include_directories(nacre_compile SYSTEM PRIVATE ${generated})

list(TRANSFORM tools REPLACE "^.+$" "$<TARGET_FILE:\\0>")
nacre_fingerprint(nacre_compile compiler FOLDERS core/compile FILES ${tools})

# glslang is built without type information, which UBSan's check of virtual calls would need.
if(NOT MSVC)
    set_source_files_properties(front_end.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()
