nacre_test(shadergen nacre_test_materials nacre_compile SPIRV-Tools-opt PkgConfig::gmpxx nacre_variants)
