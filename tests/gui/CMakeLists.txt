add_library(nacre_test_editor STATIC editor_rig.cpp)
target_link_libraries(nacre_test_editor PUBLIC nacre_test_materials nacre_widgets)
target_precompile_headers(nacre_test_editor REUSE_FROM nacre_test_support)

# Each runs in an X server of its own, so that it neither needs a display nor disturbs one.
function(nacre_gui_test name)
    set(test_launcher xvfb-run -a -s "-screen 0 1600x1000x24")
    nacre_test(${name} nacre_test_editor ${ARGN})
endfunction()

nacre_gui_test(editor)
nacre_gui_test(panel panel_rig.cpp)
nacre_gui_test(code_tab panel_rig.cpp)
nacre_gui_test(cloth_tools panel_rig.cpp)
nacre_gui_test(flow_painter)
nacre_gui_test(light_and_time nacre_options)
nacre_gui_test(window)
nacre_gui_test(graph)
nacre_gui_test(variants_tab nacre_pack)
