nacre_library(compile
    SOURCES program_cache.cpp stage_compiler.cpp
    PUBLIC nacre_shadergen
    PRIVATE glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits SPIRV-Tools-opt spirv-cross-glsl)
