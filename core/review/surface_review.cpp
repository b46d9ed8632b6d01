#include "core/review/surface_review.h"

#include "core/convert/deviation.h"
#include "core/convert/input_texels.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Every scan has dark cracks, and every metal mask has soft edges.
constexpr double lenientShare = 0.05;
constexpr double strictShare = 0.01;

bool liesAlike(const SurfaceInput& first, const SurfaceInput& second) {
    return first.texture() == nullptr || second.texture() == nullptr || coincide(*first.texture(), *second.texture());
}

/// On a square of that side. Empty where they are not known.
std::vector<glm::vec3> valuesOf(const SurfaceInput& input, const ImageSamples& samples, int side) {
    const Image* sample = input.texture() == nullptr ? nullptr : samples.find(input.texture()->file);
    if (sample == nullptr && !std::holds_alternative<Constant>(input.value)) {
        return {};
    }
    const InputTexels texels(input, sample);
    std::vector<glm::vec3> values(static_cast<std::size_t>(side) * side);
    for (int y = 0; y < side; ++y) {
        texels.read(y, side, std::span(values).subspan(y * side, side));
    }
    return values;
}

} // namespace

SurfaceReview::SurfaceReview(const Material& material, const Schema& schema, PbrCheck check)
    : m_ranges(pbrRangesOf(material, schema, check)),
      m_toleratedShare(check == PbrCheck::Strict ? strictShare : lenientShare), m_surface(surfaceInputs(material)) {
    const auto recolors = [&](const Definition& feature) {
        return feature.recolors && isAtWork(material, schema, feature.id);
    };
    if (std::ranges::any_of(schema.features(), recolors)) {
        m_surface.color.value = Wire();
    }
    const BlockId alpha{DefinitionKind::Feature, "alpha"};
    const InputDefinition* definition =
        isAtWork(material, schema, alpha.id) ? schema.find(alpha.kind, alpha.id)->findInput("opacity") : nullptr;
    if (definition != nullptr) {
        const SurfaceInput opacity{definition, effectiveInput(material.find(alpha), *definition)};
        if (opacity.texture() != nullptr && liesAlike(opacity, m_surface.color) &&
            liesAlike(opacity, m_surface.reflection)) {
            m_opacity = opacity;
        }
    }
}

std::vector<Path> SurfaceReview::images() const {
    std::vector<Path> files;
    for (const SurfaceInput* input : {&m_surface.color, &m_surface.reflection}) {
        if (m_ranges && input->texture() != nullptr) {
            files.push_back(input->texture()->file);
        }
    }
    if (m_opacity && !files.empty()) {
        files.push_back(m_opacity->texture()->file);
    }
    return files;
}

std::map<PbrFault, double> SurfaceReview::measure(const ImageSamples& samples, const PbrRanges& ranges) const {
    const bool isPlain = images().empty();
    const int side = isPlain ? 1 : ImageSamples::side;
    const std::vector colors = valuesOf(m_surface.color, samples, side);
    const std::vector reflections = valuesOf(m_surface.reflection, samples, side);
    const std::vector opacities = m_opacity && !isPlain ? valuesOf(*m_opacity, samples, side) : decltype(colors)();
    const bool pairUp = !colors.empty() && !reflections.empty() && liesAlike(m_surface.color, m_surface.reflection);

    std::map<PbrFault, double> shares;
    double visible = 0;
    for (int index = 0; index < side * side; ++index) {
        const double weight = opacities.empty() ? 1 : opacities[index].r;
        const auto count = [&](const std::optional<PbrFault>& fault) {
            if (fault && weight > 0) {
                shares[*fault] += weight;
            }
        };
        visible += weight;
        if (pairUp) {
            count(faultOf(colors[index], reflections[index], ranges));
        } else {
            count(colors.empty() ? std::nullopt : faultOfColor(colors[index], ranges));
            count(reflections.empty() ? std::nullopt : faultOfReflection(reflections[index], ranges));
        }
    }
    for (auto& [fault, share] : shares) {
        share /= visible;
    }
    return shares;
}

Diagnostics SurfaceReview::warnings(const ImageSamples& samples) const {
    Diagnostics found;
    if (!m_ranges) {
        return found;
    }
    for (const auto& [fault, share] : measure(samples, *m_ranges)) {
        if (share > m_toleratedShare) {
            const bool isOfReflection = fault == PbrFault::HalfMetal || fault == PbrFault::WeakSpecular;
            const SurfaceInput& input = isOfReflection ? m_surface.reflection : m_surface.color;
            const FaultWords words = wordsFor(fault, *m_ranges);
            found.push_back({Severity::Warning,
                             {},
                             placeOf(surfaceAddress(input.definition->id)),
                             fmt::format("{}the surface is {}: {}", share < 1 ? formatShare(share) + " of " : "",
                                         words.fault, words.range)});
        }
    }
    return found;
}

} // namespace nacre
