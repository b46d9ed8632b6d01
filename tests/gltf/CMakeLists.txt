nacre_test(gltf exported.cpp nacre_test_render nacre_gltf nacre_interchange)
set_source_files_properties(exported.cpp PROPERTIES COMPILE_DEFINITIONS
    "VALIDATE_SCRIPT=\"${CMAKE_CURRENT_SOURCE_DIR}/validate.js\";NODE_MODULES=\"${PROJECT_SOURCE_DIR}/build/npm/node_modules\"")
nacre_gui_test(gltf_dialog exported.cpp)
