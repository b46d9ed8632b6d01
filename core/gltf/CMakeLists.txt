nacre_library(gltf
    SOURCES baked_slot.cpp export_plan.cpp glb_builder.cpp gltf_export.cpp material_writer.cpp plain_slot.cpp
            stand_ins.cpp texture_slot.cpp vertex_colors.cpp
    PUBLIC nacre_bake
    PRIVATE nacre_convert nacre_interchange nacre_mesh)
