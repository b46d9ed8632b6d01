#include "widgets/window/relink_dialog.h"

#include "widgets/jobs/job_runner.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace nacre {
namespace {

enum Column { TextureColumn, UsersColumn, FoundColumn };

void offerMoves(QWidget& window, Document& document, JobRunner& jobs, const std::vector<MissingTexture>& missing,
                const Path& folder) {
    if (missing.empty()) {
        jobs.report(RelinkDialog::tr("No texture is missing"));
        return;
    }
    jobs.report({});
    if (RelinkDialog dialog(window, missing, folder); dialog.exec() == QDialog::Accepted) {
        relinkTextures(document, dialog.moves());
        jobs.report(
            RelinkDialog::tr("Relinked %1 of %2. Save All keeps that.").arg(dialog.moves().size()).arg(missing.size()));
    }
}

} // namespace

RelinkDialog::RelinkDialog(QWidget& window, std::vector<MissingTexture> missing, const Path& folder)
    : QDialog(&window), m_missing(std::move(missing)) {
    setWindowTitle(tr("Relink Missing Textures"));
    auto* table = new QTreeWidget;
    table->setHeaderLabels({tr("Missing"), tr("Used by"), tr("Found")});
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAccessibleName(tr("Missing textures"));
    table->setTextElideMode(Qt::ElideMiddle);
    table->header()->resizeSection(TextureColumn, 220);
    table->header()->resizeSection(UsersColumn, 150);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_relink = buttons->button(QDialogButtonBox::Ok);
    for (const MissingTexture& texture : m_missing) {
        addRow(*table, texture, folder);
    }
    QLabel* searched = plainLabel(tr("Searched %1").arg(toQt(folder)), "dim");
    searched->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->addWidget(searched);
    column->addWidget(table);
    column->addWidget(buttons);
    resize(760, 380);
    showCount();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RelinkDialog::addRow(QTreeWidget& table, const MissingTexture& texture, const Path& folder) {
    QStringList users;
    for (const Path& user : texture.users) {
        users.push_back(toQt(user.stem()));
    }
    QStringList found;
    for (const Path& candidate : texture.candidates) {
        found.push_back(toQt(candidate.lexically_proximate(folder)));
    }
    auto* row = new QTreeWidgetItem(&table, {toQt(texture.file.filename()), users.join(", ")});
    row->setToolTip(TextureColumn, plainToolTip(toQt(texture.file)));
    row->setToolTip(UsersColumn, plainToolTip(users.join(", ")));
    row->setSizeHint(TextureColumn, {0, theme::controlHeight + 6});
    if (found.size() < 2) {
        row->setText(FoundColumn, found.value(0, tr("Not in this folder")));
        row->setForeground(FoundColumn, found.empty() ? theme::error : theme::text);
        return;
    }
    auto* chooser = m_choosers[texture.file] = new QComboBox;
    chooser->setAccessibleName(toQt(texture.file.filename()));
    chooser->addItem(theme::icon("warning"), tr("Choose one of %1 files…").arg(found.size()));
    chooser->addItems(found);
    chooser->setCurrentIndex(texture.isDecided ? 1 : 0);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    table.setItemWidget(row, FoundColumn, chooser);
    connect(chooser, &QComboBox::currentIndexChanged, this, &RelinkDialog::showCount);
}

std::map<Path, Path> RelinkDialog::moves() const {
    std::map<Path, Path> moves;
    for (const MissingTexture& texture : m_missing) {
        const auto chooser = m_choosers.find(texture.file);
        const int choice = chooser == m_choosers.end() ? 0 : chooser->second->currentIndex() - 1;
        if (choice >= 0 && !texture.candidates.empty()) {
            moves.emplace(texture.file, texture.candidates[choice]);
        }
    }
    return moves;
}

void RelinkDialog::showCount() {
    const std::size_t count = moves().size();
    m_relink->setText(tr("Relink %1 of %2").arg(count).arg(m_missing.size()));
    m_relink->setEnabled(count > 0);
}

void relinkMissingTextures(QWidget& window, Document& document, JobRunner& jobs) {
    const Path folder = toPath(QFileDialog::getExistingDirectory(
        &window, RelinkDialog::tr("Look for the missing textures in"), toQt(document.project().folder)));
    if (folder.empty()) {
        return;
    }
    jobs.run(RelinkDialog::tr("Looking for textures…"), RelinkDialog::tr("Cannot Relink"),
             [&, folder, project = document.project()] {
                 return [&, folder, searchedFor = project.folder, missing = findMissingTextures(project, folder)] {
                     if (searchedFor == document.project().folder) {
                         offerMoves(window, document, jobs, missing, folder);
                     } else {
                         jobs.report({});
                     }
                 };
             });
}

} // namespace nacre
