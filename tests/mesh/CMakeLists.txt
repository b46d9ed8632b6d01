nacre_test(built_in_mesh nacre_mesh)
nacre_test(tangents nacre_mesh)
nacre_test(model_mesh nacre_mesh nacre_model_reader nlohmann_json::nlohmann_json)
set_property(SOURCE model_mesh_test.cpp PROPERTY COMPILE_DEFINITIONS DAMAGED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/damaged")
