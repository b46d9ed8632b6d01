#include "core/mesh/ply_check.h"

#include "core/base/files.h"

#include <cstdlib>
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
            words >> header.elements.emplace_back().count;
        } else if (keyword == "property" && !header.elements.empty()) {
            const int countSize = subject == "list" ? sizeOfType(nextWord(words)) : 0;
            const int valueSize = sizeOfType(countSize > 0 ? nextWord(words) : subject);
            header.elements.back().properties.push_back({valueSize, countSize});
        }
    }
    return header;
}

/// Meaningful for whole numbers only.
std::uint64_t readValue(std::istream& stream, int size, Encoding encoding) {
    if (encoding == Encoding::Text) {
        return std::strtoull(nextWord(stream).c_str(), nullptr, 10);
    }
    std::uint64_t value = 0;
    for (int index = 0; index < size; ++index) {
        const int place = encoding == Encoding::LittleEndian ? index : size - 1 - index;
        value |= static_cast<std::uint64_t>(stream.get()) << (8 * place);
    }
    return value;
}

} // namespace

void checkPlyIsWhole(const Path& path) {
    std::istringstream stream{std::string(textOf(readFile(path)))};
    const Header header = readHeader(stream);
    for (const Element& element : header.elements) {
        for (std::uint64_t record = 0; record < element.count && !element.properties.empty() && stream; ++record) {
            for (const auto [valueSize, countSize] : element.properties) {
                const std::uint64_t count = countSize > 0 ? readValue(stream, countSize, header.encoding) : 1;
                for (std::uint64_t index = 0; index < count && stream; ++index) {
                    readValue(stream, valueSize, header.encoding);
                }
            }
        }
    }
    if (!stream) {
        throw Error(path, "is cut short");
    }
}

} // namespace nacre
