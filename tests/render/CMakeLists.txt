nacre_test(lighting reflectance.cpp nacre_test_render)
nacre_test(features nacre_test_render)
nacre_test(pipeline nacre_test_render nacre_pack)
