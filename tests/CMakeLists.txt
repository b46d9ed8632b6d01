set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Qt defines folder names for QFINDTESTDATA, which no test uses; they would keep tests from sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(nacre_test_support STATIC support/fixtures.cpp support/pictures.cpp)
target_link_libraries(nacre_test_support PUBLIC nacre_base Qt6::Test Qt6::Widgets)
target_precompile_headers(nacre_test_support PRIVATE ${NACRE_COMMON_HEADERS} <QImage> <QTemporaryDir> <QTest>)
# Tests spend their time in the code under test, so they are built for a quick compile.
if(NOT MSVC)
    target_compile_options(nacre_test_support PUBLIC -O1)
endif()

add_library(nacre_test_materials STATIC support/materials.cpp)
target_link_libraries(nacre_test_materials PUBLIC nacre_test_support nacre_material)
target_precompile_headers(nacre_test_materials REUSE_FROM nacre_test_support)

add_library(nacre_test_render STATIC support/render_rig.cpp environment/reference.cpp)
target_link_libraries(nacre_test_render PUBLIC nacre_test_materials nacre_shading nacre_environment PkgConfig::epoxy)
target_precompile_headers(nacre_test_render REUSE_FROM nacre_test_support)

# Adds the .cpp files among the arguments to `target`, and links it with the rest.
function(nacre_add_parts target)
    set(sources ${ARGN})
    set(libraries ${ARGN})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER libraries EXCLUDE REGEX "\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PRIVATE ${libraries})
endfunction()

# nacre_test(NAME libraries...) builds NAME_test.cpp, and further .cpp files among the arguments, into one test.
function(nacre_test name)
    add_executable(${name}_test)
    nacre_add_parts(${name}_test ${name}_test.cpp nacre_test_support ${ARGN})
    target_precompile_headers(${name}_test REUSE_FROM nacre_test_support)
    add_test(NAME ${name} COMMAND ${test_launcher} $<TARGET_FILE:${name}_test>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
endfunction()

add_subdirectory(art)
add_subdirectory(base)
add_subdirectory(texture)
add_subdirectory(environment)
add_subdirectory(mesh)
add_subdirectory(interchange)
add_subdirectory(material)
add_subdirectory(shadergen)
add_subdirectory(pack)
add_subdirectory(render)
add_subdirectory(glitter)
add_subdirectory(parallax)
add_subdirectory(cli)
add_subdirectory(benchmarks)
add_subdirectory(flow)
add_subdirectory(document)
add_subdirectory(controls)
add_subdirectory(gui)
