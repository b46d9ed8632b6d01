nacre_library(live
    SOURCES export_on_change.cpp linked_scene.cpp watch.cpp
    PUBLIC nacre_document nacre_pack
    PRIVATE nacre_setups)
set_target_properties(nacre_live PROPERTIES AUTOMOC ON)
