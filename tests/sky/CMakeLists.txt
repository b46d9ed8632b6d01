nacre_test(sky air_reference.cpp nacre_test_render)
add_dependencies(sky_test nacre nacre-player)
set_source_files_properties(sky_test.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
nacre_start_early(sky)
