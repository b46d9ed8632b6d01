// The bytes of a text file as UTF-8.
#pragma once

#include <string>

namespace nacre {

/// Whether a byte-order mark says UTF-16 or UTF-32, as PowerShell and Notepad write.
bool isWideText(std::string_view bytes);

/// From the encoding that a byte-order mark names, or else from UTF-8. Bytes that make no letter are replaced.
std::string decodeText(std::string_view bytes);

} // namespace nacre
