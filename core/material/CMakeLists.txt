nacre_library(material
    SOURCES change.cpp custom_code.cpp edits.cpp graph.cpp input_json.cpp inputs.cpp material.cpp material_file.cpp
            parameters.cpp path_spelling.cpp probe_settings.cpp project.cpp project_files.cpp project_settings.cpp
            quality.cpp shared_material.cpp subgraph.cpp validation.cpp
    PUBLIC nacre_schema nacre_texture
    PRIVATE Qt6::Core)
