// From a material to the intermediate form.
#pragma once

#include "core/shadergen/shader_graph.h"

namespace nacre {

/// `material` has its parents resolved. `features` are those to compile in. It never fails: whatever validation
/// objects to takes its default.
ShaderGraph lower(const Material& material, const FeatureSet& features, const Schema& schema);

/// With the switches as the artist left them. Features with dynamic switches are compiled in even when they are off.
ShaderGraph lower(const Material& material, const Schema& schema);

/// The features that `lower` compiles in when it is not told which.
FeatureSet compiledFeatures(const Material& material, const Schema& schema);

} // namespace nacre
