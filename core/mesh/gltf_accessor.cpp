#include "core/mesh/gltf_accessor.h"

#include "core/mesh/model_geometry.h"

#include <glm/gtc/vec1.hpp>

#include <algorithm>
#include <cstring>
#include <limits>

namespace nacre {
namespace {

/// Where a run of elements lies in a buffer view, and how its numbers are stored.
struct Layout {
    int bufferView = -1;
    std::size_t byteOffset = 0;
    std::size_t count = 0;
    int componentType = 0;
    int componentCount = 1;
    bool normalized = false;
};

template <typename Component, typename Vector>
std::vector<Vector> decodeAs(const GltfFile& file, const Layout& layout) {
    const ByteView bytes = file.bufferView(layout.bufferView);
    const std::size_t elementSize = sizeof(Component) * layout.componentCount;
    const std::size_t stride = std::max(file.model().bufferViews[layout.bufferView].byteStride, elementSize);
    if (layout.byteOffset > bytes.size() || layout.count > bytes.size() ||
        layout.count * stride + elementSize > bytes.size() - layout.byteOffset + stride) {
        throw Error(file.path(), fmt::format("an accessor reaches past the end of buffer view {}", layout.bufferView));
    }

    const bool isFraction = layout.normalized && std::is_integral_v<Component>;
    const int usedComponents = std::min(layout.componentCount, Vector::length());
    std::vector<Vector> elements(layout.count, Vector(1));
    for (std::size_t element = 0; element < layout.count; ++element) {
        std::array<Component, 4> stored{};
        std::memcpy(stored.data(), &bytes[layout.byteOffset + element * stride], usedComponents * sizeof(Component));
        for (int component = 0; component < usedComponents; ++component) {
            const double value = stored[component];
            elements[element][component] = static_cast<typename Vector::value_type>(
                isFraction ? std::max(value / std::numeric_limits<Component>::max(), -1.0) : value);
        }
    }
    return elements;
}

template <typename Vector>
std::vector<Vector> decode(const GltfFile& file, const Layout& layout) {
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return decodeAs<std::uint8_t, Vector>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return decodeAs<std::uint16_t, Vector>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return decodeAs<std::uint32_t, Vector>(file, layout);
    default:
        break;
    }
    if constexpr (std::is_floating_point_v<typename Vector::value_type>) {
        switch (layout.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return decodeAs<std::int8_t, Vector>(file, layout);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return decodeAs<std::int16_t, Vector>(file, layout);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return decodeAs<float, Vector>(file, layout);
        default:
            break;
        }
    }
    throw Error(file.path(), fmt::format("an accessor has the unsuitable component type {}", layout.componentType));
}

template <typename Vector>
void applySparseValues(const GltfFile& file, const tinygltf::Accessor& accessor, Layout layout,
                       std::vector<Vector>& elements) {
    const auto& sparse = accessor.sparse;
    layout.bufferView = sparse.values.bufferView;
    layout.byteOffset = sparse.values.byteOffset;
    layout.count = sparse.count;
    const std::vector<Vector> values = decode<Vector>(file, layout);
    const std::vector<glm::uvec1> places =
        decode<glm::uvec1>(file, {.bufferView = sparse.indices.bufferView,
                                  .byteOffset = static_cast<std::size_t>(sparse.indices.byteOffset),
                                  .count = layout.count,
                                  .componentType = sparse.indices.componentType});
    for (std::size_t entry = 0; entry < values.size(); ++entry) {
        if (places[entry].x >= elements.size()) {
            throw Error(file.path(), fmt::format("sparse index {} is out of range", places[entry].x));
        }
        elements[places[entry].x] = values[entry];
    }
}

/// An accessor with no buffer view is zeros, which cost a file nothing. But each vertex of a sound model has some
/// bytes.
template <typename Vector>
std::vector<Vector> zeros(const GltfFile& file, int accessor, std::size_t count) {
    std::size_t bytes = 0;
    for (const tinygltf::Buffer& buffer : file.model().buffers) {
        bytes += buffer.data.size();
    }
    if (count > bytes) {
        throw Error(file.path(), fmt::format("accessor {} has {} elements, and no data for them", accessor, count));
    }
    return std::vector<Vector>(count, Vector(0));
}

} // namespace

template <typename Vector>
std::vector<Vector> readVectors(const GltfFile& file, int accessor) {
    const tinygltf::Accessor& source = file.at(file.model().accessors, accessor, "accessor");
    const Layout layout{.bufferView = source.bufferView,
                        .byteOffset = source.byteOffset,
                        .count = source.count,
                        .componentType = source.componentType,
                        .componentCount = tinygltf::GetNumComponentsInType(source.type),
                        .normalized = source.normalized};
    if (layout.componentCount < std::min(Vector::length(), 3)) {
        throw Error(file.path(), fmt::format("accessor {} has too few components", accessor));
    }
    checkTriangleCount(layout.count / 3, file.path());
    std::vector<Vector> elements =
        layout.bufferView < 0 ? zeros<Vector>(file, accessor, layout.count) : decode<Vector>(file, layout);
    if (source.sparse.isSparse) {
        applySparseValues(file, source, layout, elements);
    }
    return elements;
}

template std::vector<glm::vec2> readVectors(const GltfFile&, int);
template std::vector<glm::vec3> readVectors(const GltfFile&, int);
template std::vector<glm::vec4> readVectors(const GltfFile&, int);

std::vector<std::uint32_t> readIndices(const GltfFile& file, int accessor) {
    const std::vector<glm::uvec1> elements = readVectors<glm::uvec1>(file, accessor);
    std::vector<std::uint32_t> indices(elements.size());
    std::ranges::transform(elements, indices.begin(), [](const glm::uvec1& element) { return element.x; });
    return indices;
}

} // namespace nacre
