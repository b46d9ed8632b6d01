#include "core/compile/spirv/builder.h"

#include "core/compile/spirv/folding.h"

#include <algorithm>

namespace nacre::spirv {

using namespace spv;

Id Builder::compute(Instruction instruction) {
    const Id folded = fold(m_module, instruction);
    return folded != 0 ? folded : reuseOrPerform(std::move(instruction));
}

Id Builder::perform(Instruction instruction) {
    const Id id = m_module.add(std::move(instruction));
    m_sequence.push_back({Statement::Kind::Instruction, id});
    return id;
}

Id Builder::reuseOrPerform(Instruction instruction) {
    const auto [known, isNew] = m_known.try_emplace(std::move(instruction));
    if (isNew) {
        known->second = perform(known->first);
        m_knownInOrder.push_back(known->second);
    }
    return known->second;
}

Sequence Builder::takeSince(Mark start) {
    for (; m_knownInOrder.size() > start.known; m_knownInOrder.pop_back()) {
        m_known.erase(m_module[m_knownInOrder.back()]);
    }
    const auto first = m_sequence.begin() + static_cast<std::ptrdiff_t>(start.statements);
    Sequence taken(std::make_move_iterator(first), std::make_move_iterator(m_sequence.end()));
    m_sequence.erase(first, m_sequence.end());
    return taken;
}

Id Builder::extract(Id composite, Word index) {
    const Instruction& whole = m_module[composite];
    if (whole.op == OpVectorShuffle) {
        const Word component = whole.operands[2 + index];
        const Word inFirst = m_module.elementCount(m_module.typeOf(whole.operands[0]));
        return component < inFirst ? extract(whole.operands[0], component)
                                   : extract(whole.operands[1], component - inFirst);
    }
    if (whole.op != OpCompositeConstruct && whole.op != OpConstantComposite) {
        return reuseOrPerform({OpCompositeExtract, m_module.elementType(whole.type, index), {composite, index}});
    }
    if (!m_module.isVector(whole.type)) {
        return whole.operands[index];
    }
    // A vector's parts may be vectors.
    for (auto part = whole.operands.begin();; ++part) {
        const Word components = m_module.elementCount(m_module.typeOf(*part));
        if (index < std::max(components, 1U)) {
            return components == 0 ? *part : extract(*part, index);
        }
        index -= std::max(components, 1U);
    }
}

Id Builder::construct(Id type, const Words& parts) {
    Words elements;
    elements.reserve(m_module.elementCount(type));
    for (const Id part : parts) {
        const Word components = m_module.isVector(type) ? m_module.elementCount(m_module.typeOf(part)) : 0;
        for (Word index = 0; index < std::max(components, 1U); ++index) {
            elements.push_back(components == 0 ? part : extract(part, index));
        }
    }
    if (std::ranges::all_of(elements, [&](Id element) { return m_module.isConstant(element); })) {
        return m_module.intern({OpConstantComposite, type, std::move(elements)});
    }
    if (const Id original = wholeOf(type, elements)) {
        return original;
    }
    if (m_module.isVector(type)) {
        return constructVector(type, elements);
    }
    // Nearly every struct is only taken apart again, so looking for an equal one would not pay.
    Instruction whole{OpCompositeConstruct, type, std::move(elements)};
    return m_module[type].op == OpTypeStruct ? perform(std::move(whole)) : reuseOrPerform(std::move(whole));
}

Id Builder::insert(Id composite, std::span<const Word> path, Id element) {
    if (path.empty()) {
        return element;
    }
    const Id type = m_module.typeOf(composite);
    Words elements(m_module.elementCount(type));
    for (Word index = 0; index < elements.size(); ++index) {
        elements[index] = extract(composite, index);
    }
    elements[path.front()] = insert(elements[path.front()], path.subspan(1), element);
    return construct(type, elements);
}

/// The value that `elements` were taken from, if they are all of it and in order.
Id Builder::wholeOf(Id type, const Words& elements) const {
    const Id whole = m_module[elements.front()].op == OpCompositeExtract ? m_module[elements.front()].operands[0] : 0;
    for (Word index = 0; index < elements.size(); ++index) {
        const Instruction& element = m_module[elements[index]];
        if (element.op != OpCompositeExtract || element.operands[0] != whole || element.operands[1] != index) {
            return 0;
        }
    }
    return m_module.typeOf(whole) == type ? whole : 0;
}

Builder::Lane Builder::laneOf(Id scalar) const {
    const Instruction& source = m_module[scalar];
    const bool isLane = source.op == OpCompositeExtract && m_module.isVector(m_module.typeOf(source.operands[0]));
    return isLane ? Lane{source.operands[0], source.operands[1]} : Lane{};
}

/// The scalars are lanes of one vector.
Id Builder::shuffle(std::span<const Id> scalars) {
    const Id type =
        m_module.intern({OpTypeVector, 0, {m_module.typeOf(scalars[0]), static_cast<Word>(scalars.size())}});
    if (const Id whole = wholeOf(type, {scalars.begin(), scalars.end()})) {
        return whole;
    }
    Words operands(2, laneOf(scalars[0]).vector);
    std::ranges::transform(scalars, std::back_inserter(operands), [&](Id scalar) { return laneOf(scalar).index; });
    return reuseOrPerform({OpVectorShuffle, type, std::move(operands)});
}

/// Each run of lanes from one vector becomes a swizzle, which is shorter than its lanes one by one.
Id Builder::constructVector(Id type, const Words& scalars) {
    Words parts;
    for (auto first = scalars.begin(); first != scalars.end();) {
        const Id vector = laneOf(*first).vector;
        const auto end = std::find_if(first + 1, scalars.end(),
                                      [&](Id scalar) { return vector == 0 || laneOf(scalar).vector != vector; });
        parts.push_back(end - first == 1 ? *first : shuffle({first, end}));
        first = end;
    }
    return parts.size() == 1 ? parts.front() : reuseOrPerform({OpCompositeConstruct, type, std::move(parts)});
}

} // namespace nacre::spirv
