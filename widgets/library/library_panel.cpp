#include "widgets/library/library_panel.h"

#include "core/material/subgraph.h"
#include "widgets/language/search.h"
#include "widgets/library/library_delegate.h"
#include "widgets/library/library_search.h"
#include "widgets/library/material_list.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QToolButton>

#include <ranges>

namespace nacre {
namespace {

constexpr std::chrono::milliseconds pauseBeforeRedrawing(400);

QString detailOf(const Project& project, const Path& file) {
    if (!findMaterial(project, file)) {
        return LibraryPanel::tr("cannot be read");
    }
    if (const std::vector<Path> ancestry = project.ancestry(file); ancestry.size() > 1) {
        return LibraryPanel::tr("from %1").arg(toQt(ancestry[1].stem()));
    }
    return toQt(file.lexically_proximate(project.folder).parent_path());
}

bool readsAny(const Material& material, const std::set<Path>& images) {
    return std::ranges::any_of(texturesOf(material),
                               [&](const auto& entry) { return images.contains(entry.second.file); });
}

} // namespace

LibraryPanel::LibraryPanel(Document& document, const QList<QAction*>& actions)
    : m_document(document), m_filter(new QLineEdit), m_list(new MaterialList), m_emptyNote(plainLabel({}, "faint")),
      m_thumbnailer(document.project()) {
    m_filter->setPlaceholderText(tr("Search"));
    m_filter->setAccessibleName(tr("Search the library"));
    m_filter->setToolTip(tr("By name, folder, parent, feature or texture (Ctrl+L)"));
    m_filter->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_filter->setAcceptDrops(false);
    QAction* clear = m_filter->addAction(theme::icon("clear"), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QToolButton* add = theme::iconButton("add", actions.front()->toolTip());
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setAccessibleName(tr("Materials"));
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->addActions(actions);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setWordWrap(true);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyNote);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(pauseBeforeRedrawing);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 6, 0);
    top->setSpacing(4);
    top->addWidget(m_filter);
    top->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_list);

    connect(add, &QToolButton::clicked, actions.front(), &QAction::trigger);
    connect(clear, &QAction::triggered, m_filter, &QLineEdit::clear);
    connect(m_filter, &QLineEdit::textChanged, this, [this, clear](const QString& search) {
        clear->setVisible(!search.isEmpty());
        applyFilter();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        if (const std::vector<const Path*> found = listedFiles(); !found.empty()) {
            m_document.setCurrent(*found.front());
            m_list->setFocus();
        }
    });
    connectList();
    connectDocument();
}

void LibraryPanel::connectList() {
    auto* delegate = new LibraryDelegate(this);
    m_list->setItemDelegate(delegate);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &LibraryPanel::selectInDocument);
    connect(m_list, &QListWidget::itemActivated, this, &LibraryPanel::currentActivated);
    connect(delegate, &LibraryDelegate::painted, this, [this](const Path& file) {
        const auto row = m_rows.find(file);
        if (row != m_rows.end() && !row->second.isDrawn && !m_quiet.isActive()) {
            m_quiet.start();
        }
    });
    connect(&m_quiet, &QTimer::timeout, this, &LibraryPanel::drawRowsInSight);
    connect(&m_thumbnailer, &Thumbnailer::ready, this, [this](const Path& file, const QImage& picture) {
        if (m_rows.contains(file)) {
            m_rows.at(file).item->setData(Qt::DecorationRole, picture);
        }
    });
}

void LibraryPanel::connectDocument() {
    connect(&m_document, &Document::opened, this, [this] {
        m_rows.clear();
        m_filter->clear();
    });
    connect(&m_document, &Document::membersChanged, this, &LibraryPanel::rebuild);
    connect(&m_document, &Document::currentChanged, this, &LibraryPanel::showSelection);
    connect(&m_document, &Document::selectionChanged, this, &LibraryPanel::showSelection);
    connect(&m_document, &Document::modifiedChanged, this, [this] {
        for (const auto& [file, row] : m_rows) {
            row.item->setData(LibraryDelegate::ModifiedRole, m_document.isModified(file));
        }
    });
    const auto noteChanged = [this](const std::set<Path>& files) {
        m_changed.insert(files.begin(), files.end());
        m_quiet.start();
    };
    connect(&m_document, &Document::filesChanged, this, [this, noteChanged](const std::set<Path>& files) {
        const auto readsOne = [&](const Definition& node) {
            return node.subgraph && readsAny(node.subgraph->graph, files);
        };
        noteChanged(std::ranges::any_of(m_document.schema().all(DefinitionKind::Node), readsOne)
                        ? m_document.project().members
                        : files);
    });
    connect(&m_document, &Document::definitionsChanged, this,
            [this, noteChanged] { noteChanged(m_document.project().members); });
    connect(&m_document, &Document::materialChanged, this, [noteChanged](const Path& file, ChangeKind kind) {
        if (kind != ChangeKind::Layout) {
            noteChanged({file});
        }
    });
}

void LibraryPanel::focusSearch() {
    m_filter->setFocus();
    m_filter->selectAll();
}

QSize LibraryPanel::sizeHint() const {
    return {215, 600};
}

void LibraryPanel::rebuild() {
    const QSignalBlocker quiet(m_list);
    const Project& project = m_document.project();
    const bool isNew = m_rows.empty();
    if (isNew) {
        m_list->clear();
    }
    std::erase_if(m_rows, [&](const auto& row) {
        const bool isGone = !project.members.contains(row.first);
        if (isGone) {
            delete row.second.item;
        }
        return isGone;
    });
    for (const Path& file : project.members) {
        QListWidgetItem*& item = m_rows[file].item;
        if (item == nullptr) {
            item = new QListWidgetItem(toQt(file.stem()));
            item->setData(LibraryDelegate::FileRole, QVariant::fromValue(file));
            item->setData(LibraryDelegate::ModifiedRole, m_document.isModified(file));
            item->setToolTip(plainToolTip(toQt(file)));
            m_list->insertInOrder(item);
        }
        item->setData(LibraryDelegate::DetailRole, detailOf(project, file));
    }
    applyFilter();
    // A remembered tab may have chosen its material before there were rows.
    if (isNew) {
        showSelection();
    }
}

void LibraryPanel::applyFilter() {
    const QStringList words = wordsOf(m_filter->text());
    bool showsAny = false;
    markOutdated();
    for (auto& [file, row] : m_rows) {
        if (!words.empty() && row.searchText.isEmpty()) {
            row.searchText = searchable(searchTextOf(m_document.project(), file));
        }
        const bool matches = holdsAll(row.searchText, words);
        row.item->setHidden(!matches);
        showsAny = showsAny || matches;
    }
    m_emptyNote->setText(m_rows.empty()
                             ? tr("No materials yet.\n\nPress + for a new one, or drop a folder of textures here.")
                             : tr("No name, feature or texture matches."));
    m_emptyNote->setVisible(!showsAny);
}

std::vector<const Path*> LibraryPanel::listedFiles() const {
    std::vector<const Path*> files(m_rows.size());
    for (const auto& [file, row] : m_rows) {
        files[m_list->row(row.item)] = row.item->isHidden() ? nullptr : &file;
    }
    std::erase(files, nullptr);
    return files;
}

void LibraryPanel::selectInDocument() {
    const std::vector<Document::Current>& others = m_document.alsoSelected();
    std::vector<Path> files;
    for (const auto& [file, row] : m_rows) {
        // A range spans the rows that the search hides, which nobody meant to edit.
        if (row.item->isSelected() && (!row.item->isHidden() || file == m_document.current().file ||
                                       std::ranges::binary_search(others, file, {}, &Document::Current::file))) {
            files.insert(row.item == m_list->currentItem() ? files.begin() : files.end(), file);
        }
    }
    {
        const QScopedValueRollback selecting(m_selecting, true);
        m_document.select(files);
    }
    if (std::ssize(m_document.alsoSelected()) + 1 != m_list->selectedItems().size()) {
        showSelection();
    }
}

void LibraryPanel::showSelection() {
    const auto current = m_rows.find(m_document.current().file);
    if (m_selecting || current == m_rows.end()) {
        return;
    }
    const QSignalBlocker quiet(m_list);
    if (m_document.alsoSelected().empty()) {
        m_list->setCurrentItem(current->second.item, QItemSelectionModel::NoUpdate);
    }
    QSet<const QListWidgetItem*> selected{current->second.item};
    for (const Document::Current& other : m_document.alsoSelected()) {
        selected.insert(m_rows.at(other.file).item);
    }
    m_list->selectOnly(selected);
}

bool LibraryPanel::dependsOn(const Path& material, const std::set<Path>& files) const {
    return std::ranges::any_of(m_document.project().ancestry(material), [&](const Path& link) {
        const SharedMaterial held = findMaterial(m_document.project(), link);
        return files.contains(link) || (held && readsAny(*held, files));
    });
}

void LibraryPanel::markOutdated() {
    if (m_changed.empty()) {
        return;
    }
    for (auto& [file, row] : m_rows) {
        if ((row.isDrawn || !row.searchText.isEmpty()) && dependsOn(file, m_changed)) {
            row = {row.item};
        }
    }
    m_changed.clear();
}

void LibraryPanel::drawRowsInSight() {
    if (m_othersAreBusy && m_othersAreBusy()) {
        m_quiet.start();
        return;
    }
    markOutdated();
    // The thumbnailer serves the latest request first, and the top of the list should come first.
    const std::vector<const Path*> files = listedFiles();
    for (const Path* file : std::views::reverse(files)) {
        Row& row = m_rows.at(*file);
        if (!row.isDrawn && m_list->visualItemRect(row.item).intersects(m_list->viewport()->rect())) {
            row.isDrawn = true;
            m_thumbnailer.request(*file);
        }
    }
}

} // namespace nacre
