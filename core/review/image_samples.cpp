#include "core/review/image_samples.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/compile/file_identity.h"

#include <algorithm>
#include <cstring>
#include <sample_fingerprint.h>

namespace nacre {
namespace {

constexpr int side = ImageSamples::side;
constexpr std::size_t valueCount = std::size_t{4} * side * side;

/// One place in each cell of a grid. They are scattered within the cells, so that a regular pattern cannot hide
/// between them: the R2 sequence of Roberts 2018.
glm::dvec2 samplePlace(int index) {
    constexpr glm::dvec2 step(0.7548776662466927, 0.5698402909980532);
    const glm::ivec2 cell(index % side, index / side);
    return (glm::dvec2(cell) + glm::fract(0.5 + step * static_cast<double>(index))) / static_cast<double>(side);
}

Blob takeSample(const Image& image) {
    std::vector<float> values(valueCount);
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 place(samplePlace(index) * glm::dvec2(image.width, image.height));
        const glm::vec4 texel = image.at(place.x, place.y);
        std::copy_n(&texel.r, 4, &values[4 * index]);
    }
    if (image.isFloat()) {
        return makeBlob(std::move(values));
    }
    Bytes codes(valueCount);
    std::ranges::transform(values, codes.begin(),
                           [](float value) { return static_cast<std::uint8_t>(std::lround(255 * value)); });
    return makeBlob(std::move(codes));
}

template <typename Value>
Image imageOf(const Blob& sample) {
    std::vector<Value> values(valueCount);
    std::memcpy(values.data(), sample.data.get(), std::min(sample.size, sizeof(Value) * valueCount));
    return {side, side, 4, std::move(values)};
}

Blob cachedSample(const BuildCache& cache, const Path& file) {
    constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;
    constexpr std::uintmax_t largestHashedBytes = 1U << 30;
    if (!cache.isEnabled() || fileSize(file) > largestHashedBytes) {
        return takeSample(loadImage(file));
    }
    const auto keyNow = [&] {
        return cacheKey({bytesOf(sampleFingerprint), bytesOf(fileIdentity(file))});
    };
    const CacheKey key = keyNow();
    if (const std::optional<Blob> known = cache.load(shelf, key)) {
        return *known;
    }
    Blob sample = takeSample(loadImage(file));
    // An image that was saved in the meantime must not be filed under what it held before.
    if (keyNow() == key) {
        cache.store(shelf, key, sample);
    }
    return sample;
}

/// An image that cannot be read is reported where its texture is built.
std::optional<Image> sampleOf(const BuildCache& cache, const Path& file) {
    try {
        const Blob sample = cachedSample(cache, file);
        return sample.size == valueCount ? imageOf<std::uint8_t>(sample) : imageOf<float>(sample);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

bool ImageSamples::update(const std::set<Path>& files, Patience patience) {
    std::erase_if(m_entries, [&](const auto& entry) { return !files.contains(entry.first); });
    std::vector<std::function<void()>> reads;
    for (const Path& file : files) {
        std::error_code absent;
        const std::pair stamp(std::filesystem::file_size(file, absent), std::filesystem::last_write_time(file, absent));
        if (Entry& entry = m_entries[file]; !entry.isRead || entry.stamp != stamp) {
            entry = {};
            reads.emplace_back([this, &entry, &file, stamp] { entry = {stamp, true, sampleOf(m_cache, file)}; });
        }
    }
    if (!patience) {
        inParallel(reads);
        return true;
    }
    const auto deadline = std::chrono::steady_clock::now() + *patience;
    auto next = reads.begin();
    while (next != reads.end() && (next == reads.begin() || std::chrono::steady_clock::now() < deadline)) {
        (*next++)();
    }
    return next == reads.end();
}

const Image* ImageSamples::find(const Path& file) const {
    const auto entry = m_entries.find(file);
    if (entry == m_entries.end()) {
        return nullptr;
    }
    const std::optional<Image>& sample = entry->second.sample;
    return sample ? &*sample : nullptr;
}

} // namespace nacre
