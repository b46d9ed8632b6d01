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
    const Result<Pack> pack = bytes ? fromMemory(bytes->data, bytes->size) : bytes.failure();
    return pack ? pack : aboutFile(file, pack.failure());
}

Result<Pack> Pack::fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size) {
    const auto file = PackFile::check({std::move(data), size});
    if (!file) {
        return file.failure();
    }
    return Pack(*file);
}

Result<Pack> Pack::copyOf(const void* data, std::size_t size) {
    const auto* const bytes = static_cast<const std::uint8_t*>(data);
    const auto copy = std::make_shared<const std::vector<std::uint8_t>>(bytes, bytes + size);
    return fromMemory({copy, copy->data()}, size);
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
    result.materials.reserve(root.materials()->size());
    for (const index::Material* record : *root.materials()) {
        // One that is not sound is reported when it is asked for.
        result.materials.push_back(
            {record->name()->str(), m_file->isSound(*record) ? readFeatures(*record) : std::vector<FeatureSwitch>()});
    }
    result.environments = namesOf(*root.environments());
    result.meshes = namesOf(*root.meshes());
    for (std::uint32_t tier = 0; root.tiers() != nullptr && tier < root.tiers()->size(); ++tier) {
        result.qualities.push_back(root.tiers()->Get(tier)->str());
    }
    return result;
}

Status Pack::verify() const {
    const index::Index& root = m_file->index();
    for (const index::Material* record : *root.materials()) {
        if (const Result<LoadedMaterial> loaded = loadMaterial(*m_file, *record); !loaded) {
            return loaded.failure();
        }
    }
    for (std::uint32_t number = 0; number < root.programs()->size(); ++number) {
        if (const auto record = m_file->programRecord(number); !record) {
            return record.failure();
        }
    }
    for (std::uint32_t number = 0; number < root.blobs()->size(); ++number) {
        if (Status status = m_file->checkBlob(number); !status) {
            return status;
        }
    }
    return {};
}

Result<MaterialInstance> Pack::material(std::string_view name) const {
    const Result<const LoadedMaterial*> loaded = m_file->material(name);
    if (!loaded) {
        return loaded.failure();
    }
    return MaterialInstance(m_file, **loaded);
}

Result<std::vector<ProgramHandle>> Pack::programs(Target target) const {
    if (const Result<std::uint32_t> slot = m_file->targetSlot(target); !slot) {
        return slot.failure();
    }
    std::vector<ProgramHandle> handles(m_file->index().programs()->size());
    for (std::uint32_t number = 0; number < handles.size(); ++number) {
        handles[number] = {number, target};
    }
    return handles;
}

Result<const Program*> Pack::program(ProgramHandle handle) const {
    return m_file->program(handle);
}

Result<std::pair<MaterialInstance, PipelineKey>> splitRequest(const Pack& pack, std::string_view material,
                                                              const VariantRequest& request) {
    Result<MaterialInstance> instance = pack.material(material);
    const Result<PipelineKey> key =
        instance ? pack.pipeline({request.target, request.pass, request.keywords, request.quality})
                 : instance.failure();
    if (!key) {
        return key.failure();
    }
    for (const bool isOn : {true, false}) {
        for (const std::string& feature : isOn ? request.enable : request.disable) {
            if (const Status status = instance->enable(feature, isOn); !status) {
                return status.failure();
            }
        }
    }
    return std::pair(std::move(*instance), *key);
}

Result<Shading> Pack::shading(std::string_view material, const VariantRequest& request) const {
    const auto asked = splitRequest(*this, material, request);
    return asked ? asked->first.shading(asked->second) : asked.failure();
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
    Environment result{(*record)->name()->str(), *specular, *irradiance, (*record)->scale()};
    if (const index::Sky* sky = (*record)->sky()) {
        const Result<Blob> backdrop = m_file->blob(sky->backdropBlob());
        const Result<Blob> stars = m_file->blob(sky->starsBlob());
        if (!backdrop || !stars) {
            return (backdrop ? stars : backdrop).failure();
        }
        result.sky = Sky{toArray(*sky->toSun()),
                         toArray(*sky->sunColor()),
                         toArray(*sky->fogColor()),
                         toArray(*sky->discColor()),
                         sky->isMoon(),
                         *backdrop,
                         *stars};
    }
    return result;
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
