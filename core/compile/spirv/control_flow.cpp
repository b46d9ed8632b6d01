#include "core/compile/spirv/control_flow.h"

#include <algorithm>
#include <utility>

namespace nacre::spirv {

using namespace spv;
using Kind = Statement::Kind;

bool ControlFlow::branch(Id condition, const Path& whenTrue, const Path& whenFalse) {
    if (m_module.isConstant(condition)) {
        return m_module.bitsOf(condition) != 0 ? whenTrue() : whenFalse();
    }
    Statement choice = newConstruct(Kind::If, condition);
    Target end{Kind::Leave, choice.id, m_slots.size()};
    const auto build = [&](const Path& path) {
        const Builder::Mark start = m_builder.mark();
        if (path()) {
            arrive(end);
        }
        return m_builder.takeSince(start);
    };
    Slots before = m_slots;
    choice.body = build(whenTrue);
    m_slots = std::move(before);
    choice.otherwise = build(whenFalse);
    return close(std::move(choice), end);
}

bool ControlFlow::block(Id end, const Path& body) {
    Statement once = newConstruct(Kind::Block);
    Target exit{Kind::Leave, once.id, m_slots.size()};
    const Builder::Mark start = m_builder.mark();
    open(exit, end);
    const bool reachesEnd = body();
    m_targets.pop_back();
    if (exit.arrivals.empty()) {
        m_slots.resize(exit.slotCount);
        return reachesEnd;
    }
    if (reachesEnd) {
        arrive(exit);
    }
    once.body = m_builder.takeSince(start);
    return close(std::move(once), exit) && resumeJumps();
}

bool ControlFlow::loop(Id start, Id end, const Path& body) {
    Statement cycle = newConstruct(Kind::Loop, m_module.add({OpLabel}));
    const Slots before = m_slots;
    Slots atStart = before;
    // A slot is taken to keep its value until a turn of the loop shows otherwise.
    std::vector<std::size_t>& changing = m_changingSlots[{start, before.size()}];
    for (;;) {
        for (const std::size_t slot : std::span(changing).subspan(cycle.phisAtStart.size())) {
            atStart[slot] = m_module.add({OpPhi, m_module.typeOf(before[slot])});
            cycle.phisAtStart.push_back(atStart[slot]);
        }
        Target again{Kind::Repeat, cycle.id, before.size()};
        Target exit{Kind::Leave, cycle.id, before.size()};
        const Builder::Mark first = m_builder.mark();
        m_slots = atStart;
        open(again, start);
        open(exit, end);
        body();
        m_targets.resize(m_targets.size() - 2);
        cycle.body = m_builder.takeSince(first);
        cycle.phisAtRepeat.clear();

        const Slots atRepeat = again.arrivals.empty() ? before : join(again, cycle.phisAtRepeat);
        for (std::size_t slot = 0; slot < before.size(); ++slot) {
            if (atStart[slot] != before[slot]) {
                m_module[atStart[slot]].operands = {before[slot], cycle.id, atRepeat[slot], cycle.subject};
            } else if (atRepeat[slot] != before[slot]) {
                changing.push_back(slot);
            }
        }
        if (cycle.phisAtStart.size() == changing.size()) {
            return close(std::move(cycle), exit) && resumeJumps();
        }
    }
}

bool ControlFlow::isTarget(Id label) const {
    return std::ranges::count(m_targets, label, &Target::label) > 0;
}

void ControlFlow::jump(Id label) {
    Target& target = **std::ranges::find(m_targets, label, &Target::label);
    if (Target& innermost = *m_targets.back(); innermost.construct != target.construct) {
        m_slots[target.flagSlot] = m_module.boolean(true);
        arrive(innermost);
    } else {
        arrive(target);
    }
}

Statement ControlFlow::newConstruct(Kind kind, Id subject) {
    return {kind, m_module.add({OpLabel}), subject};
}

void ControlFlow::open(Target& target, Id label) {
    target.label = label;
    target.flagSlot = m_slots.size();
    m_slots.push_back(m_module.boolean(false));
    m_targets.push_back(&target);
}

void ControlFlow::arrive(Target& target) {
    const Id jump = m_module.add({OpLabel});
    m_builder.append({target.kind, jump, target.construct});
    target.arrivals.push_back({jump, {m_slots.data(), m_slots.data() + target.slotCount}});
}

Slots ControlFlow::join(const Target& target, std::vector<Id>& phis) {
    Slots joined = target.arrivals.front().slots;
    std::unordered_map<Instruction, Id, InstructionHash> made;
    for (std::size_t slot = 0; slot < joined.size(); ++slot) {
        if (std::ranges::all_of(target.arrivals, [&](const Arrival& one) { return one.slots[slot] == joined[slot]; })) {
            continue;
        }
        Instruction phi{OpPhi, m_module.typeOf(joined[slot])};
        for (const Arrival& arrival : target.arrivals) {
            phi.operands.insert(phi.operands.end(), {arrival.slots[slot], arrival.jump});
        }
        const auto [entry, isNew] = made.try_emplace(phi);
        if (isNew) {
            entry->second = m_module.add(std::move(phi));
            phis.push_back(entry->second);
        }
        joined[slot] = entry->second;
    }
    return joined;
}

bool ControlFlow::close(Statement construct, const Target& end) {
    const bool isReached = !end.arrivals.empty();
    if (isReached) {
        m_slots = join(end, construct.phisAtEnd);
    }
    m_builder.append(std::move(construct));
    if (!isReached) {
        m_builder.perform({OpUnreachable});
    }
    return isReached;
}

/// Carries on with the jumps that left the last construct on their way further out.
bool ControlFlow::resumeJumps() {
    const Id no = m_module.boolean(false);
    return std::ranges::all_of(m_targets, [&](const Target* target) {
        const auto goOn = [&] {
            jump(target->label);
            return false;
        };
        const Id isOnItsWay = std::exchange(m_slots[target->flagSlot], no);
        return isOnItsWay == no || branch(isOnItsWay, goOn, [] { return true; });
    });
}

} // namespace nacre::spirv
