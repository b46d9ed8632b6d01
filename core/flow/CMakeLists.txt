nacre_library(flow
    SOURCES flow_settings.cpp
    PUBLIC nacre_material)
