nacre_library(setups
    SOURCES lighting.cpp setups.cpp setups_json.cpp sky_numbers.cpp
    PUBLIC nacre_schema nacre_stage
    PRIVATE nacre_material)
