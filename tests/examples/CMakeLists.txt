# Paints the maps of the cobblestones example. It is run by hand, and its output is committed.
add_executable(paint-cobblestones EXCLUDE_FROM_ALL cobblestones.cpp)
target_link_libraries(paint-cobblestones PRIVATE nacre_test_support)
target_precompile_headers(paint-cobblestones REUSE_FROM nacre_test_support)
