nacre_library(schema
    SOURCES definition.cpp definition_file.cpp draft.cpp file_text.cpp json.cpp literal_json.cpp ramp.cpp resources.cpp
        schema.cpp state_fields.cpp value.cpp
    PUBLIC nacre_base nlohmann_json::nlohmann_json
    PRIVATE Qt6::Core)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER embedded EXCLUDE REGEX "\\.ts$") # The window holds these, compiled.
qt_add_resources(nacre_schema embedded PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})
