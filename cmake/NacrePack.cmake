# Lets a game's own build export its packs. Include this file, then:
#
#   nacre_add_pack(TARGET PROJECT path OUTPUT file.npack [HEADER file.h]
#                  [TARGETS gl33 vulkan ...] [MESHES ...] [ENVIRONMENTS ...] [CACHE_DIR folder])
#
# TARGET is built by default, and exports again only when something that the pack is made from has changed. PROJECT is a
# project folder or one .nmat file, relative to the current source folder; OUTPUT and HEADER are relative to the current
# binary folder. The pack has no mesh and no environment unless they are named. NACRE_EXECUTABLE names the program.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21...3.25)

function(nacre_add_pack name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT;OUTPUT;HEADER;CACHE_DIR" "TARGETS;MESHES;ENVIRONMENTS")
    if(NOT arg_PROJECT OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "nacre_add_pack(${name}) takes PROJECT and OUTPUT, and may take HEADER, TARGETS, MESHES, "
                            "ENVIRONMENTS and CACHE_DIR")
    endif()
    find_program(NACRE_EXECUTABLE nacre HINTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build/bin" REQUIRED)
    cmake_path(ABSOLUTE_PATH arg_PROJECT NORMALIZE)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    set(notes "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}")

    set(command "${NACRE_EXECUTABLE}" export "${arg_PROJECT}" -o "${arg_OUTPUT}" --depfile "${notes}.d")
    if(arg_HEADER)
        cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
        list(APPEND command --header "${arg_HEADER}")
    endif()
    if(arg_TARGETS)
        list(JOIN arg_TARGETS "," targets)
        list(APPEND command --targets ${targets})
    endif()
    foreach(mesh IN LISTS arg_MESHES ITEMS none)
        list(APPEND command --mesh "${mesh}")
    endforeach()
    foreach(environment IN LISTS arg_ENVIRONMENTS ITEMS none)
        list(APPEND command --env "${environment}")
    endforeach()
    if(arg_CACHE_DIR)
        cmake_path(ABSOLUTE_PATH arg_CACHE_DIR BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        list(PREPEND command "${CMAKE_COMMAND}" -E env "NACRE_CACHE_DIR=${arg_CACHE_DIR}")
    endif()

    # The depfile cannot name a file that is not there yet. This list changes when one comes or goes.
    set(found "")
    string(REGEX REPLACE "[][*?]" "[\\0]" literal "${arg_PROJECT}")
    if(IS_DIRECTORY "${arg_PROJECT}")
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${literal}/*.[nN][mM][aA][tT]"
             "${literal}/*.[nN][mM][oO][dD][eE][lL]" "${literal}/nacre.json")
        file(GLOB definitions CONFIGURE_DEPENDS "${literal}/shaders/*/*.json")
        list(APPEND found ${definitions})
    else()
        # A lone material belongs to the nearest nacre.json above it.
        cmake_path(GET literal PARENT_PATH above)
        while(NOT found AND NOT above STREQUAL literal)
            file(GLOB found CONFIGURE_DEPENDS "${above}/nacre.json")
            set(literal "${above}")
            cmake_path(GET literal PARENT_PATH above)
        endwhile()
    endif()
    # CMake would paste it, as it stands, into the script that repeats the search.
    if(found MATCHES "[^;]*[\"\\][^;]*")
        message(FATAL_ERROR "CMake cannot watch a file with a quote or a backslash in its name: ${CMAKE_MATCH_0}")
    endif()
    string(SHA256 listing "${found};${command}")
    file(CONFIGURE OUTPUT "${notes}.listing" CONTENT "${listing}")

    # With Makefiles, CMake adds each depfile to those before, so a deleted input would count as changed for ever.
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        list(APPEND command COMMAND "${CMAKE_COMMAND}" -E rm -f "${notes}.dir/compiler_depend.internal")
    endif()

    add_custom_command(
        OUTPUT "${arg_OUTPUT}"
        BYPRODUCTS ${arg_HEADER}
        COMMAND ${command}
        DEPENDS "${NACRE_EXECUTABLE}" "${notes}.listing"
        DEPFILE "${notes}.d"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMENT "Exporting ${name}"
        VERBATIM)
    add_custom_target(${name} ALL DEPENDS "${arg_OUTPUT}")

    # Make does not miss a byproduct. As a second output, the header would be touched at each export.
    if(arg_HEADER AND CMAKE_GENERATOR MATCHES "Makefiles")
        add_custom_target(${name}-header-check
            COMMAND "${CMAKE_COMMAND}" -E compare_files "${arg_HEADER}" "${arg_HEADER}" ||
                    "${CMAKE_COMMAND}" -E touch "${notes}.listing"
            VERBATIM)
        add_dependencies(${name} ${name}-header-check)
    endif()
endfunction()
