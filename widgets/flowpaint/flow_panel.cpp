#include "widgets/flowpaint/flow_panel.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/flowpaint/map_canvas.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace nacre {
namespace {

constexpr double percent = 100;
constexpr int controlsWidthPixels = 264;

ScrubField* percentField(const QString& name, const Range& soft, const Range& hard) {
    auto* field = new ScrubField(
        {{soft.lowest * percent, soft.highest * percent}, {hard.lowest * percent, hard.highest * percent}, name, " %"});
    field->setAccessibleName(name);
    return field;
}

/// In the order of BrushKind.
QStringList brushNames() {
    return {FlowPanel::tr("Comb"), FlowPanel::tr("Vortex"), FlowPanel::tr("Smooth"), FlowPanel::tr("Erase")};
}

QString helpFor(BrushKind kind) {
    const std::array help{
        FlowPanel::tr("Drag the way that it should flow."), FlowPanel::tr("Click or drag to make eddies."),
        FlowPanel::tr("Evens out the currents under the brush."), FlowPanel::tr("Brings the surface to rest.")};
    return help.at(static_cast<std::size_t>(kind));
}

} // namespace

FlowPanel::FlowPanel(FlowPainter& painter)
    : m_painter(painter), m_kind(new SegmentedControl(brushNames())),
      m_size(percentField(tr("Size"), {0.01, 0.5}, PaintOptions::brushSizes)),
      m_strength(percentField(tr("Strength"), {0, 1}, {0, 1})), m_clockwise(new QCheckBox(tr("Clockwise"))),
      m_wraps(new QCheckBox(tr("Wrap"))), m_showsArrows(new QCheckBox(tr("Arrows"))), m_help(new ElidedLabel),
      m_file(new ElidedLabel) {
    setObjectName("flowPanel");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeControls());
    row->addWidget(new MapCanvas(painter), 1);
    connectControls();
    addShortcuts();
    connect(&painter, &FlowPainter::changed, this, &FlowPanel::showOptions);
}

QWidget* FlowPanel::makeControls() {
    m_kind->setToolTip(tr("Keys 1 to 4"));
    m_size->setToolTip(tr("The brush's width, as a share of the map's. Keys [ and ]"));
    m_strength->setToolTip(tr("A pen's pressure scales it"));
    m_wraps->setToolTip(tr("On the flat map, a stroke over one edge comes back at the other"));
    m_help->setColor(theme::dimText);
    m_file->setColor(theme::dimText);
    auto* switches = new QHBoxLayout;
    switches->setSpacing(12);
    switches->addWidget(m_showsArrows);
    switches->addWidget(m_wraps);
    switches->addWidget(m_clockwise);
    switches->addStretch();

    auto* controls = new QWidget;
    controls->setFixedWidth(controlsWidthPixels);
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(10, 10, 10, 8);
    column->setSpacing(7);
    column->addWidget(m_kind);
    column->addWidget(m_help);
    column->addWidget(m_size);
    column->addWidget(m_strength);
    column->addLayout(switches);
    column->addStretch();
    column->addWidget(
        plainLabel(tr("Shift+arrows: paint    Enter: dab\nWheel: zoom    Middle-drag: pan    F: fit"), "faint"));
    column->addWidget(m_file);
    return controls;
}

void FlowPanel::connectControls() {
    const auto setting = [this](auto set) {
        return [this, set](auto value) {
            changeOptions([&](PaintOptions& options) { set(options, value); });
        };
    };
    connect(m_kind, &SegmentedControl::chosen, this,
            setting([](PaintOptions& options, int index) { options.brush.kind = static_cast<BrushKind>(index); }));
    connect(m_size, &ScrubField::edited, this, setting([](PaintOptions& options, double size) {
                options.brush.size = static_cast<float>(size / percent);
            }));
    connect(m_strength, &ScrubField::edited, this, setting([](PaintOptions& options, double strength) {
                options.brush.strength = static_cast<float>(strength / percent);
            }));
    connect(m_clockwise, &QCheckBox::clicked, this,
            setting([](PaintOptions& options, bool on) { options.brush.clockwise = on; }));
    connect(m_wraps, &QCheckBox::clicked, this, setting([](PaintOptions& options, bool on) { options.wraps = on; }));
    connect(m_showsArrows, &QCheckBox::clicked, this,
            setting([](PaintOptions& options, bool on) { options.showsArrows = on; }));
}

void FlowPanel::addShortcuts() {
    constexpr float sizePerPress = 1.2F;
    const auto add = [this](const QString& text, int key, const std::function<void(PaintOptions&)>& change) {
        addAction(text, key, this, [this, change] { changeOptions(change); });
    };
    add(tr("Smaller Brush"), Qt::Key_BracketLeft, [](PaintOptions& options) { options.brush.size /= sizePerPress; });
    add(tr("Larger Brush"), Qt::Key_BracketRight, [](PaintOptions& options) { options.brush.size *= sizePerPress; });
    const QStringList names = brushNames();
    for (int kind = 0; kind < names.size(); ++kind) {
        add(names[kind], Qt::Key_1 + kind,
            [kind](PaintOptions& options) { options.brush.kind = static_cast<BrushKind>(kind); });
    }
}

void FlowPanel::changeOptions(const std::function<void(PaintOptions&)>& change) {
    PaintOptions options = m_painter.options();
    change(options);
    m_painter.setOptions(options);
}

void FlowPanel::showOptions() {
    const PaintOptions& options = m_painter.options();
    m_kind->setCurrent(static_cast<int>(options.brush.kind));
    m_help->setText(helpFor(options.brush.kind));
    m_size->setValue(options.brush.size * percent);
    m_strength->setValue(options.brush.strength * percent);
    m_clockwise->setChecked(options.brush.clockwise);
    m_clockwise->setVisible(options.brush.kind == BrushKind::Vortex);
    m_wraps->setChecked(options.wraps);
    m_showsArrows->setChecked(options.showsArrows);
    const std::optional<TextureInput> texture = m_painter.flow().map;
    if (const FlowMap* map = m_painter.map(); map != nullptr && texture) {
        const QString size = tr("%1 × %2").arg(map->size().x).arg(map->size().y);
        m_file->setText(tr("%1, %2").arg(toQt(texture->file.filename()), size));
    }
}

} // namespace nacre
