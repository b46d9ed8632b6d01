nacre_library(document
    SOURCES analysis.cpp assignments.cpp autosave.cpp disk.cpp disk_watcher.cpp document.cpp document_edits.cpp
            document_files.cpp document_outside.cpp document_painting.cpp painted_map.cpp project_key.cpp relink.cpp
            settings_edit.cpp starter_project.cpp templates.cpp unsaved_work.cpp
    PUBLIC nacre_flow nacre_jobs nacre_models nacre_review nacre_variants Qt6::Gui
    PRIVATE nacre_shading)
set_target_properties(nacre_document PROPERTIES AUTOMOC ON)
