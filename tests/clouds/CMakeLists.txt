nacre_test(clouds nacre_sky TBB::tbb)
