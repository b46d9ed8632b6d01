// Quality tiers: as nacre.json spells them, and what they make of a material.
#pragma once

#include "core/material/inputs.h"
#include "core/material/project_settings.h"

#include <nlohmann/json_fwd.hpp>

namespace nacre {

class JsonCursor;

/// Throws Error.
std::vector<QualityTier> readTiers(const JsonCursor& list, const Schema& schema);
nlohmann::ordered_json tiersToJson(const std::vector<QualityTier>& tiers);

/// `tier` is one of `tiers`.
bool hasNameOfItsOwn(const QualityTier& tier, const std::vector<QualityTier>& tiers);

/// `features` without those that the tier drops, nor those that need one of them.
FeatureSet keptFeatures(FeatureSet features, const QualityTier& tier, const Schema& schema);

/// The resolved `material` as the tier shows it.
Material atQuality(Material material, const QualityTier& tier, const Schema& schema);

/// Null for full quality, which an empty name means too. Throws Error for a name that the project lacks.
const QualityTier* findTier(const ProjectSettings& settings, const std::string& name);

} // namespace nacre
