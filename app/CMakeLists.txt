nacre_library(options
    SOURCES options/command_line.cpp options/view_options.cpp
    PUBLIC nacre_stage
    PRIVATE cxxopts::cxxopts)
set_source_files_properties(options/command_line.cpp PROPERTIES COMPILE_DEFINITIONS CXXOPTS_NO_REGEX)

add_executable(nacre-player player/main.cpp)
target_link_libraries(nacre-player PRIVATE nacre_options)
target_precompile_headers(nacre-player REUSE_FROM nacre_precompiled)

add_executable(nacre
    nacre/editor_command.cpp nacre/import_command.cpp nacre/main.cpp nacre/output.cpp nacre/pack_commands.cpp nacre/check_command.cpp nacre/variants_command.cpp nacre/render_command.cpp
    nacre/bake_command.cpp nacre/schema_command.cpp
    nacre/shaders_command.cpp)
target_link_libraries(nacre PRIVATE nacre_options nacre_bake nacre_pack nacre_interchange nacre_mesh nacre_widgets)
target_compile_definitions(nacre PRIVATE NACRE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(nacre REUSE_FROM nacre_precompiled)
