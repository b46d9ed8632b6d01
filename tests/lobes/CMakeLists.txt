nacre_test(lobes specification.cpp ../render/sphere_checks.cpp nacre_test_render)
nacre_test(feature_pairs nacre_test_materials nacre_compile)
