# Gives the build cache's keys a hash of the code that fills it, so that no release or edit reads another's entries.
#
# nacre_fingerprint(TARGET NAME FOLDERS ... [FILES ...] [VERSIONS ...]) lets TARGET include <NAME_fingerprint.h>, which
# defines NAMEFingerprint. This file is also the script that writes that header.
if(CMAKE_SCRIPT_MODE_FILE)
    set(all "${versions}")
    foreach(file IN LISTS files)
        file(SHA256 "${file}" hash)
        string(APPEND all ${hash})
    endforeach()
    string(SHA256 hash "${all}")
    file(WRITE "${header}"
        "#pragma once\n#include <string_view>\ninline constexpr std::string_view ${name}Fingerprint = \"${hash}\";\n")
    return()
endif()

function(nacre_fingerprint target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;FILES;VERSIONS")
    list(TRANSFORM arg_FOLDERS REPLACE "^.+$" "${PROJECT_SOURCE_DIR}/\\0/*")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${arg_FOLDERS})
    list(FILTER files INCLUDE REGEX "\\.(cpp|h|fbs)$")
    list(APPEND files ${arg_FILES})
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
    add_custom_command(
        OUTPUT ${folder}/${name}_fingerprint.h
        COMMAND ${CMAKE_COMMAND} "-Dname=${name}" "-Dfiles=${files}" "-Dversions=${arg_VERSIONS}"
                "-Dheader=${folder}/${name}_fingerprint.h" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${files}
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/${name}_fingerprint.h)
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
