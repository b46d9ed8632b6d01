nacre_test(pack nacre_test_materials nacre_pack)
nacre_test(export nacre_test_materials nacre_pack TBB::tbb)
nacre_test(loose nacre_test_materials nacre_pack)

pkg_check_modules(vulkan REQUIRED IMPORTED_TARGET vulkan)
nacre_test(vulkan vulkan_device.cpp vulkan_renderer.cpp nacre_test_render nacre_pack PkgConfig::vulkan)

nacre_test(game_build nacre_test_materials)
add_dependencies(game_build_test nacre)
set_source_files_properties(game_build_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "NACRE_PROGRAM=\"$<TARGET_FILE:nacre>\";CMAKE_PROGRAM=\"${CMAKE_COMMAND}\";SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
set_property(SOURCE game_build_test.cpp APPEND PROPERTY COMPILE_DEFINITIONS COMPILER="${CMAKE_C_COMPILER}")
set_property(SOURCE game_build_test.cpp APPEND PROPERTY COMPILE_DEFINITIONS
    BUILD_FOLDER="${PROJECT_BINARY_DIR}" LIBRARY_FOLDER="${CMAKE_INSTALL_LIBDIR}" BUILD_FLAGS="${CMAKE_CXX_FLAGS_RELEASE}")

nacre_test(stored nacre_test_render nacre_models nacre_setups)
# A pack with a sky takes 4 MB, so it is kept compressed.
file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/stored/0.4/project.npack.tar.xz DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/0.4)
set_property(SOURCE stored_test.cpp PROPERTY COMPILE_DEFINITIONS
    STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/stored" UNPACKED_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/0.4")
