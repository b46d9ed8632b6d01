#include "widgets/import/set_page.h"

#include "widgets/controls/discard.h"
#include "widgets/controls/elided_label.h"
#include "widgets/import/map_row.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace nacre {

SetPage::SetPage(TextureThumbnails& thumbnails)
    : m_thumbnails(thumbnails), m_name(new QLineEdit), m_workflow(plainLabel({}, "dim")), m_folder(new ElidedLabel),
      m_scroll(new QScrollArea) {
    m_name->setAccessibleName(tr("Material name"));
    m_workflow->setToolTip(tr("A specular map makes it spec-gloss"));
    m_folder->setObjectName("faint");
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidget(new QWidget);
    auto* rows = new QVBoxLayout(m_scroll->widget());
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addStretch();

    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(plainLabel(tr("Material")));
    heading->addWidget(m_name, 1);
    heading->addWidget(m_workflow);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(heading);
    column->addWidget(m_scroll, 1);
    column->addWidget(m_folder);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_set->name = name.trimmed().toStdString();
        Q_EMIT edited();
    });
}

void SetPage::setSet(TextureSet& set) {
    m_set = &set;
    m_name->setText(toQt(set.name));
    m_folder->setText(tr("From %1").arg(QDir::toNativeSeparators(toQt(set.folder))));
    m_scroll->verticalScrollBar()->setValue(0);
    makeRows();
    refresh();
}

void SetPage::makeRows() {
    auto* layout = static_cast<QBoxLayout*>(m_scroll->widget()->layout());
    for (MapRow* row : std::exchange(m_rows, {})) {
        layout->removeWidget(row);
        discard(*row);
    }
    for (std::size_t index = 0; index < m_set->maps.size(); ++index) {
        MapRow* row = m_rows.emplace_back(new MapRow(m_set->maps[index], m_thumbnails));
        layout->insertWidget(static_cast<int>(index), row);
        connect(row, &MapRow::roleChosen, this,
                [this, index](std::optional<MapRole> role) { change([&] { assignRole(*m_set, index, role); }); });
        connect(row, &MapRow::channelChosen, this,
                [this, index](Channel channel) { change([&] { m_set->maps[index].channel = channel; }); });
        connect(row, &MapRow::handednessChosen, this, [this, index](bool isGreenDown) {
            change([&] { m_set->maps[index].handedness = {isGreenDown, GreenClue::Artist}; });
        });
        connect(row, &MapRow::furtherUseWanted, this, [this, index] { change([&] { addUse(*m_set, index); }); });
    }
}

void SetPage::change(const std::function<void()>& edit) {
    const bool wasEmpty = m_set->isEmpty();
    edit();
    if (wasEmpty != m_set->isEmpty()) {
        m_set->isSkipped = m_set->isEmpty();
    }
    if (m_rows.size() != m_set->maps.size()) {
        makeRows();
    }
    refresh();
    Q_EMIT edited();
}

void SetPage::refresh() {
    m_workflow->setText(m_set->isSpecGloss() ? tr("Spec-gloss") : tr("Metal-rough"));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index]->setMap(m_set->maps[index]);
    }
}

void SetPage::setNameRefused(bool refused) {
    theme::setRefused(*m_name, refused);
}

} // namespace nacre
