nacre_test(views nacre_test_render)
nacre_gui_test(inspector)
