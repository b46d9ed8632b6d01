#include "widgets/graph/wire_menu.h"

#include "widgets/theme/text.h"

#include <QGraphicsView>
#include <QMenu>

namespace nacre {
namespace {

/// From a port to where a node that is added for it stands.
constexpr QPointF newNodeStep(56, 0);

bool isOpenInput(const BlockItem::Port& port) {
    return !port.isOutput && port.takesWires;
}

/// A large graph has too many pairs of ports to list them all beforehand.
void addLazyMenu(QMenu& menu, const QString& title, const std::function<void(QMenu&)>& fill) {
    QMenu* part = menu.addMenu(plainMenuText(title));
    part->setToolTipsVisible(true);
    QObject::connect(part, &QMenu::aboutToShow, part, [part, fill] { fill(*part); }, Qt::SingleShotConnection);
}

} // namespace

QMenu& WireMenu::makeMenu() {
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    QObject::connect(&m_scene, &GraphScene::synchronized, menu, &QWidget::close);
    QObject::connect(menu, &QMenu::aboutToHide, &m_scene, [this] { m_scene.redrawWires(); });
    return *menu;
}

void WireMenu::popUp(QMenu& menu, const QPointF& position) {
    menu.popup(m_view.viewport()->mapToGlobal(m_view.mapFromScene(position)));
}

void WireMenu::popUpFor(const BlockItem& item) {
    if (std::ranges::none_of(item.ports(), &Port::takesWires)) {
        Q_EMIT m_scene.refused(tr("%1 takes no wires.").arg(item.title()));
        return;
    }
    QMenu& menu = makeMenu();
    for (const Port& port : item.ports()) {
        if (port.isOutput) {
            addLazyMenu(menu, tr("Lead %1 To").arg(port.label.isEmpty() ? item.title() : port.label),
                        [this, &item, port](QMenu& part) { addTargets(part, item, port); });
        }
    }
    menu.addSeparator();
    for (const Port& port : item.ports()) {
        if (isOpenInput(port)) {
            addLazyMenu(menu, tr("Feed %1 From").arg(port.label),
                        [this, &item, port](QMenu& part) { addSources(part, item, port); });
        }
    }
    popUp(menu, item.box().bottomLeft());
}

void WireMenu::popUpInputs(const LooseEnd& end, const BlockItem& item, const QPointF& position) {
    QMenu& menu = makeMenu();
    addInputs(menu, end, item);
    popUp(menu, position);
}

void WireMenu::addTargets(QMenu& menu, const BlockItem& item, const Port& output) {
    const LooseEnd end{Wire{item.block().id, output.id}, {}, output.type};
    menu.addAction(tr("New Node…"),
                   [this, end, place = item.portPosition(output) + newNodeStep] { m_adder.searchFor(end, place); });
    menu.addSeparator();
    for (const BlockItem* target : m_scene.blocks()) {
        if (target != &item && std::ranges::any_of(target->ports(), isOpenInput)) {
            addLazyMenu(menu, nameOf(*target), [this, end, target](QMenu& part) { addInputs(part, end, *target); });
        }
    }
}

void WireMenu::addInputs(QMenu& menu, const LooseEnd& end, const BlockItem& item) {
    for (const Port& port : item.ports()) {
        if (isOpenInput(port) && end.source) {
            addLink(menu, port.label, {*end.source, {item.block(), port.id}}, end);
        }
    }
}

void WireMenu::addSources(QMenu& menu, const BlockItem& item, const Port& input) {
    const InputAddress target{item.block(), input.id};
    const LooseEnd end{{}, target, item.definition()->findInput(input.id)->type};
    menu.addAction(tr("New Node…"),
                   [this, end, place = item.portPosition(input) - newNodeStep] { m_adder.searchFor(end, place); });
    if (input.wire() != nullptr) {
        menu.addAction(tr("Remove Wire"), [this, target] { m_scene.removeWire(target); });
    }
    menu.addSeparator();
    for (const BlockItem* source : m_scene.blocks()) {
        const QString name = nameOf(*source);
        for (const Port& port : source->ports()) {
            if (port.isOutput && source != &item) {
                addLink(menu, source->definition()->outputs.size() > 1 ? name + " · " + port.label : name,
                        {Wire{source->block().id, port.id}, target}, {.type = port.type});
            }
        }
    }
}

void WireMenu::addLink(QMenu& menu, const QString& text, const Link& link, const LooseEnd& end) {
    const LinkVerdict verdict = judgeLink(m_scene.material(), m_scene.document().schema(), link, end.type);
    QAction* action = menu.addAction(plainMenuText(text), [this, link, end] { m_scene.lay(link, end.takenFrom); });
    action->setEnabled(verdict.allowed);
    action->setToolTip(verdict.note.empty() ? QString() : plainToolTip(toQt(verdict.note)));

    // The wire that it would lay shows which of several alike boxes is meant.
    const BlockItem& source = *m_scene.itemOf({DefinitionKind::Node, link.source.node});
    const BlockItem& target = *m_scene.itemOf(link.target.block);
    const QPolygonF ends{source.portPosition(*source.findPort(link.source.output, true)),
                         target.portPosition(*target.findPort(link.target.input, false))};
    QObject::connect(action, &QAction::hovered, &m_scene, [this, ends, end] {
        m_scene.redrawWires({.loose = DrawnWire{{}, {ends}, end.type, end.type, true}, .hidden = end.takenFrom});
    });
}

QString WireMenu::nameOf(const BlockItem& item) const {
    return std::ranges::count(m_scene.blocks(), item.title(), &BlockItem::title) > 1
               ? tr("%1 (%2)").arg(item.title(), toQt(item.block().id))
               : item.title();
}

} // namespace nacre
