nacre_test(files)

get_directory_property(core_folders DIRECTORY ${PROJECT_SOURCE_DIR}/core SUBDIRECTORIES)
get_directory_property(widget_folders DIRECTORY ${PROJECT_SOURCE_DIR}/widgets DEFINITION folders)
list(TRANSFORM core_folders REPLACE "^.*/" core/)
list(TRANSFORM widget_folders PREPEND widgets/)
add_test(NAME include_order WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} "-Dorder=${core_folders};${widget_folders};app/options;app/player;app/nacre;app/hockey"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/include_order.cmake)
