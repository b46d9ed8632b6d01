// Finds the images of a model in any format but glTF. They often keep the paths of their author's machine.
#pragma once

#include "core/interchange/import_builder.h"
#include "core/interchange/texture_names.h"
#include "core/mesh/foreign_model.h"

namespace nacre {

/// A path as a model gives it, which may be from Windows.
Path withForwardSlashes(std::string name);

class ModelImages {
public:
    ModelImages(const ForeignModel& source, const Path& model, const NamingRules& rules, ImportBuilder& builder);

    /// An embedded image or a file. One that is missing gets a note.
    std::optional<Path> locate(const ForeignTexture& texture);

    /// Of a normal map that was located: by its name, or else by its pixels, with a note.
    bool isGreenDown(const Path& image);

    /// The set near the model that is named after one of its materials. Its normal map may await its pixels.
    std::optional<TextureSet> setNamedAfter(const std::string& material);
    /// The same for the set whose name an image bears.
    std::optional<TextureSet> setOf(const Path& image);

private:
    std::optional<Path> embed(const ForeignImage& image, const Path& named);
    std::optional<Path> findFile(const Path& named);
    std::optional<TextureSet> findSet(const std::string& key);
    Handedness judge(const Path& image, Handedness guess) const;
    /// Beside the model, and in plain folders such as "textures" beside it or beside its folder.
    const std::vector<NamedImage>& nearby();

    const ForeignModel& m_source;
    const Path& m_model;
    const NamingRules& m_rules;
    ImportBuilder& m_builder;
    std::map<std::string, std::optional<Path>> m_located;
    std::map<Path, const ForeignImage*> m_embedded;
    std::map<Path, bool> m_greenDown;
    std::optional<std::vector<NamedImage>> m_nearby;
};

} // namespace nacre
