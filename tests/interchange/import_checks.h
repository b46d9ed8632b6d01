// Imports as short texts that a test can compare, and the checks that every import must pass.
#pragma once

#include "core/interchange/import.h"
#include "core/material/inputs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <fmt/format.h>

namespace nacre::test {

inline QString notesOf(const Import& import) {
    return describeAll(import.notes);
}

/// Throws unless the input is there and is a `Value`.
template <typename Value>
const Value& inputOf(const Material& material, const std::string& feature, const std::string& input) {
    return std::get<Value>(material.features.at(feature).inputs.at(input));
}

/// Such as "normal.map=a_n.png(flipped) surface.roughness=a_orm.png:g", in alphabetical order.
inline QString texturesIn(const Material& material) {
    QStringList parts;
    for (const auto& [id, feature] : material.features) {
        for (const auto& [name, input] : feature.inputs) {
            if (const auto* texture = std::get_if<TextureInput>(&input)) {
                const std::string channel =
                    texture->channel ? std::string{':', "rgba"[static_cast<int>(*texture->channel)]} : "";
                parts += QString::fromStdString(
                    fmt::format("{}.{}={}{}{}{}", id, name, toUtf8(texture->file.filename()), channel,
                                texture->invert ? "(inverted)" : "", texture->flipGreen ? "(flipped)" : ""));
            }
        }
    }
    return parts.join(' ');
}

/// Every feature, node and input exists, and every value is one that its input takes.
inline void verifyFitsSchema(const Import& import) {
    for (const ImportedMaterial& imported : import.materials) {
        forEachBlock(imported.material, [&](const BlockId& id, const Block& block) {
            const Definition* definition = definitionOf(imported.material, id, *Schema::builtIn());
            QVERIFY2(definition != nullptr, id.id.c_str());
            for (const auto& [name, input] : block.inputs) {
                const auto known = std::ranges::find(definition->inputs, name, &InputDefinition::id);
                QVERIFY2(known != definition->inputs.end(), name.c_str());
                QCOMPARE(misfit(input, *known).value_or(""), "");
            }
        });
    }
}

} // namespace nacre::test
