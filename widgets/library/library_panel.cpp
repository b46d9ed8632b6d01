#include "widgets/library/library_panel.h"

#include "widgets/library/library_delegate.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

#include <ranges>

namespace nacre {
namespace {

constexpr std::chrono::milliseconds pauseBeforeRedrawing(400);

QString detailOf(const Project& project, const Path& file) {
    if (const std::vector<Path> ancestry = project.ancestry(file); ancestry.size() > 1) {
        return LibraryPanel::tr("from %1").arg(toQt(ancestry[1].stem()));
    }
    return toQt(file.lexically_proximate(project.folder).parent_path());
}

} // namespace

LibraryPanel::LibraryPanel(Document& document, const QList<QAction*>& actions)
    : m_document(document), m_filter(new QLineEdit), m_list(new QListWidget), m_thumbnailer(document.project()) {
    m_filter->setPlaceholderText(tr("Search"));
    m_filter->setAccessibleName(tr("Search the library"));
    m_filter->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_filter->setAcceptDrops(false);
    QToolButton* add = theme::iconButton("add", actions.front()->toolTip());
    auto* delegate = new LibraryDelegate(this);
    m_list->setItemDelegate(delegate);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setAccessibleName(tr("Materials"));
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->addActions(actions);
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
    connect(m_filter, &QLineEdit::textChanged, this, &LibraryPanel::applyFilter);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            m_document.setCurrent(toPath(item->data(LibraryDelegate::FileRole).toString()));
        }
    });
    connect(delegate, &LibraryDelegate::pictureWanted, this, [this](const QString& file) {
        if (m_requested.insert(toPath(file)).second) {
            m_stale.insert(toPath(file));
            m_quiet.start();
        }
    });
    connect(&m_thumbnailer, &Thumbnailer::ready, this, [this](const Path& file, const QImage& picture) {
        if (m_items.contains(file)) {
            m_items.at(file)->setData(Qt::DecorationRole, picture);
        }
    });
    connect(&m_quiet, &QTimer::timeout, this, &LibraryPanel::redrawStale);
    connect(&document, &Document::opened, this, [this] { m_items.clear(); });
    const auto redrawAll = [this] {
        m_stale = m_requested;
        m_quiet.start();
    };
    connect(&document, &Document::definitionsChanged, this, redrawAll);
    connect(&document, &Document::filesChanged, this, redrawAll);
    connect(&document, &Document::membersChanged, this, &LibraryPanel::rebuild);
    connect(&document, &Document::currentChanged, this, &LibraryPanel::showCurrent);
    connect(&document, &Document::modifiedChanged, this, [this] {
        for (const auto& [file, item] : m_items) {
            item->setData(LibraryDelegate::ModifiedRole, m_document.isModified(file));
        }
    });
    connect(&document, &Document::materialChanged, this, [this](const Path& file, ChangeKind kind) {
        if (kind != ChangeKind::Layout) {
            m_stale.insert(file);
            m_quiet.start();
        }
    });
}

QSize LibraryPanel::sizeHint() const {
    return {215, 600};
}

void LibraryPanel::rebuild() {
    std::map<Path, QVariant> pictures;
    for (const auto& [file, item] : std::exchange(m_items, {})) {
        pictures.emplace(file, item->data(Qt::DecorationRole));
    }
    const QSignalBlocker quiet(m_list);
    const Project& project = m_document.project();
    m_list->clear();
    std::erase_if(m_requested,
                  [&](const Path& file) { return !pictures.contains(file) || !project.members.contains(file); });
    for (const Path& file : project.members) {
        auto* item = m_items[file] = new QListWidgetItem(toQt(file.stem()));
        item->setData(LibraryDelegate::FileRole, toQt(file));
        item->setData(LibraryDelegate::DetailRole, detailOf(project, file));
        item->setData(LibraryDelegate::ModifiedRole, m_document.isModified(file));
        item->setData(Qt::DecorationRole, pictures[file]);
        item->setToolTip(plainToolTip(toQt(file)));
        m_list->addItem(item);
    }
    applyFilter();
}

void LibraryPanel::applyFilter() {
    for (const auto& [file, item] : m_items) {
        item->setHidden(!toQt(m_document.project().nameOf(file)).contains(m_filter->text(), Qt::CaseInsensitive));
    }
}

void LibraryPanel::showCurrent() {
    if (const auto item = m_items.find(m_document.current().file); item != m_items.end()) {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentItem(item->second);
    }
}

void LibraryPanel::redrawStale() {
    // The thumbnailer serves the latest request first, and the top of the list should come first.
    for (const Path& file : std::views::reverse(m_requested)) {
        const auto isStale = [&](const Path& link) {
            return m_stale.contains(link);
        };
        if (std::ranges::any_of(m_document.project().ancestry(file), isStale)) {
            m_thumbnailer.request(file);
        }
    }
    m_stale.clear();
}

} // namespace nacre
