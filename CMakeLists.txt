cmake_minimum_required(VERSION 3.25)
project(Nacre VERSION 0.3.0 DESCRIPTION "An editor for game materials" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Fingerprint.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
