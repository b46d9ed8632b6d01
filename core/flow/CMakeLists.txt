nacre_library(flow
    SOURCES brush.cpp flow_file.cpp flow_map.cpp flow_settings.cpp flow_texture.cpp model_surface.cpp stroke.cpp
            triangle_tree.cpp
    PUBLIC nacre_material
    PRIVATE nacre_stage)
