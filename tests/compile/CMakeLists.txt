nacre_test(optimizer random_shader.cpp nacre_test_materials nacre_compile nacre_stage SPIRV-Tools-opt PkgConfig::epoxy)
nacre_test(targets nacre_test_render nacre_pack glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt)
set_source_files_properties(targets_test.cpp PROPERTIES
    COMPILE_DEFINITIONS EXAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/resources/examples")
nacre_test(cache nacre_test_materials nacre_compile)
nacre_start_early(targets)
# See core/compile: glslang has no type information.
set_source_files_properties(targets_test.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
