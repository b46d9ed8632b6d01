// Holds the values and the images of one material's surface against the ranges of real materials.
#pragma once

#include "core/review/image_samples.h"
#include "core/review/pbr_ranges.h"

namespace nacre {

/// What only a shader can work out, such as a wire, is left to the heat map.
class SurfaceReview {
public:
    /// `material` has its parents resolved.
    SurfaceReview(const Material& material, const Schema& schema, PbrCheck check);

    /// Those whose samples `warnings` wants.
    std::vector<Path> images() const;
    /// One for each fault that more than a trace of the surface has. They name no file.
    Diagnostics warnings(const ImageSamples& samples) const;

private:
    /// For each fault, the share of what is visible that has it.
    std::map<PbrFault, double> measure(const ImageSamples& samples, const PbrRanges& ranges) const;

    std::optional<PbrRanges> m_ranges;
    double m_toleratedShare;
    SurfaceInputs m_surface;
    std::optional<SurfaceInput> m_opacity; ///< Where it is a texture that lies as the surface's do.
};

} // namespace nacre
