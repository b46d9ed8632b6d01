// The one input that the document's tests edit and read.
#pragma once

#include "core/document/document.h"
#include "tests/support/material_texts.h"

namespace nacre::test {

inline InputAddress roughness() {
    return {{DefinitionKind::Feature, "surface"}, "roughness"};
}

inline void setRoughness(Document& document, double value, Gesture gesture = noGesture) {
    document.edit("Roughness", [&](MaterialEditor& editor) { editor.setInput(roughness(), Constant(value)); }, gesture);
}

inline double roughnessOf(const Material& material) {
    return std::get<Constant>(*material.find(roughness())).value.x;
}

} // namespace nacre::test
