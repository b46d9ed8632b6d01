#include "widgets/scene/model_section.h"

#include "widgets/controls/still_combo_box.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/scene_section.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace nacre {
namespace {

class ModelSection : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ModelSection)

public:
    ModelSection(SceneSection& section, Document& document, Viewport& viewport);

private:
    void makeControls();
    void showModels();
    void showParts();
    void addPart(const std::string& part, bool isInModel);
    void showSelection();

    SceneSection& m_section;
    Document& m_document;
    ShownModel& m_shown;
    QComboBox* m_models = new StillComboBox;
    QLabel* m_hint = plainLabel(tr("Drop a model on the window to put a material on each of its parts."), "faint");
    QTreeWidget* m_parts = new QTreeWidget;
    QWidget* m_buttons = new QWidget;
    QPushButton* m_assign = new QPushButton(tr("Assign current"));
    QPushButton* m_clear = new QPushButton(tr("Clear"));
    ToggleSwitch* m_whole = new ToggleSwitch;
    bool m_hadParts = false;
};

ModelSection::ModelSection(SceneSection& section, Document& document, Viewport& viewport)
    : QObject(&section), m_section(section), m_document(document), m_shown(viewport.model()) {
    makeControls();
    connect(m_models, &QComboBox::activated, this,
            [this, &viewport] { viewport.showModel(toPath(m_models->currentData().toString())); });
    connect(m_parts, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_shown.select(item->text(0).toStdString());
        }
    });
    connect(m_assign, &QPushButton::clicked, this,
            [this] { m_shown.assign(m_shown.selectedPart(), m_document.current().file); });
    connect(m_clear, &QPushButton::clicked, this, [this] { m_shown.assign(m_shown.selectedPart(), {}); });
    connect(m_whole, &ToggleSwitch::clicked, this, [this](bool on) { m_shown.setShowsAssigned(!on); });
    connect(&m_shown, &ShownModel::changed, this, &ModelSection::showParts);
    connect(&m_shown, &ShownModel::selectionChanged, this, &ModelSection::showSelection);
    connect(&document, &Document::currentChanged, this, &ModelSection::showSelection);
    showParts();
}

void ModelSection::makeControls() {
    m_models->setPlaceholderText(tr("Choose…"));
    m_models->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_hint->setWordWrap(true);
    m_parts->setAccessibleName(tr("Model: Parts"));
    m_parts->setHeaderLabels({tr("Part"), tr("Material")});
    m_parts->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_parts->setRootIsDecorated(false);
    m_parts->setUniformRowHeights(true);
    m_parts->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_parts->setTextElideMode(Qt::ElideMiddle);
    m_assign->setAccessibleName(tr("Model: Assign"));
    m_assign->setToolTip(tr("Put the current material on the selected part"));
    m_clear->setAccessibleName(tr("Model: Clear"));
    m_clear->setToolTip(tr("Leave the selected part with no material"));
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(m_assign, 1);
    buttons->addWidget(m_clear);

    m_section.addWide(*m_hint);
    m_section.addRow(tr("Show"), tr("The models that the project has materials for"), *m_models);
    m_section.addWide(*m_parts);
    m_section.addWide(*m_buttons);
    m_section.addRow(tr("Try on all"), tr("Shows the current material on every part, and assigns nothing"), *m_whole);
    static_cast<QBoxLayout*>(m_whole->parentWidget()->layout())->setAlignment(Qt::AlignLeft);
}

void ModelSection::showModels() {
    m_models->clear();
    for (const Assignment& assignment : m_shown.assignments().all()) {
        m_models->addItem(toQt(m_document.project().nameOf(assignment.file)), toQt(assignment.model));
    }
    m_models->setCurrentIndex(m_models->findData(toQt(m_shown.assignment().model)));
    m_models->parentWidget()->setVisible(m_models->count() > 0);
}

void ModelSection::showParts() {
    constexpr int mostRowsShown = 8;
    showModels();
    const std::shared_ptr<const Model>& model = m_shown.model();
    const QSignalBlocker quiet(m_parts);
    m_parts->clear();
    if (model) {
        for (const std::string& part : model->partNames) {
            if (!part.empty()) {
                addPart(part, true);
            }
        }
        for (const auto& [part, material] : m_shown.assignment().materials) {
            if (std::ranges::count(model->partNames, part) == 0) {
                addPart(part, false);
            }
        }
        m_parts->setFixedHeight(m_parts->header()->sizeHint().height() + 2 * m_parts->frameWidth() +
                                std::min(m_parts->topLevelItemCount(), mostRowsShown) * m_parts->sizeHintForRow(0));
    }
    const bool hasParts = m_parts->topLevelItemCount() > 1;
    if (std::exchange(m_hadParts, hasParts) != hasParts) {
        m_section.setOpen(hasParts);
    }
    m_hint->parentWidget()->setVisible(!model && m_models->count() == 0);
    m_parts->parentWidget()->setVisible(model != nullptr);
    m_buttons->parentWidget()->setVisible(model != nullptr);
    m_whole->parentWidget()->setVisible(hasParts);
    m_whole->setChecked(!m_shown.showsAssigned());
    showSelection();
}

void ModelSection::addPart(const std::string& part, bool isInModel) {
    const Path material = m_shown.assignment().materialsOn({&part, 1}).front();
    auto* item = new QTreeWidgetItem(m_parts, {toQt(part), material.empty() ? tr("none") : toQt(material.stem())});
    item->setToolTip(0, plainToolTip(isInModel ? toQt(part) : tr("The model no longer has %1").arg(toQt(part))));
    if (!isInModel) {
        item->setForeground(0, theme::warning);
    }
    if (material.empty()) {
        item->setForeground(1, theme::faintText);
    } else if (m_document.project().members.contains(material)) {
        item->setToolTip(1, plainToolTip(toQt(material)));
    } else {
        item->setForeground(1, theme::error);
        item->setToolTip(1, plainToolTip(tr("The project has no %1").arg(toQt(material))));
    }
}

void ModelSection::showSelection() {
    const QSignalBlocker quiet(m_parts);
    const std::string& part = m_shown.selectedPart();
    const QList<QTreeWidgetItem*> rows = m_parts->findItems(toQt(part), Qt::MatchExactly);
    m_parts->setCurrentItem(rows.value(0));
    m_assign->setEnabled(!rows.empty() && m_document.current().readable);
    m_clear->setEnabled(m_shown.assignment().materials.contains(part));
}

} // namespace

void addModelSection(ScenePanel& panel, Document& document, Viewport& viewport) {
    new ModelSection(panel.addSection(ModelSection::tr("Model"), ModelSection::tr("The material on each of its parts")),
                     document, viewport);
}

} // namespace nacre
