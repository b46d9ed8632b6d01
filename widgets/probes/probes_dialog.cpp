#include "widgets/probes/probes_dialog.h"

#include "core/character/visibility.h"
#include "core/material/probe_settings.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/discard.h"
#include "widgets/controls/note.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace nacre {
namespace {

using Changed = std::function<void()>;

constexpr const char* featureId = "probes";
constexpr int fieldWidth = 92;
/// Inside what a file may hold, so that one end can still push the other.
constexpr Range endLimits{probeCoordinateLimits.lowest / 10, probeCoordinateLimits.highest / 10};

ScrubField* numberField(float& number, const QString& name, const ScrubField::Format& format, const Changed& changed) {
    auto* field = new ScrubField(format);
    field->setAccessibleName(name);
    field->setFixedWidth(fieldWidth);
    field->setValue(number);
    QObject::connect(field, &ScrubField::edited, field, [field, &number, changed](double value) {
        number = static_cast<float>(value);
        field->setValue(value);
        changed();
    });
    return field;
}

ColorSwatch* colorField(std::array<float, 3>& color, const QString& name, const Changed& changed) {
    auto* swatch = new ColorSwatch(probeLightLimits);
    swatch->setAccessibleName(name);
    swatch->setFixedWidth(fieldWidth);
    swatch->showColors({Constant(color[0], color[1], color[2])});
    const auto set = [swatch, &color, changed](const Constant& picked) {
        const glm::vec3 channels = picked.value;
        color = {channels.r, channels.g, channels.b};
        swatch->showColors({picked});
        changed();
    };
    QObject::connect(swatch, &ColorSwatch::edited, swatch, set);
    QObject::connect(swatch, &ColorSwatch::cancelled, swatch,
                     [set](Gesture, const Constant& original) { set(original); });
    return swatch;
}

QLabel* heading(const QString& text, const QString& help) {
    QLabel* label = plainLabel(text, "dim");
    label->setToolTip(plainToolTip(help));
    return label;
}

} // namespace

ProbesDialog::ProbesDialog(Document& document, Viewport& viewport, QWidget* parent)
    : QDialog(parent), m_document(document), m_viewport(viewport), m_column(document.project().settings.probes),
      m_note(new Note(this)), m_lamps(new QWidget), m_addLamp(new QPushButton(theme::icon("add"), tr("Add Lamp"))) {
    setWindowTitle(tr("Light Probes"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_addLamp->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_addLamp);
    footer->addWidget(buttons, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(7);
    layout->addWidget(m_note);
    layout->addWidget(theme::groupTitle(tr("Column")));
    layout->addLayout(makeColumn());
    layout->addSpacing(11);
    layout->addWidget(theme::groupTitle(tr("Lamps")));
    layout->addWidget(m_lamps);
    layout->addSpacing(7);
    layout->addLayout(footer);
    listLamps();
    showNote();
    // At the window's right edge it leaves the model in view, and has room to grow downward.
    const QPoint corner(viewport.window()->geometry().right(), viewport.mapToGlobal(QPoint()).y());
    layout->activate();
    move(corner - QPoint(width(), 0));

    connect(m_addLamp, &QPushButton::clicked, this, &ProbesDialog::addLamp);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProbesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_note, &Note::actionClicked, this, [this] {
        m_document.edit(tr("Switch On Light Probes"), [](MaterialEditor& edit) { edit.setEnabled(featureId, true); });
    });
    connect(&document, &Document::currentChanged, this, &ProbesDialog::showNote);
    connect(&document, &Document::materialChanged, this, &ProbesDialog::showNote);
    connect(&document, &Document::closing, this, &QDialog::reject);
}

QLayout* ProbesDialog::makeColumn() {
    const ScrubField::Format format{usefulHeights(), endLimits};
    m_top = numberField(m_column.top, tr("Top"), format, [this] {
        m_column.bottom = hasHeight(m_column) ? m_column.bottom : m_column.top - 1;
        showColumn();
    });
    m_bottom = numberField(m_column.bottom, tr("Bottom"), format, [this] {
        m_column.top = hasHeight(m_column) ? m_column.top : m_column.bottom + 1;
        showColumn();
    });
    auto* fit = new QPushButton(tr("Fit to Mesh"));
    fit->setAutoDefault(false);
    connect(fit, &QPushButton::clicked, this, &ProbesDialog::fitToMesh);

    const Changed changed = std::bind_front(&ProbesDialog::showColumn, this);
    auto* grid = new QGridLayout;
    grid->addWidget(heading(tr("Height"), tr("In world space. Eight probes are spread between the two.")), 0, 1);
    grid->addWidget(heading(tr("Environment"), tr("Multiplies the environment's light at that height.")), 0, 2);
    grid->addWidget(plainLabel(tr("Top")), 1, 0);
    grid->addWidget(m_top, 1, 1);
    grid->addWidget(colorField(m_column.topTint, tr("Top tint"), changed), 1, 2);
    grid->addWidget(fit, 1, 4);
    grid->addWidget(plainLabel(tr("Bottom")), 2, 0);
    grid->addWidget(m_bottom, 2, 1);
    grid->addWidget(colorField(m_column.bottomTint, tr("Bottom tint"), changed), 2, 2);
    grid->setColumnMinimumWidth(0, fieldWidth);
    grid->setColumnMinimumWidth(3, fieldWidth * 4 / 3); // So that the first lamp does not widen the window.
    grid->setColumnStretch(3, 1);
    return grid;
}

void ProbesDialog::listLamps() {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    if (m_column.lamps.empty()) {
        grid->addWidget(plainLabel(tr("There are none, so the probes hold only the environment."), "dim"));
    } else {
        grid->addWidget(heading(tr("Colour"), tr("Lamps light matte surfaces, and make no highlight.")), 0, 0);
        grid->addWidget(heading(tr("Intensity"), tr("At the nearest point of the column.")), 0, 1);
        grid->addWidget(heading(tr("Angle"), tr("Around the column: 0 is toward +Z, and 90 toward +X.")), 0, 2);
        grid->addWidget(heading(tr("Distance"), tr("A near lamp lights a short stretch of the column.")), 0, 3);
        grid->addWidget(heading(tr("Height"), tr("In world space.")), 0, 4);
    }
    const Changed changed = std::bind_front(&ProbesDialog::showColumn, this);
    const Range heights = usefulHeights();
    const Range distances{probeDistanceLimits.lowest, heights.highest - heights.lowest};
    const ScrubField::Format angles{.softRange = {-180, 180}, .hardRange = probeCoordinateLimits, .unit = "°"};
    for (int row = 1; ProbeLamp& lamp : m_column.lamps) {
        grid->addWidget(colorField(lamp.color, tr("Colour"), changed), row, 0);
        grid->addWidget(numberField(lamp.intensity, tr("Intensity"), {{0, 10}, probeLightLimits}, changed), row, 1);
        grid->addWidget(numberField(lamp.angleDegrees, tr("Angle"), angles, changed), row, 2);
        grid->addWidget(numberField(lamp.distance, tr("Distance"), {distances, probeDistanceLimits}, changed), row, 3);
        grid->addWidget(numberField(lamp.height, tr("Height"), {heights, probeCoordinateLimits}, changed), row, 4);
        QToolButton* remove = theme::iconButton("clear", tr("Remove the lamp"));
        connect(remove, &QToolButton::clicked, this, [this, row] {
            m_column.lamps.erase(m_column.lamps.begin() + row - 1);
            listLamps();
            showColumn();
        });
        grid->addWidget(remove, row++, 5);
    }
    delete layout()->replaceWidget(m_lamps, list);
    discard(*std::exchange(m_lamps, list));
    m_addLamp->setEnabled(m_column.lamps.size() < mostProbeLamps);
}

void ProbesDialog::addLamp() {
    const float height = m_column.top - m_column.bottom;
    const float side = m_column.lamps.size() % 2 == 0 ? 1 : -1;
    m_column.lamps.push_back({.angleDegrees = 45 * side,
                              .distance = std::max(height / 2, static_cast<float>(probeDistanceLimits.lowest)),
                              .height = m_column.bottom + height * (0.5F + side / 4)});
    listLamps();
    showColumn();
}

void ProbesDialog::fitToMesh() {
    if (const std::shared_ptr<const Scene> scene = m_viewport.preview().scene()) {
        const auto [lowest, highest] =
            std::ranges::minmax(arraysOf(*scene->mesh).positions, {}, [](const glm::vec3& point) { return point.y; });
        m_column.bottom = static_cast<float>(std::clamp<double>(lowest.y, endLimits.lowest, endLimits.highest));
        m_column.top = static_cast<float>(std::clamp<double>(highest.y, endLimits.lowest, endLimits.highest));
        m_column.top = hasHeight(m_column) ? m_column.top : m_column.bottom + 1;
        m_top->setRanges(usefulHeights(), endLimits);
        m_bottom->setRanges(usefulHeights(), endLimits);
        listLamps();
        showColumn();
    }
}

Range ProbesDialog::usefulHeights() const {
    const std::shared_ptr<const Scene> scene = m_viewport.preview().scene();
    const double middle = scene ? scene->mesh->center[1] : 0;
    const double reach = 2.0 * (scene ? scene->mesh->radius : 1);
    return {middle - reach, middle + reach};
}

void ProbesDialog::showColumn() {
    m_top->setValue(m_column.top);
    m_bottom->setValue(m_column.bottom);
    m_viewport.tryProbes(m_column);
}

void ProbesDialog::showNote() {
    const Document::Current& current = m_document.current();
    const bool isOff = current.readable && !enabledFeatures(current.resolved, m_document.schema()).contains(featureId);
    m_note->setContent(isOff ? Note::Content{tr("This material does not use the probes."), {}, tr("Switch On")}
                             : Note::Content());
}

void ProbesDialog::accept() {
    const Project& project = m_document.project();
    ProjectSettings settings = project.settings;
    settings.probes = m_column;
    try {
        // Probes that could not be read are not shown here, and saving would replace them.
        for (const Diagnostic& problem : project.problems) {
            if (problem.file.filename() == settingsFileName && problem.place.starts_with("probes")) {
                throw Error(problem);
            }
        }
        if (settings != project.settings) {
            saveProjectSettings(project.settings, settings, project.folder / settingsFileName);
            m_document.reloadDefinitions();
        }
        QDialog::accept();
    } catch (const Error& error) {
        showError(this, tr("Cannot Save the Probes"), error.diagnostic());
    }
}

void ProbesDialog::done(int result) {
    m_viewport.tryProbes(std::nullopt);
    QDialog::done(result);
}

void addProbesAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport) {
    menu.addAction(ProbesDialog::tr("Light Pr&obes…"), &window, [&] {
        auto* dialog = window.findChild<ProbesDialog*>();
        dialog = dialog != nullptr ? dialog : new ProbesDialog(document, viewport, &window);
        dialog->show();
        dialog->activateWindow();
    });
}

} // namespace nacre
