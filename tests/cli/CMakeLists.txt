nacre_test(commands nacre_test_materials nacre_texture)
add_dependencies(commands_test nacre nacre-player)
set_source_files_properties(commands_test.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
