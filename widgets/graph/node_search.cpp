#include "widgets/graph/node_search.h"

#include "widgets/language/data_text.h"
#include "widgets/language/search.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace nacre {
namespace {

QString groupOf(const Definition& definition) {
    return definition.kind == DefinitionKind::Feature ? NodeSearch::tr("Feature")
                                                      : translated(TextSource::Categories, definition.category);
}

/// How well the name fits, and then how early the help mentions the query.
using Rank = std::pair<int, qsizetype>;

/// Lower is better, and none is no match. `label` is the entry's, in one language.
std::optional<Rank> rankOf(const NodeSearch::Entry& entry, const QString& label, const QString& query) {
    const Definition& definition = *entry.definition;
    const bool isOption = !entry.preset.empty();
    const QString name = searchable(label.section(" › ", -1));
    const QStringList texts{label,
                            groupOf(definition),
                            toQt(definition.id),
                            shownHelp(definition),
                            toQt(definition.category),
                            toQt(definition.help)};
    const QString about = searchable(texts.join(' '));
    const QStringList words = wordsOf(query);
    const auto isInName = [&](const QString& word) {
        return name.contains(word);
    };
    if (!holdsAll(about, words) || (isOption && std::ranges::none_of(words, isInName))) {
        return std::nullopt;
    }
    const std::array tests{words.empty() || name == query, name.startsWith(query), name.contains(' ' + query),
                           name.contains(query)};
    const auto fit = static_cast<int>(std::ranges::find(tests, true) - tests.begin());
    return Rank(fit * 2 + (isOption ? 1 : 0), fit < std::ssize(tests) ? 0 : about.indexOf(words.front()));
}

} // namespace

NodeSearch::NodeSearch(const std::vector<const Definition*>& definitions, const QString& prompt, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_query(new QLineEdit), m_list(new QTreeWidget), m_help(plainLabel({}, "dim")) {
    for (const Definition* definition : definitions) {
        m_entries.push_back({definition, {}, shownLabel(*definition), toQt(definition->label)});
        for (const InputDefinition& input : definition->inputs) {
            for (const Option& option :
                 definition->kind == DefinitionKind::Node ? input.options : std::vector<Option>()) {
                m_entries.push_back({definition,
                                     {{input.id, Choice{option.id}}},
                                     shownLabel(*definition) + " › " + translated(*definition, option.label),
                                     toQt(definition->label) + " › " + toQt(option.label)});
            }
        }
    }
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("nodeSearch");
    setStyleSheet(QString("#nodeSearch { background: %1; border: 1px solid %2; }")
                      .arg(theme::panel.name(), theme::outline.name()));
    setFixedSize(310, 380);

    m_query->setPlaceholderText(prompt);
    m_query->setAccessibleName(prompt);
    m_query->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_query->installEventFilter(this);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusProxy(m_query);
    m_list->setMouseTracking(true);
    m_list->setAccessibleName(tr("Nodes"));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 76);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setContentsMargins(6, 0, 6, 0);
    m_help->setFixedHeight(4 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 7, 7, 5);
    layout->addWidget(m_query);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_help);

    connect(m_query, &QLineEdit::textChanged, this, &NodeSearch::filter);
    connect(m_query, &QLineEdit::returnPressed, this, &NodeSearch::chooseCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &NodeSearch::chooseCurrent);
    connect(m_list, &QTreeWidget::itemEntered, m_list, qOverload<QTreeWidgetItem*>(&QTreeWidget::setCurrentItem));
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this] { m_help->setText(currentEntry() ? shownHelp(*currentEntry()->definition) : QString()); });
    filter({});
}

void NodeSearch::popUp(const QPoint& globalPosition) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(std::min(globalPosition.x(), room.right() - width()), room.left()),
         std::max(std::min(globalPosition.y(), room.bottom() - height()), room.top()));
    show();
    m_query->setFocus();
}

void NodeSearch::filter(const QString& query) {
    const QString wanted = searchable(query.simplified());
    std::multimap<Rank, const Entry*> ranked;
    for (const Entry& entry : m_entries) {
        const std::optional<Rank> shown = rankOf(entry, entry.label, wanted);
        const std::optional<Rank> english = rankOf(entry, entry.englishLabel, wanted);
        if (const std::optional<Rank> rank = shown && english ? std::min(shown, english) : std::max(shown, english)) {
            ranked.emplace(*rank, &entry);
        }
    }
    m_shown.clear();
    m_list->clear();
    for (const auto& [rank, entry] : ranked) {
        m_shown.push_back(entry);
        auto* row = new QTreeWidgetItem(m_list, {entry->label, groupOf(*entry->definition)});
        row->setForeground(1, theme::colorOfCategory(entry->definition->category).lighter(175));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (ranked.empty()) {
        (new QTreeWidgetItem(m_list, {tr("No node matches")}))->setDisabled(true);
    }
}

const NodeSearch::Entry* NodeSearch::currentEntry() const {
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < std::ssize(m_shown) ? m_shown[row] : nullptr;
}

void NodeSearch::chooseCurrent() {
    if (const Entry* entry = currentEntry()) {
        close();
        Q_EMIT chosen(*entry);
    }
}

bool NodeSearch::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (movesInList) {
        QCoreApplication::sendEvent(m_list, event);
    }
    return movesInList;
}

} // namespace nacre
