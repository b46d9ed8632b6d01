add_library(nacre_widgets STATIC
    code/code_panel.cpp code/code_view.cpp code/glsl_highlighter.cpp
    controls/arithmetic.cpp controls/color_area.cpp controls/color_picker.cpp controls/note.cpp
    controls/curve_canvas.cpp controls/gradient_canvas.cpp controls/ramp_canvas.cpp
    controls/reset_key.cpp controls/revert_button.cpp
    controls/color_swatch.cpp controls/elided_label.cpp controls/scrub_field.cpp controls/segmented_control.cpp
    controls/texture_thumbnail.cpp controls/toggle_switch.cpp
    features/block_section.cpp features/choice_editor.cpp features/constant_editor.cpp features/feature_panel.cpp features/input_menu.cpp
    features/input_row.cpp features/input_site.cpp features/texture_editor.cpp
    features/edit_scope.cpp features/feature_rules.cpp features/feature_section.cpp features/literal_editors.cpp
    features/node_section.cpp features/panel_context.cpp features/parameter_section.cpp features/ramp_editor.cpp
    features/section.cpp features/text_editors.cpp features/texture_choice.cpp features/wire_editor.cpp
    flowpaint/flow_painter.cpp flowpaint/flow_panel.cpp flowpaint/map_canvas.cpp flowpaint/model_canvas.cpp
    flowpaint/paint_canvas.cpp
    graph/bake_dialog.cpp graph/block_item.cpp graph/block_painter.cpp graph/box_drags.cpp graph/frame_commands.cpp
    graph/frame_item.cpp graph/graph_actions.cpp graph/graph_layout.cpp graph/graph_scene.cpp graph/graph_view.cpp
    graph/minimap.cpp graph/node_adder.cpp graph/node_pictures.cpp graph/node_search.cpp graph/selection_commands.cpp
    graph/wire_drag.cpp graph/wire_layer.cpp graph/wire_path.cpp graph/graph_scene_editing.cpp
    library/library_delegate.cpp library/library_panel.cpp library/library_search.cpp library/template_dialog.cpp
    problems/problems_panel.cpp
    theme/text.cpp theme/theme.cpp
    variants/advice_page.cpp variants/bar_chart.cpp variants/counts_label.cpp variants/export_dialog.cpp
    variants/funnel.cpp variants/programs_page.cpp variants/settings_dialog.cpp variants/table_view.cpp
    variants/tier_editor.cpp variants/variants_panel.cpp
    viewport/light_gizmo.cpp viewport/orbit_camera.cpp viewport/picture_area.cpp viewport/playback.cpp
    viewport/time_bar.cpp viewport/viewport.cpp viewport/viewport_bar.cpp
    window/dock_layout.cpp window/material_actions.cpp window/material_tabs.cpp window/notice_bars.cpp
    window/prompts.cpp window/recent_files.cpp window/relink_dialog.cpp window/shortcuts_dialog.cpp
    window/file_drop.cpp window/graph_wiring.cpp window/job_runner.cpp window/main_window.cpp window/project_actions.cpp)
set_target_properties(nacre_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(nacre_widgets
    PUBLIC nacre_document nacre_graph nacre_preview Qt6::Widgets
    PRIVATE nacre_bake nacre_interchange nacre_mesh nacre_pack)
target_precompile_headers(nacre_widgets PRIVATE ${NACRE_COMMON_HEADERS}
    <QAbstractButton> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QToolButton> <QWidget>)
