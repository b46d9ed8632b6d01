nacre_library(convert
    SOURCES comparison.cpp conversion.cpp converted_maps.cpp deviation.cpp input_texels.cpp instances.cpp png_file.cpp
            presets.cpp surface_inputs.cpp
    PUBLIC nacre_shading
    PRIVATE PNG::PNG)
