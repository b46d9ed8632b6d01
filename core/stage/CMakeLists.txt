# No Qt here: nacre-player links it.
nacre_library(stage
    SOURCES background.cpp camera.cpp cloud_shadow.cpp draw_order.cpp frame.cpp gl_renderer.cpp headless_context.cpp picture.cpp scene.cpp
            shadow_frustum.cpp turntable.cpp
            ground.cpp ground_mesh.cpp lamp_light.cpp orbit_camera.cpp
            effect_passes.cpp full_screen.cpp screenshot.cpp temporal_average.cpp
            bolt.cpp lightning.cpp quads.cpp rain.cpp
    PUBLIC nacre_base
    PRIVATE PkgConfig::epoxy PNG::PNG)
