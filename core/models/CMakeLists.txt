nacre_library(models
    SOURCES assignment.cpp assignment_checks.cpp part_map.cpp
    PUBLIC nacre_material nacre_mesh)
