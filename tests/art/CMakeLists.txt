# Paints the examples' textures. It is run by hand, and its output is committed.
add_executable(paint-example-textures EXCLUDE_FROM_ALL example_textures.cpp)
target_link_libraries(paint-example-textures PRIVATE nacre_test_support)
target_precompile_headers(paint-example-textures REUSE_FROM nacre_test_support)
