// The files of shaders/ and resources/, which are built into the programs.
#pragma once

#include <string>
#include <vector>

namespace nacre {

/// `name` is such as "shaders/lib/frame.glsl". Throws Error if there is none.
std::string readResource(const std::string& name);

/// The sorted names of all resources under `folder`, at any depth.
std::vector<std::string> listResources(const std::string& folder);

} // namespace nacre
