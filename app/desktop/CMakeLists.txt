# What an installation holds beside the programs. Shaders, definitions and the starter project are inside `nacre`.
install(FILES nacre.desktop nacre-hockey.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES nacre.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/nacre.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

foreach(program nacre nacre-player nacre-hockey)
    install(FILES nacre.1 RENAME ${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# Laid out as in the source, so that the links between the pages hold.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/nacre)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/shaders DESTINATION ${manual})
