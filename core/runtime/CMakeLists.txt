# What a game links: C++17, with no Qt and no exceptions thrown.
add_library(nacre_runtime STATIC ktx2.cpp)
set_target_properties(nacre_runtime PROPERTIES CXX_STANDARD 17)
target_include_directories(nacre_runtime PUBLIC include)
