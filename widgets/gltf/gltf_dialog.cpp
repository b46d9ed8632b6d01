#include "widgets/gltf/gltf_dialog.h"

#include "core/bake/probe.h"
#include "core/base/files.h"
#include "core/mesh/mesh.h"
#include "widgets/controls/note.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace nacre {
namespace {

constexpr int smallestSide = 256;
constexpr int dialogWidth = 440;

void offerMeshes(QComboBox& chooser, const std::string& first) {
    for (const std::string_view name : builtInMeshNames()) {
        const QString id = toQt(std::string(name));
        const QString label = translated(TextSource::Meshes, std::string(name));
        chooser.addItem(id == "ball" ? GltfDialog::tr("Shader ball") : capitalised(label), id);
    }
    if (chooser.findData(toQt(first)) < 0) {
        chooser.addItem(toQt(fromUtf8(first).filename()), toQt(first));
    }
    chooser.setCurrentIndex(chooser.findData(toQt(first)));
}

} // namespace

GltfDialog::GltfDialog(GltfRequest request, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_mesh(new QComboBox(this)), m_size(new QComboBox(this)) {
    const Diagnostics losses = foreseeGltfLosses(m_request.project, m_request.material);
    setWindowTitle(tr("Export %1 as glTF").arg(toQt(m_request.material.stem())));
    m_mesh->setObjectName("mesh");
    m_mesh->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerMeshes(*m_mesh, m_request.mesh);
    m_size->setObjectName("size");
    m_size->addItem(tr("Automatic"));
    for (int side = smallestSide; side <= largestBakeSide; side *= 2) {
        m_size->addItem(tr("%1 × %1").arg(side), side);
    }
    QLabel* help = plainLabel(tr("For Unity, Unreal, Godot and Blender. Images keep their size. Nodes and patterns "
                                 "are baked: as tiles where they repeat, and otherwise for this mesh."),
                              "dim");
    help->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 14);
    form->setSpacing(10);
    form->addRow(tr("Mesh"), m_mesh);
    form->addRow(tr("Baked textures"), m_size);
    form->addRow(help);
    for (const Diagnostic& loss : losses) {
        auto* note = new Note(this);
        note->setContent({toQt(loss.message) + '.', Note::Tone::Warning});
        form->addRow(note);
    }
    form->addRow(buttons);
    setFixedSize(dialogWidth, form->totalHeightForWidth(dialogWidth));
}

GltfRequest GltfDialog::request() const {
    GltfRequest chosen = m_request;
    chosen.mesh = m_mesh->currentData().toString().toStdString();
    chosen.bakeSide = m_size->currentIndex() == 0 ? std::nullopt : std::optional(m_size->currentData().toInt());
    return chosen;
}

} // namespace nacre
