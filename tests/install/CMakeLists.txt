set(test_launcher xvfb-run -a -s "-screen 0 1366x768x24")
nacre_test(install)
add_dependencies(install_test programs)
set_property(SOURCE install_test.cpp PROPERTY COMPILE_DEFINITIONS
    PROGRAM_FOLDER="moved/bin" CMAKE_PROGRAM="${CMAKE_COMMAND}" RULES_FOLDER="${PROJECT_BINARY_DIR}/app")
