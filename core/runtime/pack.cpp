#include <nacre/pack.h>

#include "pack_file.h"
#include "pack_format.h"

#include <algorithm>

namespace nacre {
namespace {

template <typename Records>
std::vector<std::string> namesOf(const Records& records) {
    std::vector<std::string> names;
    for (const auto* record : records) {
        names.push_back(record->name()->str());
    }
    return names;
}

std::array<float, 3> toArray(const index::Point& point) {
    return {point.x(), point.y(), point.z()};
}

/// A driver does not check that indices stay inside the buffers.
bool staysInBounds(const Mesh& mesh) {
    const auto* const indices = reinterpret_cast<const std::uint32_t*>(mesh.indices.data.get());
    const std::size_t indexCount = mesh.indices.size / sizeof(std::uint32_t);
    const std::uint64_t highest = indexCount == 0 ? 0 : *std::max_element(indices, indices + indexCount);
    const auto holdsEveryVertex = [&](const VertexStream& stream) {
        return stream.floats.size / (floatCount(stream.attribute) * sizeof(float)) > highest;
    };
    const auto liesInIndices = [&](const MeshPart& part) {
        return std::uint64_t{part.firstIndex} + part.indexCount <= indexCount;
    };
    return std::all_of(mesh.streams.begin(), mesh.streams.end(), holdsEveryVertex) &&
           std::all_of(mesh.parts.begin(), mesh.parts.end(), liesInIndices);
}

} // namespace

Result<Pack> Pack::open(const std::filesystem::path& file) {
    const Result<MappedFile> bytes = mapFile(file);
    return bytes ? fromMemory(bytes->data, bytes->size) : bytes.failure();
}

Result<Pack> Pack::fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size) {
    const auto file = PackFile::check({std::move(data), size});
    if (!file) {
        return file.failure();
    }
    return Pack(*file);
}

PackContents Pack::contents() const {
    const index::Index& root = m_file->index();
    PackContents result{m_file->version(), m_file->size(), root.programs()->size()};
    for (const std::uint8_t target : *root.targets()) {
        if (target <= static_cast<std::uint8_t>(Target::Metal)) {
            result.targets.push_back(static_cast<Target>(target));
        }
    }
    result.passes = namesOf(*root.passes());
    for (const flatbuffers::String* keyword : *root.keywords()) {
        result.keywords.push_back(keyword->str());
    }
    for (const index::Material* record : *root.materials()) {
        PackedMaterial& material = result.materials.emplace_back();
        material.name = record->name()->str();
        for (const index::Feature* feature : *record->features()) {
            const SwitchKind kind = std::min(static_cast<SwitchKind>(feature->switchKind()), SwitchKind::Dynamic);
            material.features.push_back({feature->id()->str(), feature->enabled(), kind});
        }
    }
    result.environments = namesOf(*root.environments());
    result.meshes = namesOf(*root.meshes());
    for (std::uint32_t tier = 0; root.tiers() != nullptr && tier < root.tiers()->size(); ++tier) {
        result.qualities.push_back(root.tiers()->Get(tier)->str());
    }
    return result;
}

Status Pack::verify() const {
    for (std::uint32_t number = 0; number < m_file->index().blobs()->size(); ++number) {
        if (const Result<Blob> blob = m_file->blob(number); !blob) {
            return blob.failure();
        }
    }
    return {};
}

Result<Blob> Pack::dfgTable() const {
    return m_file->blob(m_file->index().dfgBlob());
}

Result<Environment> Pack::environment(std::string_view name) const {
    const auto record = findNamed(*m_file->index().environments(), name, "environment");
    if (!record) {
        return record.failure();
    }
    const Result<Blob> specular = m_file->blob((*record)->specularBlob());
    const Result<Blob> irradiance = m_file->blob((*record)->irradianceBlob());
    if (!specular || !irradiance) {
        return (specular ? irradiance : specular).failure();
    }
    return Environment{(*record)->name()->str(), *specular, *irradiance, (*record)->scale()};
}

Result<Mesh> Pack::mesh(std::string_view name) const {
    const auto found = findNamed(*m_file->index().meshes(), name, "mesh");
    if (!found) {
        return found.failure();
    }
    const index::Mesh& record = **found;
    const Result<Blob> indices = m_file->blob(record.indicesBlob());
    if (!indices) {
        return indices.failure();
    }
    Mesh result{record.name()->str(), {}, *indices, {}, toArray(*record.center()), record.radius()};
    for (const index::VertexStream* stream : *record.streams()) {
        const Result<Blob> floats = m_file->blob(stream->floatsBlob());
        if (!floats) {
            return floats.failure();
        }
        if (stream->attribute() >= static_cast<std::uint32_t>(Attribute::Instance) &&
            stream->attribute() != static_cast<std::uint32_t>(Attribute::Visibility)) {
            return damaged("a mesh has an unknown attribute");
        }
        result.streams.push_back({static_cast<Attribute>(stream->attribute()), *floats});
    }
    for (const index::MeshPart* part : *record.parts()) {
        result.parts.push_back({part->firstIndex(), part->indexCount(), part->materialSlot(), toArray(part->center())});
    }
    if (!staysInBounds(result)) {
        return damaged("a mesh's indices reach outside it");
    }
    return result;
}

Result<ProbeColumn> Pack::probeColumn() const {
    const index::ProbeColumn* record = m_file->index().probes();
    if (record == nullptr) {
        return ProbeColumn();
    }
    ProbeColumn column{record->bottom(), record->top(), toArray(*record->bottomTint()), toArray(*record->topTint())};
    for (const index::ProbeLamp* lamp : *record->lamps()) {
        column.lamps.push_back(
            {lamp->angleDegrees(), lamp->distance(), lamp->height(), toArray(lamp->color()), lamp->intensity()});
    }
    return column;
}

Result<Program> Pack::viewerProgram(std::string_view name, Target target) const {
    const auto record = findNamed(*m_file->index().viewerPrograms(), name, "viewer program");
    return record ? m_file->program(*(*record)->program(), target) : record.failure();
}

} // namespace nacre
