// A shader as one function of nested statements, with each value assigned once.
#pragma once

#include "core/compile/spirv/module.h"

namespace nacre::spirv {

struct Statement;
using Sequence = std::vector<Statement>;

/// The sequences of a construct end in a jump, an OpKill or an OpUnreachable. A jump's target is the If directly around
/// it, or the innermost Block or Loop.
///
/// Three instructions differ from SPIR-V's. OpLoad is {variable, indices...} and OpStore {variable, value, indices...},
/// with no access chain. OpPhi pairs each value with the id of the jump that brings it.
struct Statement {
    enum class Kind {
        Instruction,
        Leave,  ///< Jumps to the end of the construct `subject`.
        Repeat, ///< Jumps to the start of the Loop `subject`.
        If,     ///< `subject` is the condition.
        Block,
        Loop, ///< In its phis, `id` stands for the way in, and `subject` for the way round.
    };

    Kind kind = Kind::Instruction;
    Id id = 0;
    Id subject = 0;
    Sequence body;
    Sequence otherwise;
    std::vector<Id> phisAtStart;
    std::vector<Id> phisAtRepeat;
    std::vector<Id> phisAtEnd;

    bool isJump() const { return kind == Kind::Leave || kind == Kind::Repeat; }
};

} // namespace nacre::spirv
