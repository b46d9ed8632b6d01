#include "core/compile/spirv/variables.h"

#include <algorithm>

namespace nacre::spirv {
namespace {

using namespace spv;

constexpr std::size_t mostSlotsInAVariable = 256;

} // namespace

Pointer Variables::declare(Id variable) {
    const Instruction& declared = m_module[variable];
    const Id type = m_module[declared.type].operands[1];
    const Word storage = declared.operands[0];
    if (declared.operands.size() > 1) {
        throw Unsupported("a variable with an initialiser");
    }
    const bool isOwn = storage == StorageClassFunction || storage == StorageClassPrivate;
    if (!isOwn || m_indexed.contains(variable) || zeros(type).empty()) {
        return {variable, type, true};
    }
    Pointer pointer = temporary(type);
    pointer.variable = variable;
    return pointer;
}

Pointer Variables::temporary(Id type) {
    const Slots& start = zeros(type);
    if (start.empty()) {
        throw Unsupported("a function that returns a large array");
    }
    m_slots.insert(m_slots.end(), start.begin(), start.end());
    return {0, type, false, m_slots.size() - start.size()};
}

Pointer Variables::element(Pointer pointer, Id index) {
    const Id whole = pointer.type;
    const bool isKnown = m_module.isConstant(index);
    // An index out of range may lie in a branch that is never taken.
    const Word number = isKnown ? std::min(m_module.bitsOf(index), m_module.elementCount(whole) - 1) : 0;
    pointer.type = m_module.elementType(whole, number);
    if (pointer.inMemory && !(isKnown && m_module.isVector(whole) && isReadOnly(pointer.variable))) {
        pointer.chain.push_back(isKnown ? m_module.scalar(m_module.typeOf(index), number) : index);
        return pointer;
    }
    if (!isKnown) {
        m_indexed.insert(pointer.variable);
    }
    if (isSplit(whole)) {
        for (Word earlier = 0; earlier < number; ++earlier) {
            pointer.slot += zeros(m_module.elementType(whole, earlier)).size();
        }
    } else {
        pointer.holderType = pointer.within.empty() ? whole : pointer.holderType;
        pointer.within.push_back(number);
    }
    return pointer;
}

Id Variables::load(const Pointer& pointer) {
    const Id type = pointer.within.empty() ? pointer.type : pointer.holderType;
    Id value = 0;
    if (pointer.inMemory) {
        Instruction read{OpLoad, type, pointer.chain};
        read.operands.insert(read.operands.begin(), pointer.variable);
        value = isReadOnly(pointer.variable) ? m_builder.reuseOrPerform(std::move(read))
                                             : m_builder.perform(std::move(read));
    } else {
        std::size_t slot = pointer.slot;
        value = gather(type, slot);
    }
    for (const Word index : pointer.within) {
        value = m_builder.extract(value, index);
    }
    return value;
}

void Variables::store(const Pointer& pointer, Id value) {
    std::size_t slot = pointer.slot;
    if (pointer.inMemory) {
        Instruction write{OpStore, 0, pointer.chain};
        write.operands.insert(write.operands.begin(), {pointer.variable, value});
        m_builder.perform(std::move(write));
    } else {
        scatter(m_builder.insert(m_slots[slot], pointer.within, value), slot);
    }
}

bool Variables::isSplit(Id type) const {
    return m_module[type].op == OpTypeStruct || m_module[type].op == OpTypeArray;
}

const Slots& Variables::zeros(Id type) {
    if (const auto known = m_zeros.find(type); known != m_zeros.end()) {
        return known->second;
    }
    if (!isSplit(type)) {
        return m_zeros[type] = {m_module.zero(type)};
    }
    Slots all;
    for (Word index = 0; index < m_module.elementCount(type); ++index) {
        const Slots& part = zeros(m_module.elementType(type, index));
        if (part.empty() || all.size() + part.size() > mostSlotsInAVariable) {
            return m_zeros[type];
        }
        all.insert(all.end(), part.begin(), part.end());
    }
    return m_zeros[type] = std::move(all);
}

Id Variables::gather(Id type, std::size_t& slot) {
    if (!isSplit(type)) {
        return m_slots[slot++];
    }
    Words parts(m_module.elementCount(type));
    for (Word index = 0; index < parts.size(); ++index) {
        parts[index] = gather(m_module.elementType(type, index), slot);
    }
    return m_builder.construct(type, parts);
}

void Variables::scatter(Id value, std::size_t& slot) {
    const Id type = m_module.typeOf(value);
    if (!isSplit(type)) {
        m_slots[slot++] = value;
        return;
    }
    for (Word index = 0; index < m_module.elementCount(type); ++index) {
        scatter(m_builder.extract(value, index), slot);
    }
}

bool Variables::isReadOnly(Id variable) const {
    const Word storage = m_module[variable].operands[0];
    return storage == StorageClassInput || storage == StorageClassUniform || storage == StorageClassUniformConstant ||
           storage == StorageClassPushConstant;
}

} // namespace nacre::spirv
