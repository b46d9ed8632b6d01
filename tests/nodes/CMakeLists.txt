nacre_test(nodes node_rig.cpp formula.cpp input_formulas.cpp noise_formulas.cpp pattern_formulas.cpp maths_formulas.cpp
           vector_formulas.cpp color_formulas.cpp uv_formulas.cpp normal_formulas.cpp nacre_test_render)
