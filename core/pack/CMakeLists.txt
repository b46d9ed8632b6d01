nacre_library(pack
    SOURCES export.cpp index_writer.cpp pack_stream.cpp
    PUBLIC nacre_shading
    PRIVATE nacre_environment nacre_mesh nacre_pack_format)
