# Run by CPack on the staged files: gives the documents the names and the form that Debian's policy asks for.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(manual "${share}/doc/nacre")

# The notices are those of the very packages that the programs were built with.
file(READ "${manual}/docs/licences.md" copyright)
foreach(package IN LISTS CPACK_NACRE_COMPILED_IN)
    file(READ "/usr/share/doc/${package}/copyright" notices)
    string(APPEND copyright "\n## Notices of ${package}\n\n${notices}")
endforeach()
file(WRITE "${manual}/copyright" "${copyright}")

file(COPY_FILE "${manual}/CHANGELOG.md" "${manual}/changelog")
file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip --best --no-name "${manual}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
