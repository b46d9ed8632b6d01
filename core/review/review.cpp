#include "core/review/review.h"

#include "core/base/parallel.h"
#include "core/material/shared_material.h"
#include "core/review/image_names.h"
#include "core/review/surface_review.h"

namespace nacre {
namespace {

/// A material that cannot be resolved is left to validation.
std::map<Path, SurfaceReview> surfacesOf(const Project& project) {
    std::map<Path, SurfaceReview> surfaces;
    for (const Path& file : project.members) {
        try {
            surfaces.try_emplace(surfaces.end(), file, *sharedResolved(project, file), *project.schema,
                                 project.settings.pbrCheck);
        } catch (const Error&) {
            continue;
        }
    }
    return surfaces;
}

Review reviewSurfaces(const Project& project, ImageSamples& samples, Patience patience) {
    const std::map<Path, SurfaceReview> surfaces = surfacesOf(project);
    std::set<Path> images;
    for (const auto& [file, surface] : surfaces) {
        std::ranges::move(surface.images(), std::inserter(images, images.end()));
    }
    Review review{.isWhole = samples.update(images, patience)};

    std::map<Path, Diagnostics> warnings;
    std::vector<std::function<void()>> jobs;
    jobs.reserve(surfaces.size());
    for (const auto& entry : surfaces) {
        jobs.emplace_back([&, &found = warnings[entry.first]] { found = entry.second.warnings(samples); });
    }
    inParallel(jobs);
    for (const auto& [file, own] : warnings) {
        const auto ofParent = warnings.find(project.own(file).parent.value_or(Path()));
        for (const Diagnostic& warning : own) {
            if (ofParent == warnings.end() || std::ranges::count(ofParent->second, warning) == 0) {
                review.problems.emplace_back(warning).file = file;
            }
        }
    }
    return review;
}

} // namespace

Review reviewProject(const Project& project, ImageSamples& samples, Patience patience) {
    Review review = project.settings.pbrCheck == PbrCheck::Off ? Review() : reviewSurfaces(project, samples, patience);
    std::ranges::move(imageNameProblems(project), std::back_inserter(review.problems));
    return review;
}

} // namespace nacre
