#include "widgets/features/transform_editor.h"

#include "widgets/features/constant_editor.h"
#include "widgets/theme/text.h"

#include <QGridLayout>
#include <QLabel>

namespace nacre {
namespace {

/// Tiling, offset and rotation.
using Parts = std::array<Constant, 3>;

Parts partsOf(const TextureInput& texture) {
    const auto [tiling, offset, rotationDegrees] = texture.transform.value_or(UvTransform());
    return {Constant(tiling.x, tiling.y), Constant(offset.x, offset.y), Constant(rotationDegrees)};
}

void changePart(const InputSite& site, std::size_t part, const ConstantChange& change, Gesture gesture) {
    const auto changeTexture = [&](TextureInput& texture) {
        Parts parts = partsOf(texture);
        change(parts[part]);
        texture.transform = UvTransform{parts[0].value, parts[1].value, parts[2].value.x};
    };
    site.editEach<TextureInput>(changeTexture, gesture);
}

} // namespace

TransformEditor::TransformEditor(const InputSite& site, int labelWidth) {
    const std::array<InputDefinition, 3> parts{
        {{.label = tr("Tiling").toStdString(), .type = ValueType::Vector2, .softRange = {0, 16}},
         {.label = tr("Offset").toStdString(), .type = ValueType::Vector2, .softRange = {-1, 1}},
         {.label = tr("Rotation").toStdString(), .softRange = {-180, 180}, .unit = "°"}}};
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->setColumnMinimumWidth(0, labelWidth);
    layout->setColumnStretch(1, 1);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        ConstantEditor* editor = m_editors.emplace_back(new ConstantEditor(site.document(), parts[part]));
        layout->addWidget(plainLabel(toQt(parts[part].label), "dim"), static_cast<int>(part), 0);
        layout->addWidget(editor, static_cast<int>(part), 1);
        connect(editor, &ConstantEditor::edited, this, std::bind_front(changePart, site, part));
        connect(editor, &ConstantEditor::resetWanted, this, [site, part](std::optional<int> component) {
            const auto reset = [&](Constant& value) {
                value.value[component.value_or(0)] = partsOf({})[part].value[component.value_or(0)];
            };
            changePart(site, part, reset, noGesture);
        });
    }
}

void TransformEditor::display(const std::vector<TextureInput>& textures) {
    for (std::size_t part = 0; part < m_editors.size(); ++part) {
        std::vector<Constant> values;
        std::ranges::transform(textures, std::back_inserter(values),
                               [part](const TextureInput& texture) { return partsOf(texture)[part]; });
        m_editors[part]->setConstants(values);
    }
}

} // namespace nacre
