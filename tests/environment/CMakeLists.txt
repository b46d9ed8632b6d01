nacre_test(environment reference.cpp nacre_environment)
nacre_test(prefilter reference.cpp nacre_environment TBB::tbb)
