nacre_library(sky
    SOURCES cloud_cache.cpp cloud_field.cpp cloud_light.cpp cloud_march.cpp cloud_noise.cpp cloud_sheet.cpp
            air.cpp atmosphere.cpp clear_sky.cpp exposed_sky.cpp heavens.cpp sky_bake.cpp sky_presets.cpp sky_view.cpp
    PUBLIC nacre_environment
    PRIVATE hwy::hwy nacre_blocks)
nacre_vector_sources(cloud_march.cpp)
