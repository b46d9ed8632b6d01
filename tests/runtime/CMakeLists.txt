add_executable(c_game c_game.c)
set_target_properties(c_game PROPERTIES AUTOMOC OFF C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c_game PRIVATE Nacre::RuntimeGL PkgConfig::epoxy)

nacre_test(runtime allocations.cpp nacre_test_materials nacre_pack nacre_pack_format PkgConfig::epoxy)
add_dependencies(runtime_test c_game nacre-player)
set_source_files_properties(runtime_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "PROGRAM_FOLDER=\"$<TARGET_FILE_DIR:nacre-player>\";C_GAME=\"$<TARGET_FILE:c_game>\"")
