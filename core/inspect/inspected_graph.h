// Adds a view's steps to a material's intermediate form. No export does this, so no pack pays for it.
#pragma once

#include "core/inspect/inspection.h"
#include "core/shadergen/shader_graph.h"

namespace nacre {

/// Makes the forward pass show the view with that id, hatched where the material has nothing to show. `id` may also be
/// what `probing` gives. One that is empty or unknown changes nothing.
void compileInspection(ShaderGraph& graph, std::string_view id, const Schema& schema);

/// Those that the probe always reads, and then the view `shown` if that is another with numbers to read.
std::vector<Inspection> probeReadings(std::string_view shown, const Schema& schema);

/// Asks for a forward pass that writes one of the `probeReadings` as plain numbers: that whose `switchOf` is set to 1.
/// Alpha is 1 where it does, and 0.5 where the material has nothing to read.
std::string probing(const std::string& shown);

/// A parameter of every such program, whatever it can read.
inline constexpr const char* probeMarker = "probe";
std::string switchOf(const Inspection& reading);

} // namespace nacre
