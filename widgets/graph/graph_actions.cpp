#include "widgets/graph/graph_actions.h"

#include "widgets/controls/key_action.h"
#include "widgets/graph/bake_dialog.h"
#include "widgets/graph/graph_view.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

namespace nacre {
namespace {

bool always(const GraphSelection&) {
    return true;
}

bool hasAnything(const GraphSelection& selection) {
    return !selection.empty();
}

bool hasNodes(const GraphSelection& selection) {
    return !selection.nodes().empty();
}

bool hasSeveral(const GraphSelection& selection) {
    return selection.blocks.size() > 1;
}

} // namespace

GraphActions::GraphActions(GraphScene& scene, GraphView& view)
    : m_scene(scene), m_view(view), m_adder(scene, view), m_wireMenu(scene, view, m_adder), m_frames(scene, view),
      m_commands(scene, m_frames) {
    addEditing();
    addArranging();
    addStepping();
    connect(&scene, &GraphScene::selectionSettled, this, &GraphActions::updateEnabled);
    connect(&scene, &GraphScene::synchronized, this, &GraphActions::updateEnabled);
    updateEnabled();
}

QAction* GraphActions::add(const QString& text, const QList<QKeySequence>& keys, Test applies,
                           const std::function<void()>& run) {
    QAction* action = addKeyAction(m_view, text, keys, run);
    m_actions.emplace_back(action, std::move(applies));
    return action;
}

void GraphActions::addEditing() {
    m_search = add(tr("Add Node…"), {Qt::Key_Tab, Qt::SHIFT | Qt::Key_A}, always,
                   [this] { m_adder.search(m_view.pointer()); });
    QAction* frame = add(tr("Frame"), {Qt::Key_C}, always, [this] { m_frames.frameSelection(m_view.pointer()); });
    m_onCanvas = {
        m_search,
        frame,
        add(tr("Paste"), {QKeySequence::Paste}, always,
            [this] {
                m_commands.paste(m_view.pointer());
                m_view.keepSelectionInSight();
            }),
        add(tr("Select All"), {QKeySequence::SelectAll}, always, [this] { m_commands.selectAll(); }),
    };
    const auto isOneNode = [this](const GraphSelection& selection) {
        return selection.blocks.size() == 1 && hasNodes(selection) &&
               m_scene.itemOf(*selection.blocks.begin())->definition();
    };
    const auto isSubgraph = [this](const GraphSelection&) {
        return m_commands.selectedSubgraph() != nullptr;
    };
    const auto isOneBox = [](const GraphSelection& selection) {
        return selection.blocks.size() == 1;
    };
    m_onSelection = {
        add(tr("Wires…"), {Qt::Key_W}, isOneBox,
            [this] { m_wireMenu.popUpFor(*m_scene.itemOf(*m_scene.selection().blocks.begin())); }),
        add(tr("Cut"), {QKeySequence::Cut}, hasAnything, [this] { m_commands.cut(m_view); }),
        add(tr("Copy"), {QKeySequence::Copy}, hasAnything, [this] { m_commands.copy(); }),
        add(tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, hasAnything, [this] { m_commands.duplicate(); }),
        add(tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, hasAnything, [this] { m_commands.remove(m_view); }),
        add(tr("Mute or Unmute"), {Qt::Key_M}, hasNodes, [this] { m_commands.toggleMuted(); }),
        frame,
        add(tr("Save as Node…"), {Qt::CTRL | Qt::Key_G}, hasAnything, [this] { m_commands.group(m_view); }),
        add(tr("Expand Node"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, isSubgraph, [this] { m_commands.ungroup(); }),
        add(tr("Bake to Image…"), {Qt::Key_B}, isOneNode, [this] { bake(); }),
    };
}

void GraphActions::addArranging() {
    const auto aligning = [this](const QString& text, const QList<QKeySequence>& keys, Alignment alignment) {
        return add(text, keys, hasSeveral, [this, alignment] { m_commands.align(alignment); });
    };
    m_aligning = {aligning(tr("Align Left"), {Qt::SHIFT | Qt::Key_Left}, Alignment::Left),
                  aligning(tr("Align Right"), {Qt::SHIFT | Qt::Key_Right, Qt::SHIFT | Qt::Key_D}, Alignment::Right),
                  aligning(tr("Align Top"), {Qt::SHIFT | Qt::Key_Up, Qt::SHIFT | Qt::Key_W}, Alignment::Top),
                  aligning(tr("Align Bottom"), {Qt::SHIFT | Qt::Key_Down, Qt::SHIFT | Qt::Key_S}, Alignment::Bottom),
                  aligning(tr("Spread Across"), {}, Alignment::SpreadAcross),
                  aligning(tr("Spread Down"), {}, Alignment::SpreadDown)};
    m_layOut = add(tr("Lay Out"), {Qt::Key_L}, always, [this] {
        m_commands.layOut();
        m_view.zoomToFit();
    });
    m_fold = add(tr("Fold or Unfold Features"), {Qt::Key_H}, always, [this] { toggleFolds(); });
    m_fit = add(tr("Zoom to Fit"), {Qt::Key_F}, always, [this] { m_view.zoomToSelection(); });
    m_pictures =
        add(tr("Thumbnails"), {Qt::Key_P}, always, [this] { m_scene.setShowsPictures(m_pictures->isChecked()); });
    m_pictures->setCheckable(true);
    m_pictures->setChecked(true);
}

void GraphActions::addStepping() {
    add(tr("Select the Box to the Left"), {Qt::Key_Left}, always, [this] { step({-1, 0}); });
    add(tr("Select the Box to the Right"), {Qt::Key_Right}, always, [this] { step({1, 0}); });
    add(tr("Select the Box Above"), {Qt::Key_Up}, always, [this] { step({0, -1}); });
    add(tr("Select the Box Below"), {Qt::Key_Down}, always, [this] { step({0, 1}); });
}

void GraphActions::step(const QPointF& direction) {
    const std::vector<BlockItem*>& items = m_scene.blocks();
    const auto from = std::ranges::find_if(items, &BlockItem::isSelected);
    if (const BlockItem* next = from == items.end() ? items.front() : neighbourOf(**from, direction, items)) {
        m_view.reveal(next->block());
    }
}

void GraphActions::toggleFolds() {
    std::vector<BlockItem*> features;
    std::ranges::copy_if(m_scene.blocks(), std::back_inserter(features), &BlockItem::canFold);
    if (std::ranges::any_of(features, &BlockItem::isSelected)) {
        std::erase_if(features, std::not_fn(&BlockItem::isSelected));
    }
    m_scene.toggleFolds(features);
}

void GraphActions::updateEnabled() {
    const GraphSelection selection = m_scene.selection();
    for (const auto& [action, applies] : m_actions) {
        action->setEnabled(m_scene.document().current().readable && applies(selection));
    }
}

QAction* GraphActions::actionFor(const QKeyEvent& event) const {
    for (const auto& [action, applies] : m_actions) {
        if (action->shortcuts().contains(QKeySequence(event.keyCombination()))) {
            return action;
        }
    }
    return nullptr;
}

void GraphActions::fillMenu(QMenu& menu, const QPointF& position) {
    if (const DrawnWire* drawn = m_view.wireAt(position)) {
        menu.addAction(tr("Insert Node…"), [this, wire = *drawn, position] { m_adder.searchInto(wire, position); });
        menu.addAction(tr("Add Reroute"), [this, wire = *drawn, position] { m_adder.addReroute(wire, position); });
        menu.addAction(tr("Remove Wire"), [this, target = drawn->link.target] { m_scene.removeWire(target); });
        return;
    }
    const FrameItem* frame = m_view.frameAt(position);
    if (frame != nullptr) {
        m_frames.addToMenu(menu, frame->id());
        menu.addSeparator();
    }
    const bool isOnItem = frame != nullptr || m_scene.blockAt(position) != nullptr;
    for (QAction* action : isOnItem ? m_onSelection : m_onCanvas) {
        if (action->isEnabled()) {
            menu.addAction(action);
        }
    }
    menu.addSeparator();
    if (m_aligning.front()->isEnabled()) {
        menu.addMenu(tr("Align"))->addActions(m_aligning);
    }
    menu.addActions({m_fold, m_layOut, m_fit});
}

QWidget* GraphActions::makeToolBar(QWidget* parent) {
    auto* bar = new QWidget(parent);
    bar->setObjectName("graphTools");
    bar->setStyleSheet(QString("#graphTools { background: %1; border-radius: 5px; }").arg(theme::panel.name()));
    auto* layout = new QVBoxLayout(bar);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    const std::array<std::pair<QAction*, QString>, 4> tools{
        {{m_search, "add"}, {m_layOut, "layout"}, {m_fit, "frame"}, {m_pictures, "texture"}}};
    for (const auto& [action, icon] : tools) {
        QToolButton* button = theme::iconButton(icon, {});
        action->setIcon(theme::icon(icon));
        action->setIconVisibleInMenu(false);
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setAccessibleName(action->iconText());
        if (action == m_search) {
            // With the action, the button would take its Tab too, and the focus could not leave.
            button->setIcon(action->icon());
            button->setToolTip(action->toolTip());
            connect(button, &QToolButton::clicked, action, &QAction::trigger);
        } else {
            button->setDefaultAction(action);
        }
        layout->addWidget(button);
    }
    return bar;
}

void GraphActions::bake() {
    BakeDialog dialog(m_scene, *m_scene.itemOf(*m_scene.selection().blocks.begin()), &m_view);
    if (dialog.exec() == QDialog::Accepted) {
        Q_EMIT jobWanted(tr("Baking…"), tr("Cannot Bake"),
                         dialog.job([this](const QString& status) { Q_EMIT reported(status); }));
    }
}

} // namespace nacre
