nacre_test(lamps ../render/reflectance.cpp ../render/sphere_checks.cpp nacre_test_stagehand)
