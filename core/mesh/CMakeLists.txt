# What Nacre shares with its reader program.
nacre_library(geometry
    SOURCES foreign_wire.cpp geometry.cpp geometry_checks.cpp topology.cpp
    PUBLIC nacre_base
    PRIVATE Qt6::Core)

# From the folder of a program that reads models, in the build and in an installation.
set(NACRE_MODEL_READER_FOLDER ../libexec/nacre CACHE INTERNAL "")
add_subdirectory(reader)

nacre_library(mesh
    SOURCES assemble.cpp cloth.cpp drape.cpp foreign_file.cpp gltf_accessor.cpp gltf_file.cpp gltf_geometry.cpp mesh.cpp
            model.cpp model_geometry.cpp model_report.cpp primitives.cpp process_usage.cpp shader_ball.cpp surfaces.cpp
            tangents.cpp test_chart.cpp
    PUBLIC nacre_geometry
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::tinygltf Qt6::Core)
set_source_files_properties(foreign_file.cpp PROPERTIES
    COMPILE_DEFINITIONS NACRE_MODEL_READER="${NACRE_MODEL_READER_FOLDER}/nacre-model-reader")
add_dependencies(nacre_mesh nacre-model-reader)
