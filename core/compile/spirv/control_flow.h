// Builds branches, blocks and loops, with a phi wherever paths meet with different values in a slot.
#pragma once

#include "core/compile/spirv/builder.h"
#include "core/compile/spirv/variables.h"

#include <functional>
#include <map>

namespace nacre::spirv {

/// Each function, and each Path, returns whether control can reach its end.
class ControlFlow {
public:
    using Path = std::function<bool()>;

    ControlFlow(Module& module, Builder& builder, Slots& slots)
        : m_module(module), m_builder(builder), m_slots(slots) {}

    /// With a constant condition, only one path is built.
    bool branch(Id condition, const Path& whenTrue, const Path& whenFalse);
    /// `jump(end)` leaves it. If nothing does, the body stands by itself. Slots that the body adds end with it.
    bool block(Id end, const Path& body);
    /// The body ends in jumps: to `start` or to `end`. It is built again until it is known which slots it changes.
    bool loop(Id start, Id end, const Path& body);

    /// Whether `label` is the end or the start of a block or a loop that is being built.
    bool isTarget(Id label) const;
    void jump(Id label);

private:
    struct Arrival {
        Id jump = 0;
        Slots slots;
    };

    struct Target {
        Statement::Kind kind = Statement::Kind::Leave;
        Id construct = 0;
        std::size_t slotCount = 0;
        Id label = 0;
        std::size_t flagSlot = 0; ///< True on the way here through other constructs, which SPIR-V leaves one by one.
        std::vector<Arrival> arrivals;
    };

    Statement newConstruct(Statement::Kind kind, Id subject = 0);
    void open(Target& target, Id label);
    void arrive(Target& target);
    Slots join(const Target& target, std::vector<Id>& phis);
    bool close(Statement construct, const Target& end);
    bool resumeJumps();

    Module& m_module;
    Builder& m_builder;
    Slots& m_slots;
    std::vector<Target*> m_targets; ///< A loop's end comes after its start.
    /// By a loop's start and the number of slots around it. Without this, each level of a nest would double the work.
    std::map<std::pair<Id, std::size_t>, std::vector<std::size_t>> m_changingSlots;
};

} // namespace nacre::spirv
