add_library(nacre_test_panoramas STATIC panoramas.cpp reference.cpp)
target_link_libraries(nacre_test_panoramas PUBLIC nacre_test_support nacre_environment
                                           PRIVATE PkgConfig::OpenEXR PkgConfig::stb)
target_precompile_headers(nacre_test_panoramas REUSE_FROM nacre_test_support)

nacre_test(environment nacre_test_panoramas PkgConfig::stb)
nacre_test(prefilter nacre_test_panoramas TBB::tbb)
nacre_test(bake_env nacre_test_panoramas)
add_dependencies(bake_env_test nacre)
set_source_files_properties(bake_env_test.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
