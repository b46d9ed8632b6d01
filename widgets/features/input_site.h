// One input of the current material, as the panel's controls read and edit it.
#pragma once

#include "core/document/document.h"

#include <QCoreApplication>

namespace nacre {

/// It holds no value: all is read from the document when it is asked for.
class InputSite {
    Q_DECLARE_TR_FUNCTIONS(InputSite)

public:
    InputSite(Document& document, const BlockId& block, const InputDefinition& definition)
        : m_document(&document), m_address{block, definition.id}, m_definition(&definition) {}

    Document& document() const { return *m_document; }
    const InputAddress& address() const { return m_address; }
    const InputDefinition& definition() const { return *m_definition; }
    QString label() const;

    Input value() const;
    /// Whether this material gives the input itself, as opposed to inheriting it or leaving the default.
    bool isOwn() const;

    void set(Input input, Gesture gesture = noGesture) const;
    /// Does nothing unless the input is a texture.
    void editTexture(const std::function<void(TextureInput&)>& change, Gesture gesture = noGesture) const;
    /// Keeps the settings of a texture that is there. A normal map's green and a packed map's channel are guessed.
    void setImage(const Path& file) const;
    void browseForImage(QWidget* parent) const;
    /// Wires a new node of that type to the input, and returns its id.
    std::string feedFromNewNode(const Definition& type) const;
    void disconnect() const;
    void revert() const;

private:
    Document* m_document;
    InputAddress m_address;
    const InputDefinition* m_definition;
};

} // namespace nacre
