#include "core/mesh/reader/ply_check.h"

#include "core/base/files.h"
#include "core/mesh/geometry_checks.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace nacre {
namespace {

enum class Encoding { Text, LittleEndian, BigEndian };

/// In bytes, as a binary file stores them.
struct Property {
    int valueSize = 0;
    int countSize = 0; ///< Of the count that precedes a list's values; 0 for a single value.
};

struct Element {
    std::string name;
    std::uint64_t count = 0;
    std::vector<Property> properties;
};

struct Header {
    Encoding encoding = Encoding::Text;
    std::vector<Element> elements;
};

int sizeOfType(std::string_view type) {
    if (type.ends_with("char") || type.ends_with("8")) {
        return 1;
    }
    if (type.ends_with("short") || type.ends_with("16")) {
        return 2;
    }
    return type == "double" || type.ends_with("64") ? 8 : 4;
}

std::string nextWord(std::istream& stream) {
    std::string word;
    stream >> word;
    return word;
}

Header readHeader(std::istream& stream) {
    Header header;
    for (std::string line; std::getline(stream, line) && !line.starts_with("end_header");) {
        std::istringstream words(line);
        const std::string keyword = nextWord(words);
        const std::string subject = nextWord(words);
        if (keyword == "format" && subject != "ascii") {
            header.encoding = subject == "binary_big_endian" ? Encoding::BigEndian : Encoding::LittleEndian;
        } else if (keyword == "element") {
            words >> header.elements.emplace_back(subject).count;
        } else if (keyword == "property" && !header.elements.empty()) {
            const int countSize = subject == "list" ? sizeOfType(nextWord(words)) : 0;
            const int valueSize = sizeOfType(countSize > 0 ? nextWord(words) : subject);
            header.elements.back().properties.push_back({valueSize, countSize});
        }
    }
    return header;
}

/// Takes one value off the front of `rest`. Gives its bytes or its word, or nothing if it is not all there.
std::string_view takeValue(std::string_view& rest, std::size_t size, Encoding encoding) {
    if (encoding == Encoding::Text) {
        const auto isSpace = [](char letter) {
            return letter == ' ' || (letter >= '\t' && letter <= '\r');
        };
        rest = {std::ranges::find_if_not(rest, isSpace), rest.end()};
        size = std::ranges::find_if(rest, isSpace) - rest.begin();
    }
    const std::string_view value = rest.substr(0, size <= rest.size() ? size : 0);
    rest.remove_prefix(value.size());
    return value;
}

std::uint64_t wholeNumberOf(std::string_view value, Encoding encoding) {
    if (encoding == Encoding::Text) {
        return std::strtoull(std::string(value).c_str(), nullptr, 10);
    }
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < value.size(); ++index) {
        const std::size_t place = encoding == Encoding::LittleEndian ? index : value.size() - 1 - index;
        number |= std::uint64_t{static_cast<std::uint8_t>(value[index])} << (8 * place);
    }
    return number;
}

} // namespace

void checkPlyIsWhole(const Path& path) {
    std::ifstream stream(path, std::ios::binary);
    const Header header = readHeader(stream);
    for (const Element& element : header.elements) {
        checkTriangleCount(element.name == "face" ? element.count : 0, path);
    }
    const auto require = [&](bool isThere) {
        if (!isThere) {
            throw Error(path, "is cut short");
        }
    };
    const Bytes bytes = readFile(path);
    const std::streamoff headerSize = stream.tellg();
    require(headerSize > 0 && headerSize <= std::ssize(bytes));
    std::string_view rest = textOf(bytes).substr(headerSize);
    const auto take = [&](int size) {
        const std::string_view value = takeValue(rest, size, header.encoding);
        require(!value.empty());
        return value;
    };
    for (const Element& element : header.elements) {
        for (std::uint64_t record = 0; record < element.count && !element.properties.empty(); ++record) {
            for (const auto [valueSize, countSize] : element.properties) {
                const std::uint64_t count = countSize > 0 ? wholeNumberOf(take(countSize), header.encoding) : 1;
                for (std::uint64_t index = 0; index < count; ++index) {
                    take(valueSize);
                }
            }
        }
    }
}

} // namespace nacre
