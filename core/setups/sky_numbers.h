// The sky's settings by name, for the file of set-ups, the flags and the Scene tab alike.
#pragma once

#include "core/schema/definition.h"
#include "core/sky/sky_settings.h"

namespace nacre {

struct SkyNumber {
    std::string name; ///< Its key and its flag.
    std::string help;
    Range limits;
    std::variant<float SkySettings::*, float Clouds::*, int Clouds::*> member;

    bool isWhole() const { return std::holds_alternative<int Clouds::*>(member); }
    float of(SkySettings settings) const;
    /// A whole one is rounded.
    void set(SkySettings& settings, float value) const;
};

const std::vector<SkyNumber>& skyNumbers();

} // namespace nacre
