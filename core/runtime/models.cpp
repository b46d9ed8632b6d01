#include <nacre/models.h>

#include "pack_file.h"

namespace nacre {
namespace {

PackedModel read(const index::Model& record) {
    PackedModel model{record.name()->str(), record.mesh()->str(), {}};
    model.parts.reserve(record.parts()->size());
    for (const index::ModelPart* part : *record.parts()) {
        model.parts.push_back({part->name()->str(), part->material()->str()});
    }
    return model;
}

} // namespace

Result<PackModels> PackModels::open(const std::filesystem::path& file) {
    return readerOf<PackModels>(Pack::open(file));
}

Result<PackModels> PackModels::fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size) {
    return readerOf<PackModels>(Pack::fromMemory(std::move(data), size));
}

std::vector<PackedModel> PackModels::all() const {
    std::vector<PackedModel> models;
    if (const auto* records = m_file->index().models()) {
        models.reserve(records->size());
        for (const index::Model* record : *records) {
            models.push_back(read(*record));
        }
    }
    return models;
}

Result<PackedModel> PackModels::find(std::string_view name) const {
    const auto* records = m_file->index().models();
    if (records == nullptr) {
        return Failure{"the pack has no models"};
    }
    const auto record = findNamed(*records, name, "model");
    if (!record) {
        return record.failure();
    }
    return read(**record);
}

} // namespace nacre
