nacre_test(lamps ../render/reflectance.cpp ../render/sphere_checks.cpp nacre_test_stagehand)
nacre_test(setups ${PROJECT_SOURCE_DIR}/app/nacre/setup_options.cpp ${PROJECT_SOURCE_DIR}/app/nacre/sky_options.cpp
    nacre_options nacre_setups nacre_shading)
set_source_files_properties(setups_test.cpp PROPERTIES COMPILE_DEFINITIONS STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/stored")
nacre_gui_test(scene_tab scene_tab_sky.cpp scene_tab_undo.cpp)
nacre_start_early(scene_tab)
