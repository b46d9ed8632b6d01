# In dependency order: a folder includes only those before it.
set(folders
    theme controls jobs language code import inspect library problems viewport convert features flowpaint gltf
    probes screenshot sheet sky graph scene variants window)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
add_library(nacre_widgets STATIC ${sources})
set_target_properties(nacre_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(nacre_widgets
    PUBLIC nacre_document nacre_graph nacre_interchange nacre_live nacre_preview nacre_setups Qt6::Widgets
    PRIVATE nacre_bake nacre_character nacre_convert nacre_gltf nacre_mesh nacre_pack nacre_review nacre_sheet)
target_precompile_headers(nacre_widgets PRIVATE ${NACRE_COMMON_HEADERS}
    <QAbstractButton> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QToolButton> <QWidget>)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(nacre_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
