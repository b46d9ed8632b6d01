#include "core/environment/baked_file.h"

#include "core/base/files.h"
#include "core/environment/environment.h"
#include "core/runtime/ktx2_format.h"

#include <fmt/format.h>

#include <cstring>

namespace nacre {
namespace {

void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

void padTo(Bytes& bytes, std::size_t alignment) {
    bytes.resize((bytes.size() + alignment - 1) / alignment * alignment);
}

/// KTX 2.0, section 3.11. Keys must come in order.
void appendEntry(Bytes& bytes, const std::string& key, ByteView value) {
    const std::string name = key + '\0';
    append(bytes, bytesOf(std::array{static_cast<std::uint32_t>(name.size() + value.size())}));
    append(bytes, bytesOf(name));
    append(bytes, value);
    padTo(bytes, sizeof(std::uint32_t));
}

Bytes keyValueData(const Environment& environment, int levels) {
    std::vector<float> roughness(levels);
    for (int level = 0; level < levels; ++level) {
        roughness[level] = roughnessOfLevel(level, levels);
    }
    Bytes data;
    const auto appendText = [&](const std::string& key, const std::string& text) {
        appendEntry(data, key, bytesOf(text + '\0'));
    };
    appendText("KTXwriter", "Nacre");
    appendEntry(data, "nacre.irradiance", bytesOf(environment.irradiance));
    appendText("nacre.roughness", fmt::format("{:g}", fmt::join(roughness, " ")));
    appendText("nacre.scale", fmt::format("{:.0f}", environment.scale));
    return data;
}

} // namespace

void writeBakedEnvironment(const Path& path, const Environment& environment) {
    constexpr std::size_t bytesPerTexel = 8;
    const ByteView cube = bytesOf(environment.specular);
    Ktx2Header header;
    std::memcpy(&header, cube.data(), sizeof header);
    std::vector<Ktx2LevelEntry> index(header.levels);
    std::memcpy(index.data(), &cube[sizeof header], bytesOf(index).size());

    // The data goes between the format descriptor and the smallest level, and moves all levels back.
    const Bytes data = keyValueData(environment, static_cast<int>(header.levels));
    header.keyValueOffset = header.descriptorOffset + header.descriptorSize;
    header.keyValueSize = static_cast<std::uint32_t>(data.size());
    Bytes front(cube.begin(), cube.begin() + header.keyValueOffset);
    append(front, data);
    padTo(front, bytesPerTexel);
    const std::uint64_t firstTexel = index.back().offset;
    for (Ktx2LevelEntry& level : index) {
        level.offset += front.size() - firstTexel;
    }
    std::memcpy(front.data(), &header, sizeof header);
    std::ranges::copy(bytesOf(index), &front[sizeof header]);

    AtomicFile file(path);
    file.append(front);
    file.append(cube.subspan(firstTexel));
    file.commit();
}

} // namespace nacre
