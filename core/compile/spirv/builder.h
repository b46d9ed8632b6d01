// Adds statements to a sequence, but never one whose result is a constant or is known already.
#pragma once

#include "core/compile/spirv/statement.h"

namespace nacre::spirv {

class Builder {
public:
    explicit Builder(Module& module) : m_module(module) {}

    /// The result of a pure instruction.
    Id compute(Instruction instruction);
    /// The same where there is nothing to fold.
    Id reuseOrPerform(Instruction instruction);
    /// An instruction that must run here, however often it ran before.
    Id perform(Instruction instruction);
    void append(Statement statement) { m_sequence.push_back(std::move(statement)); }

    /// These see through each other, so that a struct that is only taken apart again is never made.
    Id extract(Id composite, Word index);
    Id construct(Id type, const Words& parts);
    Id insert(Id composite, std::span<const Word> path, Id element);

    /// A place in the current sequence.
    struct Mark {
        std::size_t statements = 0;
        std::size_t known = 0;
    };
    Mark mark() const { return {m_sequence.size(), m_knownInOrder.size()}; }
    /// Takes what was added since, for the body of a construct. Its results are not known outside.
    Sequence takeSince(Mark start);

private:
    /// One component of a vector.
    struct Lane {
        Id vector = 0; ///< 0 where the scalar was not taken from one.
        Word index = 0;
    };

    Id wholeOf(Id type, const Words& elements) const;
    Lane laneOf(Id scalar) const;
    Id shuffle(std::span<const Id> scalars);
    Id constructVector(Id type, const Words& scalars);

    Module& m_module;
    Sequence m_sequence;
    std::unordered_map<Instruction, Id, InstructionHash> m_known;
    std::vector<Id> m_knownInOrder;
};

} // namespace nacre::spirv
