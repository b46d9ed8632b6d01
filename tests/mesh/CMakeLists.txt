nacre_test(built_in_mesh nacre_mesh)
nacre_test(tangents nacre_mesh)
nacre_test(model_mesh nacre_mesh nlohmann_json::nlohmann_json)
