nacre_library(preview
    SOURCES node_thumbnailer.cpp pixel_reader.cpp preview.cpp qt3d_draw.cpp qt3d_renderer.cpp qt3d_resources.cpp qt3d_state.cpp
            sky_preview.cpp thumbnailer.cpp
    PUBLIC nacre_flow nacre_jobs nacre_shading Qt6::Gui
    PRIVATE nacre_bake Qt6::3DCore Qt6::3DRender)
set_target_properties(nacre_preview PROPERTIES AUTOMOC ON)
