# What a game links: C++17, with no Qt and no exceptions thrown.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/pack_index_generated.h
    COMMAND flatbuffers::flatc --cpp --no-warnings -o ${generated} ${CMAKE_CURRENT_SOURCE_DIR}/pack_index.fbs
    DEPENDS pack_index.fbs)

# The pack's layout, for the reader here and the writer in core/pack.
add_library(nacre_pack_format INTERFACE ${generated}/pack_index_generated.h)
target_include_directories(nacre_pack_format SYSTEM INTERFACE ${generated})
target_link_libraries(nacre_pack_format INTERFACE flatbuffers::flatbuffers)

add_library(nacre_runtime STATIC
    frame.cpp gl_device.cpp gl_objects.cpp gl_state.cpp ktx2.cpp live_pack.cpp mapped_file.cpp models.cpp pack.cpp
    pack_file.cpp
    probes.cpp reflection.cpp shading.cpp variant_lookup.cpp)
set_target_properties(nacre_runtime PROPERTIES CXX_STANDARD 17)
target_include_directories(nacre_runtime PUBLIC include)
target_link_libraries(nacre_runtime PRIVATE nacre_pack_format PkgConfig::epoxy PkgConfig::xxhash)
