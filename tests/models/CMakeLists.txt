nacre_test(assignments nacre_test_materials nacre_flow nacre_models)
add_dependencies(assignments_test nacre nacre-player)
set_source_files_properties(assignments_test.cpp PROPERTIES
    COMPILE_DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:nacre>")
nacre_gui_test(parts)
set_property(SOURCE parts_test.cpp PROPERTY COMPILE_DEFINITIONS DAMAGED_FOLDER="${PROJECT_SOURCE_DIR}/tests/mesh/damaged")
