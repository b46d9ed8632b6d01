# The only code that links Assimp.
nacre_library(model_reader
    SOURCES collada_images.cpp obj_faces.cpp obj_outline.cpp ply_check.cpp read_model.cpp scene_geometry.cpp
            scene_materials.cpp
    PUBLIC nacre_geometry
    PRIVATE assimp::assimp Qt6::Core)

add_executable(nacre-model-reader main.cpp)
target_link_libraries(nacre-model-reader PRIVATE nacre_model_reader Qt6::Core)
target_precompile_headers(nacre-model-reader REUSE_FROM nacre_precompiled)
cmake_path(SET folder NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${NACRE_MODEL_READER_FOLDER})
set_target_properties(nacre-model-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
