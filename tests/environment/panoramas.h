// Panoramas to prefilter, in memory and in files.
#pragma once

#include "core/texture/image.h"

#include <functional>

namespace nacre::test {

/// Hard-edged lamps of several colours and sizes on a dark gradient.
Image lamps(int width, unsigned seed);

/// From RGBA floats.
void writeRadiancePanorama(const Path& path, const Image& panorama);

/// In half floats, a row at a time.
void writeDwabPanorama(const Path& path, int width, const std::function<glm::vec3(int x, int y)>& radiance);

} // namespace nacre::test
