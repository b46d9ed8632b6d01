nacre_test(variants nacre_test_render nacre_pack)
nacre_start_early(variants)
