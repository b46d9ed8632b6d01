#include <nacre/reflection.h>

#include "pack_file.h"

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
    return readerOf<PackReflection>(Pack::open(file));
}

Result<PackReflection> PackReflection::fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size) {
    return readerOf<PackReflection>(Pack::fromMemory(std::move(data), size));
}

Result<Reflection> PackReflection::program(ProgramHandle handle) const {
    const Result<const index::Program*> record = m_pack.m_file->programRecord(handle.number);
    return record ? read(*m_pack.m_file, **record, handle.target) : record.failure();
}

Result<Reflection> PackReflection::program(std::string_view material, const VariantRequest& request) const {
    const auto asked = splitRequest(m_pack, material, request);
    const Result<MaterialVariant> variant = asked ? asked->first.variant(asked->second) : asked.failure();
    return variant ? program(variant->program) : variant.failure();
}

Result<Reflection> PackReflection::viewerProgram(std::string_view name, Target target) const {
    const auto record = findNamed(*m_pack.m_file->index().viewerPrograms(), name, "viewer program");
    return record ? read(*m_pack.m_file, *(*record)->program(), target) : record.failure();
}

} // namespace nacre
