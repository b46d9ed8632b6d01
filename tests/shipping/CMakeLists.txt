nacre_test(shipping nacre_test_render nacre_pack)
nacre_gui_test(texture_card)
nacre_start_early(shipping)
