nacre_library(options
    SOURCES options/command_line.cpp options/view_options.cpp
    PUBLIC nacre_stage
    PRIVATE cxxopts::cxxopts)
set_source_files_properties(options/command_line.cpp PROPERTIES COMPILE_DEFINITIONS CXXOPTS_NO_REGEX)

add_executable(nacre-player player/main.cpp)
target_link_libraries(nacre-player PRIVATE nacre_options)
target_precompile_headers(nacre-player REUSE_FROM nacre_precompiled)

file(GLOB commands CONFIGURE_DEPENDS nacre/*.cpp)
add_executable(nacre ${commands})
target_link_libraries(nacre PRIVATE nacre_options nacre_bake nacre_convert nacre_gltf nacre_interchange nacre_live nacre_models
                                    nacre_pack nacre_review nacre_setups nacre_sheet nacre_widgets)
target_compile_definitions(nacre PRIVATE NACRE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(nacre REUSE_FROM nacre_precompiled)

# The sample game exports its pack as any game does, but with the program that is built here.
include(${PROJECT_SOURCE_DIR}/cmake/NacrePack.cmake)
set(NACRE_EXECUTABLE $<TARGET_FILE:nacre>)
add_subdirectory(hockey)

include(GNUInstallDirs)
install(TARGETS nacre nacre-hockey nacre-player)
cmake_path(SET reader_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${NACRE_MODEL_READER_FOLDER})
install(TARGETS nacre-model-reader DESTINATION ${reader_folder})
cmake_path(SET hockey_data NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/nacre) # Where the game looks.
install(FILES ${PROJECT_BINARY_DIR}/share/nacre/hockey.npack DESTINATION ${hockey_data})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples/hockey DESTINATION ${CMAKE_INSTALL_DATADIR}/nacre/examples)
install(DIRECTORY hockey/ DESTINATION ${CMAKE_INSTALL_DATADIR}/nacre/examples/hockey-game)
add_subdirectory(desktop)

# All that an installation needs built.
add_custom_target(programs)
add_dependencies(programs nacre nacre-hockey nacre-player)
