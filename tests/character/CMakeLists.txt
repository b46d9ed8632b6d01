add_library(nacre_test_character STATIC playing.cpp)
target_link_libraries(nacre_test_character PUBLIC nacre_test_render nacre_pack)
target_precompile_headers(nacre_test_character REUSE_FROM nacre_test_support)
add_dependencies(nacre_test_character nacre-player)
set_source_files_properties(playing.cpp PROPERTIES COMPILE_DEFINITIONS PLAYER="$<TARGET_FILE:nacre-player>")

nacre_test(rim nacre_test_character nacre_character nacre_flow nacre_mesh TBB::tbb)
nacre_test(probes nacre_test_character)
nacre_gui_test(probes_dialog)
