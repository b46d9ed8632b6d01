// Counts, sizes and changes, as the window writes them.
#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace nacre {

/// With the locale's digit groups; past twelve digits, as a power of ten.
QString formatCount(const std::string& digits);

/// Such as "5.6 MB".
QString formatBytes(std::uint64_t bytes);

/// Such as "+12", "−3" or "±0".
QString withSign(int change);

} // namespace nacre
