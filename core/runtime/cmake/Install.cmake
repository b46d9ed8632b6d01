# The component `runtime`: libraries, headers, and the files that find_package and pkg-config read. The installed
# files name no absolute path, so the prefix may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/NacreRuntime)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH package_to_programs ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/NacreRuntime ${CMAKE_INSTALL_FULL_BINDIR})

# DESCRIPTION, REQUIRES and LIBS are for pkg-config.
function(nacre_install_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESCRIPTION;REQUIRES;LIBS" "")
    get_target_property(export_name ${target} EXPORT_NAME)
    get_target_property(file_name ${target} OUTPUT_NAME)
    install(TARGETS ${target} EXPORT Nacre${export_name} COMPONENT runtime
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT Nacre${export_name} NAMESPACE Nacre:: DESTINATION ${package_folder} COMPONENT runtime)
    configure_file(cmake/library.pc.in ${file_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
            COMPONENT runtime)
endfunction()

# What a C compiler would not link by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(TRANSFORM cxx_libraries PREPEND -l REGEX "^[^-/]")
list(JOIN cxx_libraries " " cxx_libraries)

nacre_install_library(nacre_reader DESCRIPTION "Reads Nacre's packs of game materials" LIBS "${cxx_libraries}")
if(TARGET nacre_runtime)
    nacre_install_library(nacre_runtime DESCRIPTION "Draws Nacre's materials in OpenGL and OpenGL ES"
                          REQUIRES "nacre-runtime = ${PROJECT_VERSION}, epoxy")
endif()
install(DIRECTORY include/nacre TYPE INCLUDE COMPONENT runtime)

configure_file(cmake/NacreRuntimeConfig.cmake.in NacreRuntimeConfig.cmake @ONLY)
write_basic_package_version_file(NacreRuntimeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NacreRuntimeConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/NacreRuntimeConfigVersion.cmake ${PROJECT_SOURCE_DIR}/cmake/NacrePack.cmake
        DESTINATION ${package_folder} COMPONENT runtime)
