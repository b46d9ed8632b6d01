# These paint the examples' textures. They are run by hand, and their output is committed.
add_executable(paint-cobblestones cobblestones.cpp)
add_executable(paint-example-textures example_textures.cpp)
add_executable(paint-lace lace.cpp)
foreach(painter paint-cobblestones paint-example-textures paint-lace)
    target_link_libraries(${painter} PRIVATE nacre_test_support)
    target_precompile_headers(${painter} REUSE_FROM nacre_test_support)
endforeach()
