add_library(nacre_test_catalogue STATIC catalogue_update.cpp)
target_link_libraries(nacre_test_catalogue PUBLIC nacre_test_support nacre_widgets PRIVATE nacre_convert nacre_review)
target_precompile_headers(nacre_test_catalogue REUSE_FROM nacre_test_support)
set_source_files_properties(catalogue_update.cpp PROPERTIES COMPILE_DEFINITIONS
    "NACRE_SOURCE=\"${PROJECT_SOURCE_DIR}\";NACRE_LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\"")

add_executable(nacre-translate translate.cpp)
target_link_libraries(nacre-translate PRIVATE nacre_test_catalogue)
target_precompile_headers(nacre-translate REUSE_FROM nacre_test_support)

nacre_gui_test(language window_tour.cpp keyboard_walk.cpp nacre_test_catalogue)
nacre_start_early(language)
