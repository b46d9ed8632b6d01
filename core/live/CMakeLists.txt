nacre_library(live
    SOURCES export_on_change.cpp watch.cpp
    PUBLIC nacre_document nacre_pack)
set_target_properties(nacre_live PROPERTIES AUTOMOC ON)
