#include "widgets/features/input_site.h"

#include "core/interchange/import.h"
#include "widgets/theme/text.h"

#include <QFileDialog>

namespace nacre {
namespace {

/// How the importer would use `file` on this input, where its name or its pixels tell.
std::optional<TextureInput> importersGuess(const Path& file, const InputAddress& address) {
    try {
        const Import import = importTextureFiles(std::span(&file, 1));
        const Input* guess = import.materials.front().material.find(address);
        const auto* texture = std::get_if<TextureInput>(guess);
        return texture == nullptr ? std::nullopt : std::optional(*texture);
    } catch (const Error&) {
        // A file that cannot be read is reported by the preview.
        return std::nullopt;
    }
}

} // namespace

QString InputSite::label() const {
    return toQt(m_definition->label);
}

Input InputSite::value() const {
    return effectiveInput(m_document->current().resolved.find(m_address.block), *m_definition);
}

bool InputSite::isOwn() const {
    return m_document->current().own.find(m_address) != nullptr;
}

void InputSite::set(Input input, Gesture gesture) const {
    m_document->edit(
        tr("Change %1").arg(label()), [&](MaterialEditor& editor) { editor.setInput(m_address, std::move(input)); },
        gesture);
}

void InputSite::editTexture(const std::function<void(TextureInput&)>& change, Gesture gesture) const {
    Input input = value();
    if (auto* texture = std::get_if<TextureInput>(&input)) {
        change(*texture);
        set(std::move(input), gesture);
    }
}

void InputSite::setImage(const Path& file) const {
    const Input input = value();
    const auto* previous = std::get_if<TextureInput>(&input);
    TextureInput texture = previous == nullptr ? TextureInput{} : *previous;
    texture.file = file;
    if (const std::optional<TextureInput> guess = importersGuess(file, m_address)) {
        texture.channel = guess->channel;
        texture.invert = guess->invert;
        texture.flipGreen = guess->flipGreen;
    }
    set(texture);
}

void InputSite::browseForImage(QWidget* parent) const {
    const Input input = value();
    const auto* texture = std::get_if<TextureInput>(&input);
    const Path start = texture == nullptr ? m_document->project().folder : texture->file;
    const QString chosen =
        QFileDialog::getOpenFileName(parent, tr("Texture for %1").arg(label()), toQt(start),
                                     tr("Images (*.png *.jpg *.jpeg *.tga *.tif *.tiff *.webp *.bmp *.exr *.hdr)"));
    if (!chosen.isEmpty()) {
        setImage(toPath(chosen));
    }
}

std::string InputSite::feedFromNewNode(const Definition& type) const {
    const auto sameType = std::ranges::find(type.outputs, m_definition->type, &OutputDefinition::type);
    const OutputDefinition& output = sameType == type.outputs.end() ? type.outputs.front() : *sameType;
    const Input previous = value();
    std::string id;
    m_document->edit(tr("Add %1").arg(toQt(type.label)), [&](MaterialEditor& editor) {
        id = editor.addNode(type.id, std::nullopt);
        // What fed the input now feeds the new node, if it has a place for it.
        const auto carrier = std::ranges::find(type.inputs, ValueType::Any, &InputDefinition::type);
        if (carrier != type.inputs.end() && m_definition->type < ValueType::Normal) {
            Input carried = previous;
            if (auto* texture = std::get_if<TextureInput>(&carried);
                texture && m_definition->type == ValueType::Number) {
                texture->channel = texture->channel.value_or(Channel::Red);
            }
            editor.setInput({{DefinitionKind::Node, id}, carrier->id}, std::move(carried));
        }
        editor.setInput(m_address, Wire{id, output.id});
    });
    return id;
}

void InputSite::disconnect() const {
    m_document->edit(tr("Clear %1").arg(label()), [&](MaterialEditor& editor) { editor.disconnect(m_address); });
}

void InputSite::revert() const {
    m_document->edit(tr("Reset %1").arg(label()), [&](MaterialEditor& editor) { editor.revertInput(m_address); });
}

} // namespace nacre
