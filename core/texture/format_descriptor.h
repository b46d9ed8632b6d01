// How a KTX2 file describes its format to a reader that does not know Vulkan's numbers.
#pragma once

#include <nacre/texture.h>

namespace nacre {

/// The basic descriptor block of the Khronos Data Format Specification 1.3, after its total size.
std::vector<std::uint32_t> describeFormat(const TextureFormatInfo& format);

} // namespace nacre
