#include "widgets/scene/scene_panel.h"

#include "widgets/controls/fold_column.h"
#include "widgets/scene/scene_section.h"

#include <QBoxLayout>

namespace nacre {

ScenePanel::ScenePanel() : m_sections(new FoldColumn) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addWidget(m_sections);
}

SceneSection& ScenePanel::addSection(const QString& title, const QString& help) {
    auto* section = new SceneSection(title, help);
    m_sections->column().insertWidget(m_sections->column().count() - 1, section);
    return *section;
}

} // namespace nacre
