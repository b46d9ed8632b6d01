nacre_test(effects nacre_test_stagehand)

set(test_launcher xvfb-run -a)
nacre_test(effects_alike nacre_test_stagehand nacre_preview)

nacre_gui_test(effects_window)
