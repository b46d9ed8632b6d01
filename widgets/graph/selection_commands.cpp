#include "widgets/graph/selection_commands.h"

#include "core/graph/grouping.h"
#include "core/material/subgraph.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>

namespace nacre {
namespace {

/// Of the subgraph whose first output is among the nodes; else empty.
QString labelOfExpanded(const GraphSelection& selection, const Schema& schema) {
    for (const Definition& node : schema.all(DefinitionKind::Node)) {
        if (node.subgraph &&
            selection.blocks.contains({DefinitionKind::Node, portNodeId(node, node.outputs.front().id, true)})) {
            return toQt(node.label);
        }
    }
    return {};
}

} // namespace

void SelectionCommands::selectAll() {
    GraphSelection all;
    for (const BlockItem* item : m_scene.blocks()) {
        all.blocks.insert(item->block());
    }
    for (const auto& [id, frame] : m_scene.frames()) {
        all.frames.insert(id);
    }
    m_scene.select(all);
}

bool SelectionCommands::holdsInherited(const GraphSelection& selection) const {
    const Material& inherited = m_scene.document().current().inherited;
    return std::ranges::any_of(selection.nodes(),
                               [&](const std::string& id) { return inherited.nodes.contains(id); }) ||
           std::ranges::any_of(selection.frames, [&](const std::string& id) { return inherited.frames.contains(id); });
}

void SelectionCommands::remove(QWidget& window) {
    removeAll(window, m_scene.selection(), tr("Delete"));
}

bool SelectionCommands::takeFromInstances(QWidget& window, const std::set<std::string>& nodes, const QString& label,
                                          Gesture gesture) {
    Document& document = m_scene.document();
    const Project& project = document.project();
    const std::vector<Path> instances = m_scene.instancesThatUse(nodes);
    if (instances.empty()) {
        return true;
    }
    const QString first = toQt(project.nameOf(instances.front()));
    const QString question =
        instances.size() == 1
            ? tr("The instance %1 changes these nodes or is wired to them, and would lose that. Remove them?")
                  .arg(first)
            : tr("%1 instances, such as %2, change these nodes or are wired to them, and would lose that. Remove them?")
                  .arg(QString::number(instances.size()), first);
    bool isOutdated = false;
    const QObject listener;
    QObject::connect(&m_scene, &GraphScene::synchronized, &listener, [&] { isOutdated = true; });
    if (ask(window, label, question, QMessageBox::Yes) != QMessageBox::Yes || isOutdated) {
        return false;
    }
    const Path parent = document.current().file;
    const auto forget = [&](const Path& instance, MaterialEditor& editor) {
        // A node that was given a type further down stands without the parent's.
        std::set<std::string> gone = nodes;
        const std::vector<Path> ancestry = project.ancestry(instance);
        for (const Path& link : std::span(ancestry.begin(), std::ranges::find(ancestry, parent))) {
            for (const auto& [id, node] : project.own(link).nodes) {
                if (!node.type.empty()) {
                    gone.erase(id);
                }
            }
        }
        editor.forgetNodes(gone);
    };
    document.editTogether(label, instances, forget, gesture);
    return true;
}

void SelectionCommands::removeAll(QWidget& window, const GraphSelection& selection, const QString& label) {
    if (holdsInherited(selection)) {
        Q_EMIT m_scene.refused(tr("What comes from the parent material stays. Mute it, or pull its wires off."));
    } else if (const auto only = m_scene.selectedBlock();
               only && only->kind == DefinitionKind::Feature && !m_scene.itemOf(*only)->switchArea()) {
        Q_EMIT m_scene.refused(tr("Every material has that feature."));
    }
    std::set<std::string> nodes = selection.nodes();
    std::erase_if(nodes,
                  [&](const std::string& id) { return m_scene.document().current().inherited.nodes.contains(id); });
    const Gesture gesture = newGesture();
    if (!takeFromInstances(window, nodes, label, gesture)) {
        return;
    }
    const auto removeSelected = [&](MaterialEditor& editor) {
        removeAndRejoin(editor, nodes);
        for (const BlockId& block : selection.blocks) {
            if (m_scene.itemOf(block)->switchArea()) {
                editor.setEnabled(block.id, false);
            }
        }
        for (const std::string& frame : selection.frames) {
            editor.removeFrame(frame);
        }
    };
    m_scene.editInPlace(label, removeSelected, gesture);
}

void SelectionCommands::copy() {
    const Material clip = clipOf(m_scene.placedMaterial(), m_scene.selectionWithContents());
    QGuiApplication::clipboard()->setText(toQt(formatClip(clip)));
}

void SelectionCommands::cut(QWidget& window) {
    copy();
    removeAll(window, m_scene.selectionWithContents(), tr("Cut"));
}

void SelectionCommands::paste(const QPointF& position) {
    Material clip;
    try {
        clip = parseClip(QGuiApplication::clipboard()->text().toStdString());
    } catch (const Error& error) {
        Q_EMIT m_scene.refused(tr("The clipboard holds no nodes: %1").arg(toQt(error.diagnostic().message)));
        return;
    }
    // Nodes that come with their features keep their places beside the features, below any others.
    const double below = m_scene.material().nodes.empty() ? cornerOf(clip).y : m_scene.bounds().bottom() + 40;
    insert(tr("Paste"), clip,
           (clip.features.empty() ? toStored(position) : toStored({cornerOf(clip).x, below})) - cornerOf(clip));
}

void SelectionCommands::duplicate() {
    constexpr glm::dvec2 aside(32, 32);
    Material clip = clipOf(m_scene.placedMaterial(), m_scene.selectionWithContents());
    clip.features.clear();
    insert(tr("Duplicate"), clip, aside);
}

void SelectionCommands::insert(const QString& label, const Material& clip, const glm::dvec2& offset) {
    GraphSelection inserted;
    m_scene.editInPlace(label,
                        [&](MaterialEditor& editor) { inserted = nacre::paste(editor, clip, offset).selection; });
    m_scene.select(inserted);
}

void SelectionCommands::toggleMuted() {
    const std::set<std::string> nodes = m_scene.selection().nodes();
    const bool mute =
        std::ranges::any_of(nodes, [&](const std::string& id) { return !m_scene.material().nodes.at(id).isMuted(); });
    m_scene.editInPlace(mute ? tr("Mute") : tr("Unmute"), [&](MaterialEditor& editor) {
        for (const std::string& id : nodes) {
            editor.setMuted(id, mute);
        }
    });
}

void SelectionCommands::align(Alignment alignment) {
    std::vector<BlockItem*> items;
    std::ranges::copy_if(m_scene.blocks(), std::back_inserter(items), &BlockItem::isSelected);
    m_scene.editInPlace(tr("Align"), [&](MaterialEditor& editor) {
        for (const auto& [block, place] : alignBoxes(items, alignment)) {
            editor.move(block, toStored(place));
        }
    });
}

void SelectionCommands::layOut() {
    Places fixed;
    const bool isPartial = m_scene.selection().blocks.size() > 1;
    for (const BlockItem* item : m_scene.blocks()) {
        if (isPartial && !item->isSelected()) {
            fixed[item->block()] = item->pos();
        }
    }
    Places places = layOutGraph(m_scene.material(), m_scene.blocks(), fixed);
    const std::map<std::string, GraphFrame> frames = carryFrames(places);
    m_scene.editInPlace(tr("Lay Out"), [&](MaterialEditor& editor) {
        for (const auto& [block, place] : places) {
            if (block.kind == DefinitionKind::Node || place != m_scene.itemOf(block)->pos()) {
                editor.move(block, toStored(place));
            }
        }
        for (const auto& [id, frame] : frames) {
            editor.setFrame(id, frame);
        }
    });
}

std::map<std::string, GraphFrame> SelectionCommands::carryFrames(Places& places) const {
    const auto holds = [](const FrameItem& frame, const BlockItem* item) {
        return frame.box().contains(item->box().center());
    };
    const auto areaOf = [](const GraphFrame& frame) {
        return QRectF(frame.position.x, frame.position.y, frame.size.x, frame.size.y);
    };
    std::map<std::string, GraphFrame> frames;
    for (const auto& [id, frame] : m_scene.frames()) {
        QRectF before;
        QRectF after;
        std::vector<QRectF> outside;
        for (const BlockItem* item : m_scene.blocks()) {
            const QRectF placed = item->boundingRect().translated(places.at(item->block()));
            if (holds(*frame, item)) {
                before |= item->sceneBoundingRect();
                after |= placed;
            } else {
                outside.push_back(placed);
            }
        }
        if (after == before) {
            continue;
        }
        for (const auto& [other, fitted] : frames) {
            outside.push_back(m_scene.frameOf(other)->box().intersects(frame->box()) ? QRectF() : areaOf(fitted));
        }
        GraphFrame& fitted = frames[id] = m_frames.fitted(frame->frame(), after);
        const QPointF way = wayClear(areaOf(fitted), outside);
        fitted.position += toStored(way);
        for (const BlockItem* item : m_scene.blocks()) {
            places.at(item->block()) += holds(*frame, item) ? way : QPointF();
        }
    }
    return frames;
}

void SelectionCommands::group(QWidget& window) {
    const GraphSelection selection{m_scene.selectionWithContents().blocks};
    if (holdsInherited(selection)) {
        Q_EMIT m_scene.refused(tr("Nodes of the parent material are saved from there."));
        return;
    }
    const QString title = tr("Save as Node");
    const QString name =
        QInputDialog::getText(&window, title, tr("Name the new node. Any material in the project can use it."),
                              QLineEdit::Normal, labelOfExpanded(selection, m_scene.document().schema()))
            .simplified();
    if (name.isEmpty()) {
        return;
    }
    Document& document = m_scene.document();
    try {
        const Grouping grouping = planGroup(m_scene.placedMaterial(), document.schema(),
                                            m_scene.selectionWithContents().nodes(), name.toStdString());
        if (const std::optional<QString> instance = m_scene.instanceThatUses(grouping.absorbed)) {
            Q_EMIT m_scene.refused(
                tr("The instance %1 changes these nodes. Let it change a parameter instead.").arg(*instance));
            return;
        }
        const Path file = nodeFile(document.project().folder, grouping.definition.id);
        QString text = tr("Replace %1? Every material that uses it changes too.").arg(toQt(file.filename()));
        for (const std::string& port : grouping.lostPorts) {
            text += '\n' + tr("It loses %1, and a material that uses that will have an error.").arg(toQt(port));
        }
        QMessageBox question(QMessageBox::NoIcon, title, text, QMessageBox::Yes | QMessageBox::Cancel, &window);
        question.setTextFormat(Qt::PlainText);
        if (std::error_code absent; std::filesystem::exists(file, absent) && question.exec() != QMessageBox::Yes) {
            return;
        }
        saveSubgraph(grouping.definition, document.project().folder);
        document.reloadDefinitions();
        BlockId added{DefinitionKind::Node};
        m_scene.editInPlace(title, [&](MaterialEditor& editor) { added.id = applyGroup(editor, grouping); });
        m_scene.select({{added}});
    } catch (const Error& error) {
        showError(&window, tr("Cannot Save the Node"), error.diagnostic());
    }
}

const BlockItem* SelectionCommands::selectedSubgraph() const {
    const std::optional<BlockId> block = m_scene.selectedBlock();
    const BlockItem* item = block ? m_scene.itemOf(*block) : nullptr;
    return item != nullptr && item->definition() != nullptr && item->definition()->subgraph ? item : nullptr;
}

void SelectionCommands::ungroup() {
    const BlockItem* item = selectedSubgraph();
    if (holdsInherited(m_scene.selection())) {
        Q_EMIT m_scene.refused(tr("Nodes of the parent material are expanded there."));
        return;
    }
    if (const std::optional<QString> instance = m_scene.instanceThatUses({item->block().id})) {
        Q_EMIT m_scene.refused(tr("The instance %1 changes this node, and would lose that.").arg(*instance));
        return;
    }
    m_scene.editAndMakeRoom(tr("Expand %1").arg(item->title()), [&](MaterialEditor& editor) {
        editor.move(item->block(), toStored(item->pos()));
        return nacre::ungroup(editor, item->block().id);
    });
}

} // namespace nacre
