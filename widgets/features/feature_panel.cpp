#include "widgets/features/feature_panel.h"

#include "widgets/controls/discard.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/fold_column.h"
#include "widgets/features/feature_section.h"
#include "widgets/features/node_section.h"
#include "widgets/features/parameter_section.h"
#include "widgets/features/unknown_features_note.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>

#include <climits>
#include <ranges>

namespace nacre {
namespace {

constexpr int marginPixels = FoldColumn::marginPixels;
constexpr int mostNamesInSight = 30;

} // namespace

FeaturePanel::FeaturePanel(Document& document, TextureThumbnails& thumbnails)
    : m_context{document, thumbnails,
                [this](const std::string& id) { Q_EMIT blockWanted(BlockId{DefinitionKind::Node, id}); }},
      m_name(new ElidedLabel), m_detail(new ElidedLabel), m_filter(new QLineEdit),
      m_noMatch(plainLabel(tr("No input or feature has that name."), "faint")), m_scroll(new FoldColumn),
      m_column(&m_scroll->column()), m_unknownFeatures(new UnknownFeaturesNote(document, this)) {
    setMinimumWidth(310);
    m_noMatch->setAlignment(Qt::AlignCenter);
    m_noMatch->setMargin(16);
    m_column->insertWidget(0, m_noMatch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeading());
    layout->addWidget(m_unknownFeatures);
    layout->addWidget(m_scroll, 1);

    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &FeaturePanel::refresh);
    connect(&document, &Document::opened, this, [this] {
        // The refresh waits for the current material, which is chosen next.
        m_context.problems.clear();
        m_scroll->widget()->hide();
        closeNode();
        if (m_schema != m_context.document.project().schema) {
            rebuild();
        }
    });
    connect(&document, &Document::definitionsChanged, this, [this] {
        const std::optional<BlockId> shown = m_node == nullptr ? std::nullopt : std::optional(m_node->block());
        rebuild();
        refresh();
        showBlock(shown);
    });
    connect(&document, &Document::filesChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&document, &Document::selectionChanged, this, &FeaturePanel::refresh);
    connect(&document, &Document::materialChanged, this, [this](const Path& file, ChangeKind kind) {
        // An edit of many materials is told once for each.
        if (file != m_context.document.current().file) {
            m_refreshSoon.start();
        } else if (kind != ChangeKind::Layout) {
            refresh();
        }
    });
    connect(&document, &Document::currentChanged, this, [this] {
        closeNode();
        setSwitchCosts({});
        putEnabledFeaturesFirst();
        refresh();
    });
    rebuild();
    refresh();
}

FeaturePanel::~FeaturePanel() {
    // They use the context, which goes before the children of a widget do.
    m_context.document.disconnect(this);
    delete m_scroll;
}

QLayout* FeaturePanel::makeHeading() {
    m_name->setObjectName("title");
    m_detail->setObjectName("dim");
    m_filter->setObjectName("panelFilter");
    m_filter->setAccessibleName(tr("Filter the inputs and features"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    QAction* clear = m_filter->addAction(theme::icon("clear"), QLineEdit::TrailingPosition);
    clear->setText(tr("Clear the filter"));
    clear->setVisible(false);
    connect(clear, &QAction::triggered, m_filter, &QLineEdit::clear);
    new QShortcut(Qt::Key_Escape, m_filter, m_filter, &QLineEdit::clear, Qt::WidgetShortcut);
    QAction* find = addAction(tr("Filter the Inputs"), Qt::CTRL | Qt::Key_F, this, [this] { m_filter->setFocus(); });
    find->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(m_filter, &QLineEdit::textChanged, this, [this, clear](const QString& text) {
        clear->setVisible(!text.isEmpty());
        m_context.filter = text.simplified();
        refresh();
    });

    m_name->setContentsMargins(3, 0, 3, 0);
    m_detail->setContentsMargins(3, 0, 3, 0);
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(marginPixels, 2, marginPixels, 6);
    heading->setSpacing(2);
    heading->addWidget(m_name);
    heading->addWidget(m_detail);
    heading->addSpacing(4);
    heading->addWidget(m_filter);
    return heading;
}

QSize FeaturePanel::sizeHint() const {
    return {350, 600};
}

void FeaturePanel::showBlock(const std::optional<BlockId>& block) {
    if (m_node != nullptr && m_node->block() == block) {
        return;
    }
    closeNode();
    const Document& document = m_context.document;
    const Definition* definition =
        block ? definitionOf(document.current().resolved, *block, document.schema()) : nullptr;
    if (!block || definition == nullptr) {
        return;
    }
    if (block->kind == DefinitionKind::Feature) {
        const auto section = std::ranges::find(m_features, *block, &BlockSection::block);
        if (section != m_features.end()) {
            if ((*section)->isHidden()) {
                m_filter->clear();
            }
            m_scroll->ensureWidgetVisible(*section, 0, 0);
        }
        return;
    }
    m_node = new NodeSection(m_context, *block, *definition);
    connect(m_node, &NodeSection::closed, this, [this] { Q_EMIT blockWanted(std::nullopt); });
    m_column->insertWidget(0, m_node);
    m_node->refresh();
    m_scroll->verticalScrollBar()->setValue(0);
}

void FeaturePanel::setProblems(const Diagnostics& problems) {
    if (std::exchange(m_context.problems, problems) != problems) {
        refresh();
    }
}

void FeaturePanel::setSwitchCosts(const SwitchCosts& costs) {
    for (FeatureSection* section : m_features) {
        const auto cost = costs.find(section->block().id);
        section->setCost(cost == costs.end() ? std::nullopt : std::optional(cost->second));
    }
}

void FeaturePanel::setHint(const std::string& feature, const FeatureHint& hint) {
    if (std::exchange(m_context.hints[feature], hint).text != hint.text) {
        m_refreshSoon.start();
    }
}

void FeaturePanel::setUvSquaresAcross(double squares) {
    if (std::exchange(m_context.uvSquaresAcross, squares) != squares) {
        m_refreshSoon.start();
    }
}

bool FeaturePanel::focusNextPrevChild(bool next) {
    // Controls are made as they come into sight, so the order of their making is not that of the page.
    std::map<std::pair<int, int>, QWidget*> byPlace;
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->isVisible() && control->window() == window() && control->focusProxy() == nullptr &&
            ((control->focusPolicy() & Qt::TabFocus) != 0 || control->hasFocus())) {
            const QPoint place = control->mapTo(this, QPoint());
            byPlace.emplace(control == m_filter ? std::pair(INT_MIN, 0) : std::pair(place.y(), place.x()), control);
        }
    }
    QWidget* previous = nullptr;
    for (const auto& [place, control] : byPlace) {
        if (previous != nullptr) {
            setTabOrder(previous, control);
        }
        previous = control;
    }
    return QWidget::focusNextPrevChild(next);
}

void FeaturePanel::rebuild() {
    m_schema = m_context.document.project().schema;
    // These point into a schema that may have gone. Hidden, they do not look at it again.
    closeNode();
    for (Section* section : m_scroll->widget()->findChildren<Section*>()) {
        discard(*section);
    }
    m_features.clear();
    m_column->insertWidget(m_column->indexOf(m_noMatch), m_parameters = new ParameterSection(m_context));
    for (const Definition& feature : m_context.document.schema().features()) {
        m_features.push_back(new FeatureSection(m_context, feature));
        m_column->insertWidget(m_column->indexOf(m_noMatch), m_features.back());
    }
    putEnabledFeaturesFirst();
}

void FeaturePanel::putEnabledFeaturesFirst() {
    const Document& document = m_context.document;
    const FeatureSet first = enabledFeatures(document.current().resolved, document.schema());
    if (std::exchange(m_firstFeatures, first) != first) {
        m_scroll->verticalScrollBar()->setValue(0);
    }
    for (const bool enabled : {true, false}) {
        for (FeatureSection* section : m_features) {
            if (first.contains(section->block().id) == enabled) {
                m_column->removeWidget(section);
                m_column->insertWidget(m_column->indexOf(m_noMatch), section);
            }
        }
    }
}

void FeaturePanel::refresh() {
    const Document& document = m_context.document;
    m_refreshSoon.stop();
    refreshHeading();
    m_unknownFeatures->refresh();
    m_scroll->setVerticalScrollBarPolicy(document.current().readable ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    m_filter->setVisible(document.current().readable);
    if (m_node != nullptr &&
        definitionOf(document.current().resolved, m_node->block(), document.schema()) != &m_node->definition()) {
        closeNode();
    }
    if (m_node != nullptr) {
        m_node->refresh();
    }
    m_parameters->refresh();
    for (FeatureSection* section : m_features) {
        section->refresh();
    }
    m_noMatch->setVisible(m_parameters->isHidden() && std::ranges::all_of(m_features, &QWidget::isHidden));
    // Last, since each control that is shown in a visible column asks the X server where the pointer is.
    m_scroll->widget()->setVisible(document.current().readable);
}

void FeaturePanel::refreshHeading() {
    const Document& document = m_context.document;
    const Document::Current& current = document.current();
    const Project& project = document.project();
    const std::size_t count = document.alsoSelected().size() + 1;
    QStringList names{toQt(current.file.stem())};
    for (const Document::Current& other : document.alsoSelected() | std::views::take(mostNamesInSight)) {
        names.push_back(toQt(other.file.stem()));
    }
    m_name->setText(current.file.empty() ? tr("No material")
                    : count > 1          ? tr("Editing %1 materials").arg(count)
                                         : names.front());
    m_name->setColor(count > 1 ? theme::accent : QColor());
    if (current.file.empty()) {
        m_detail->setText(tr("Drop a texture folder, or choose New Material."));
    } else if (!current.readable) {
        m_detail->setText(tr("It cannot be opened. Problems says why."));
    } else if (count > 1) {
        m_detail->setText(names.join(", ") + (std::cmp_less(names.size(), count) ? ", …" : ""));
    } else if (current.own.parent) {
        m_detail->setText(tr("Instance of %1 · overrides are marked").arg(toQt(project.nameOf(*current.own.parent))));
    } else {
        m_detail->setText(toQt(current.file.lexically_proximate(project.folder.parent_path())));
    }
}

void FeaturePanel::closeNode() {
    if (NodeSection* section = std::exchange(m_node, nullptr)) {
        discard(*section);
    }
}

} // namespace nacre
