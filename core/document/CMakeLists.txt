nacre_library(document
    SOURCES analysis.cpp document.cpp document_painting.cpp painted_map.cpp starter_project.cpp
    PUBLIC nacre_flow nacre_jobs nacre_shadergen Qt6::Gui
    PRIVATE nacre_shading)
set_target_properties(nacre_document PROPERTIES AUTOMOC ON)
