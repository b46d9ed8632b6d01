nacre_library(material
    SOURCES change.cpp edits.cpp graph.cpp input_json.cpp inputs.cpp material.cpp material_file.cpp project.cpp
            project_settings.cpp validation.cpp
    PUBLIC nacre_schema nacre_texture)
