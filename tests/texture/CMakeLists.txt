nacre_test(image sample_files.cpp nacre_texture PkgConfig::OpenEXR PkgConfig::stb)
nacre_test(ktx2_writer nacre_texture)
nacre_test(texture_builder nacre_texture TBB::tbb)
nacre_test(texture_cache nacre_texture)
