// Tells from a normal map's pixels which way its green points.
#pragma once

#include "core/base/names.h"
#include "core/texture/image.h"

namespace nacre {

/// How a handedness was found.
enum class GreenClue {
    Unread,    ///< It is what is usual for the name, and the pixels are yet to be read.
    Name,      ///< The name says GL or DX.
    Pixels,    ///< The slopes are those of a real height.
    Undecided, ///< The pixels do not tell, so it is what is usual for the name.
    Artist,
};

inline constexpr Names<GreenClue, 5> greenClueNames{{"unread", "name", "pixels", "undecided", "artist"}};

struct Handedness {
    bool isGreenDown = false;
    GreenClue clue = GreenClue::Unread;
};

/// Such as "green-down (DirectX), judging by its pixels".
std::string describe(const Handedness& handedness);

/// A normal map is the gradient of a height, so its two cross derivatives are equal but for the sign of green.
struct GreenEvidence {
    double correlation = 0;  ///< Toward -1 for green up, toward +1 for green down, and near 0 if the map does not tell.
    double significance = 0; ///< In standard errors. It is small where a few texels make up the correlation.
};

GreenEvidence greenDownEvidence(const Image& normalMap);

/// `guess` as the file's pixels confirm or correct it, if it is unread. Throws Error.
Handedness judgeHandedness(const Path& normalMap, Handedness guess);

} // namespace nacre
