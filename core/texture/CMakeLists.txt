nacre_library(texture
    SOURCES atlas.cpp ceilings.cpp compression.cpp enlarge.cpp exr_decoder.cpp float_image_file.cpp
            format_descriptor.cpp image.cpp image_rows.cpp jpeg_decoder.cpp ktx2_writer.cpp mip_rules.cpp png_decoder.cpp qt_decoder.cpp
            radiance_decoder.cpp recipe.cpp stb_decoder.cpp texel_encoding.cpp texel_rows.cpp texture_builder.cpp
            texture_cache.cpp texture_shape.cpp
    PUBLIC nacre_base
    PRIVATE nacre_blocks JPEG::JPEG PkgConfig::OpenEXR PkgConfig::stb PNG::PNG Qt6::Gui)

# Without this GCC keeps a branch for each clamp, and the loops over samples stay scalar.
target_compile_options(nacre_texture PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math>)
