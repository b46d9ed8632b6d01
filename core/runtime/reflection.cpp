#include <nacre/reflection.h>

#include "variant_lookup.h"

namespace nacre {
namespace {

using SlotRecords = flatbuffers::Vector<flatbuffers::Offset<index::Slot>>;

StageReflection readStage(const char* entryPoint, const SlotRecords& records) {
    StageReflection stage{entryPoint, {}};
    for (const index::Slot* slot : records) {
        stage.slots.push_back({slot->name()->str(), static_cast<ResourceKind>(slot->kind()), slot->index()});
    }
    return stage;
}

Result<Reflection> read(const PackFile& file, const index::Program& record, Target target) {
    if (const Result<Program> program = file.program(record, target); !program) {
        return program.failure();
    }
    if (record.vertexSlots() == nullptr || record.fragmentSlots() == nullptr || record.inputs() == nullptr) {
        return Failure{"the pack was exported without reflection: export it again"};
    }
    Reflection reflection{readStage(vertexEntryPoint(target), *record.vertexSlots()),
                          readStage(fragmentEntryPoint(target), *record.fragmentSlots()),
                          {}};
    for (const index::VertexInput* input : *record.inputs()) {
        reflection.inputs.push_back({input->name()->str(), input->location(), input->components(), input->columns()});
    }
    return reflection;
}

} // namespace

Result<PackReflection> PackReflection::open(const std::filesystem::path& file) {
    const Result<MappedFile> bytes = mapFile(file);
    return bytes ? fromMemory(bytes->data, bytes->size) : bytes.failure();
}

Result<PackReflection> PackReflection::fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size) {
    const auto file = PackFile::check({std::move(data), size});
    if (!file) {
        return file.failure();
    }
    return PackReflection(*file);
}

Result<Reflection> PackReflection::program(std::string_view material, const VariantRequest& request) const {
    const Result<FoundVariant> found = findVariant(m_file->index(), material, request);
    return found ? read(*m_file, *found->program, request.target) : found.failure();
}

Result<Reflection> PackReflection::viewerProgram(std::string_view name, Target target) const {
    const auto record = findNamed(*m_file->index().viewerPrograms(), name, "viewer program");
    return record ? read(*m_file, *(*record)->program(), target) : record.failure();
}

} // namespace nacre
