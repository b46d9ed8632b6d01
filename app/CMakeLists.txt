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
target_link_libraries(nacre PRIVATE nacre_options nacre_bake nacre_convert nacre_gltf nacre_interchange nacre_models
                                    nacre_pack nacre_review nacre_setups nacre_sheet nacre_widgets)
target_compile_definitions(nacre PRIVATE NACRE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(nacre REUSE_FROM nacre_precompiled)
