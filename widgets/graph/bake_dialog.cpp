#include "widgets/graph/bake_dialog.h"

#include "core/bake/baked_file.h"
#include "core/base/files.h"
#include "core/material/graph.h"
#include "core/material/parameters.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace nacre {
namespace {

constexpr int smallestSide = 256;
constexpr int usualSide = 1024;

/// What a bake's job needs, by value.
struct Bake {
    std::shared_ptr<const Schema> schema;
    Path file;
    Material material;
    Wire output;
    int side = usualSide;
    bool replaces = false;
    std::string name;
};

/// The artist may have gone on working while the bake ran.
bool isStillCurrent(const Bake& bake, const Probe& probe, const Document& document) {
    return document.current().file == bake.file && document.current().resolved.nodes.contains(bake.output.node) &&
           Probe(document.current().resolved, document.schema(), bake.file, bake.output).fingerprint() ==
               probe.fingerprint();
}

void replaceByBake(GraphScene& scene, const Wire& output, ValueType type, const Path& image) {
    const QRectF old = scene.itemOf({DefinitionKind::Node, output.node})->box();
    scene.editAndMakeRoom(BakeDialog::tr("Use Bake"), [&](MaterialEditor& editor) {
        const glm::dvec2 below = toStored(old.bottomLeft() + QPointF(0, 16));
        return GraphSelection{{{DefinitionKind::Node, useBake(editor, output, type, image, below)}}};
    });
}

} // namespace

BakeDialog::BakeDialog(GraphScene& scene, const BlockItem& item, QWidget* parent)
    : QDialog(parent), m_scene(scene), m_node(item.block().id), m_definition(*item.definition()),
      m_output(new QComboBox), m_size(new QComboBox),
      m_replace(new QCheckBox(tr("Use the image in place of the nodes"))), m_note(plainLabel({}, "dim")) {
    setWindowTitle(tr("Bake %1").arg(item.title()));
    for (const OutputDefinition& output : m_definition.outputs) {
        m_output->addItem(translated(m_definition, output.label));
    }
    for (int side = smallestSide; side <= largestBakeSide; side *= 2) {
        m_size->addItem(tr("%1 × %1").arg(side));
        m_size->setCurrentIndex(side == usualSide ? m_size->count() - 1 : m_size->currentIndex());
    }
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setFixedSize(340, 4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Bake"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 14);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("Output"), m_output);
    form->addRow(tr("Size"), m_size);
    form->addRow(m_replace);
    form->addRow(m_note);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_output, &QComboBox::currentIndexChanged, this, &BakeDialog::explain);
    explain();
}

Wire BakeDialog::output() const {
    return {m_node, m_definition.outputs[m_output->currentIndex()].id};
}

void BakeDialog::explain() {
    std::optional<std::string> obstacle;
    try {
        obstacle = Probe(m_scene.material(), m_scene.document().schema(), {}, output()).obstacleToBaking();
    } catch (const Error& error) {
        obstacle = error.diagnostic().message;
    }
    m_replace->setEnabled(!obstacle);
    const QString frozen = obstacle ? QString() : whatWouldFreeze();
    m_replace->setChecked(!obstacle && frozen.isEmpty());
    m_note->setText(obstacle ? tr("An image cannot stand in for this output: %1.").arg(toQt(*obstacle))
                    : !frozen.isEmpty()
                        ? tr("With the image in their place, %1 would no longer change it.").arg(frozen)
                        : tr("The image holds one UV square, and goes into the textures folder beside the material. "
                             "The old nodes stay in the graph, and no longer ship."));
}

QString BakeDialog::whatWouldFreeze() const {
    const std::vector<std::string> order = walkUpstream(m_scene.material(), {m_node}).order;
    const std::set upstream(order.begin(), order.end());
    for (const NamedParameter& parameter : parametersOf(m_scene.material(), m_scene.document().schema())) {
        if (upstream.contains(parameter.address.block.id)) {
            return tr("the parameter %1").arg(toQt(parameter.name));
        }
    }
    const std::optional<QString> instance = m_scene.instanceThatUses(upstream);
    return instance ? tr("the instance %1").arg(*instance) : QString();
}

Job BakeDialog::job(std::function<void(const QString&)> report) const {
    const Document& document = m_scene.document();
    const Bake bake{document.project().schema,
                    document.current().file,
                    m_scene.material(),
                    output(),
                    smallestSide << m_size->currentIndex(),
                    m_replace->isChecked(),
                    toUtf8(document.current().file.stem()) + '-' + m_definition.id + '-' + output().output};
    return [&scene = m_scene, bake, report = std::move(report)]() -> Delivery {
        const Probe probe(bake.material, *bake.schema, bake.file, bake.output);
        const ProbeImage image = Prober().draw(probe, bake.side);
        const Path file =
            freePath(bake.file.parent_path() / "textures" / fromUtf8(bake.name), needsFloats(image) ? ".exr" : ".png");
        saveBake(image, file);
        return [&scene, bake, report, probe, file] {
            const bool replaces = bake.replaces && isStillCurrent(bake, probe, scene.document());
            if (replaces) {
                replaceByBake(scene, bake.output, probe.type, file);
            }
            report((replaces == bake.replaces ? tr("Baked %1")
                                              : tr("Baked %1. The nodes have changed since, so they stay in use."))
                       .arg(toQt(file.filename())));
        };
    };
}

} // namespace nacre
