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

# A library that games know as Nacre::`export_name`, and as `file_name` on disk and in pkg-config.
function(nacre_runtime_library target export_name file_name)
    add_library(${target} STATIC ${ARGN})
    add_library(Nacre::${export_name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 17 EXPORT_NAME ${export_name} OUTPUT_NAME ${file_name} VISIBILITY_INLINES_HIDDEN ON)
    # Most of it runs while a game loads, and is built for size. These hold the look-up, the checksums and the draw.
    set(seldom_run ${ARGN})
    list(REMOVE_ITEM seldom_run gl_device.cpp gl_state.cpp material_instance.cpp pack_file.cpp probes.cpp)
    set_source_files_properties(${seldom_run} PROPERTIES
        COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-Os>)
endfunction()

# The reader, for any graphics API. Of FlatBuffers and xxHash it takes only the headers.
nacre_runtime_library(nacre_reader Runtime nacre-runtime
    frame.cpp index_check.cpp ktx2.cpp live_pack.cpp loaded_material.cpp mapped_file.cpp material_instance.cpp
    models.cpp pack.cpp pack_file.cpp pipeline.cpp probes.cpp reflection.cpp shading.cpp c/materials.cpp c/scene.cpp)
target_compile_features(nacre_reader PUBLIC cxx_std_17)
target_include_directories(nacre_reader PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(nacre_reader PRIVATE $<BUILD_INTERFACE:nacre_pack_format> $<BUILD_INTERFACE:PkgConfig::xxhash>)

# The same with the binding for OpenGL and OpenGL ES.
if(NACRE_RUNTIME_GL)
    nacre_runtime_library(nacre_runtime RuntimeGL nacre-runtime-gl gl_device.cpp gl_objects.cpp gl_state.cpp c/gl.cpp)
    target_link_libraries(nacre_runtime PUBLIC nacre_reader PRIVATE PkgConfig::epoxy)
endif()

include(cmake/Install.cmake)
