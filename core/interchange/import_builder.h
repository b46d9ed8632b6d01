// What the importers share: filling an Import, and the inputs of its materials.
#pragma once

#include "core/interchange/file_names.h"
#include "core/interchange/import.h"

namespace nacre {

class ImportBuilder {
public:
    /// The name is made safe and unique.
    void add(const std::string& name, Material material);

    /// Returns the image's made-up path. It lies inside the `model` file, where no real file can.
    Path embed(const Path& model, const std::string& name, const std::string& extension, ByteView bytes);

    void note(const Path& file, std::string message, std::string place = {});

    Import finish() { return std::move(m_import); }

private:
    Import m_import;
    UniqueNames m_materialNames;
    UniqueNames m_imageNames;
    std::set<std::string> m_noted;
};

/// A note for each image that is left out, and for each guess that a name does not settle.
void noteGuesses(const TextureSet& set, ImportBuilder& builder);

/// The texture times `factor`, or `factor` alone.
Input scaled(std::optional<TextureInput> texture, const Constant& factor, std::optional<Channel> channel = {});

/// Routes the surface's colour, and its opacity if it has one, through a multiplication by the vertex colour.
void multiplyByVertexColor(Material& material);

/// Of features and nodes alike.
std::vector<TextureInput*> editableTextures(Material& material);

} // namespace nacre
