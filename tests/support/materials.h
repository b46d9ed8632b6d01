// Materials for tests: from text, at random, and their problems as text.
#pragma once

#include "core/material/project.h"
#include "tests/support/fixtures.h"

#include <random>

namespace nacre::test {

/// The text of a .nmat file, from the members of its "features" and "nodes".
std::string nmat(std::string_view features, std::string_view nodes = {});

/// One line for each.
QString describeAll(const Diagnostics& problems);

/// Gives the project in `scratch` a definition of its own. `name` is such as "features/tint".
void writeDefinition(const Scratch& scratch, const std::string& name, std::string_view json,
                     std::string_view glsl = {});

/// A whole number below `count`, the same with every standard library.
int pick(std::mt19937& random, std::size_t count);

/// A valid material of built-in features and up to `nodeLimit` nodes, whose textures all read `image`.
Material randomMaterial(std::mt19937& random, const Path& image, int nodeLimit);

} // namespace nacre::test
