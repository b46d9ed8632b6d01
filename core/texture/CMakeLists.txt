nacre_library(texture
    SOURCES ceilings.cpp enlarge.cpp exr_decoder.cpp format_descriptor.cpp image.cpp image_rows.cpp jpeg_decoder.cpp
            ktx2_writer.cpp png_decoder.cpp qt_decoder.cpp recipe.cpp stb_decoder.cpp texel_encoding.cpp texture_builder.cpp texture_cache.cpp
    PUBLIC nacre_base
    PRIVATE nacre_blocks JPEG::JPEG PkgConfig::OpenEXR PkgConfig::stb PNG::PNG Qt6::Gui)

# Without this GCC keeps a branch for each clamp, and the loops over samples stay scalar.
target_compile_options(nacre_texture PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math>)
