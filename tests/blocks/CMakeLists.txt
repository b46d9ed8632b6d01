nacre_test(blocks gl_decoder.cpp nacre_blocks nacre_stage hwy::hwy PkgConfig::epoxy TBB::tbb)
