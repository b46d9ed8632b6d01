nacre_test(wetness nacre_test_render nacre_gltf)
nacre_test(storm nacre_test_stagehand)
