nacre_library(environment
    SOURCES baked_file.cpp built_in_panoramas.cpp dfg_table.cpp environment.cpp ggx_filter.cpp light_tree.cpp
            lobe_sum.cpp look_up.cpp mirror_cube.cpp panorama.cpp
    PUBLIC nacre_texture
    PRIVATE hwy::hwy)
