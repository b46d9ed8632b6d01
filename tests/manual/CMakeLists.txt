add_executable(nacre-window-picture window_picture.cpp)
target_link_libraries(nacre-window-picture PRIVATE nacre_test_editor)
target_precompile_headers(nacre-window-picture REUSE_FROM nacre_test_support)
