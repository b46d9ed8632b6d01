add_library(nacre_test_live STATIC live_rig.cpp)
target_link_libraries(nacre_test_live PUBLIC nacre_test_materials nacre_stage hockey)
target_precompile_headers(nacre_test_live REUSE_FROM nacre_test_support)
set_source_files_properties(live_rig.cpp PROPERTIES COMPILE_DEFINITIONS
    "PROGRAM_FOLDER=\"$<TARGET_FILE_DIR:nacre>\";EXAMPLE_FOLDER=\"${PROJECT_SOURCE_DIR}/resources/examples\"")

nacre_test(live_link nacre_test_live)
nacre_test(hockey nacre_test_live)
add_dependencies(hockey_test nacre-hockey)
set_source_files_properties(hockey_test.cpp live_link_test.cpp PROPERTIES COMPILE_DEFINITIONS
    PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
