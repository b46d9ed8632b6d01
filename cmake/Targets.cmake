# How Nacre's libraries are declared: the warnings, and the precompiled header that they share.
if(MSVC)
    add_compile_options(/W4 /WX /utf-8)
else()
    # Qt needs -fPIC, and a precompiled header is shared only between targets with the same flags.
    add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -Werror)
endif()
add_compile_definitions(QT_NO_KEYWORDS)

set(NACRE_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(nacre_precompiled OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(nacre_precompiled PRIVATE spdlog::spdlog glm::glm)
target_precompile_headers(nacre_precompiled PRIVATE ${NACRE_COMMON_HEADERS})

# nacre_library(NAME SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...]) makes the target nacre_NAME.
function(nacre_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(nacre_${name} STATIC ${arg_SOURCES})
    target_include_directories(nacre_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(nacre_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(nacre_${name} REUSE_FROM nacre_precompiled)
endfunction()
