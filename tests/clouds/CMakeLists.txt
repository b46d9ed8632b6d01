nacre_test(clouds nacre_sky TBB::tbb)
nacre_test(cloud_shadows nacre_test_render)
