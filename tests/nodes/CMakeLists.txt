add_library(nacre_test_formulas STATIC formula.cpp input_formulas.cpp noise_formulas.cpp pattern_formulas.cpp
            maths_formulas.cpp vector_formulas.cpp color_formulas.cpp uv_formulas.cpp normal_formulas.cpp
            ../cloth/weave_reference.cpp)
target_link_libraries(nacre_test_formulas PUBLIC nacre_test_support)
target_precompile_headers(nacre_test_formulas REUSE_FROM nacre_test_support)

nacre_test(nodes node_rig.cpp nacre_test_formulas nacre_test_render)
