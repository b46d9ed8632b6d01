#include "core/compile/spirv/flatten.h"

#include "core/compile/spirv/control_flow.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace nacre::spirv {
namespace {

using namespace spv;

/// Where control goes after a discard or a jump.
constexpr Id nowhere = 0;
/// Calls that each make several more can multiply without bound.
constexpr std::size_t mostSteps = 4'000'000;

/// Labels and ids here are the source's, but for those that `valueOf` returns. A function's own id stands for the label
/// that its returns go to.
class Walker {
public:
    Walker(Module& module, std::set<Id>& indexed, std::size_t sourceIds)
        : m_module(module), m_builder(module), m_variables(module, m_builder, indexed),
          m_flow(module, m_builder, m_variables.slots()), m_values(sourceIds), m_pointers(sourceIds) {}

    Sequence run() {
        for (const Id variable : m_module.globalVariables()) {
            m_pointers[variable] = m_variables.declare(variable);
        }
        if (enter(m_module.entryPoint().operands[1], {})) {
            m_builder.perform({OpReturn});
        }
        return m_builder.takeSince({});
    }

private:
    struct Call {
        Id function = 0;
        Pointer result;
    };

    Id valueOf(Id id) const {
        if (m_pointers[id].type != 0 && m_values[id] == 0) {
            throw Unsupported("a built-in function that takes a pointer");
        }
        return m_values[id] != 0 ? m_values[id] : id;
    }

    Words operandsOf(const Encoded& source) const {
        Words operands(source.operands.begin(), source.operands.end());
        for (std::size_t index = 0; index < operands.size(); ++index) {
            operands[index] = isLiteral(source.op, index) ? operands[index] : valueOf(operands[index]);
        }
        return operands;
    }

    bool enter(Id id, Pointer result) {
        const SourceFunction& function = m_module.function(id);
        Call caller = std::exchange(m_call, {id, std::move(result)});
        const bool returns = m_flow.block(id, [&] {
            for (const Encoded* local : function.locals) {
                m_pointers[local->result] = local->op == OpPhi ? m_variables.temporary(local->type) : declare(*local);
            }
            return walk(function.firstBlock, id);
        });
        m_call = std::move(caller);
        return returns;
    }

    Pointer declare(const Encoded& variable) {
        if (m_module[variable.result].op != OpVariable) {
            m_module[variable.result] = {
                OpVariable, variable.type, {variable.operands.begin(), variable.operands.end()}};
        }
        return m_variables.declare(variable.result);
    }

    bool call(const Encoded& source) {
        auto argument = source.operands.begin();
        const Id function = *argument++;
        for (const Encoded& parameter : m_module.function(function).parameters) {
            if (m_module[parameter.type].op == OpTypePointer) {
                m_pointers[parameter.result] = m_pointers[*argument++];
            } else {
                m_values[parameter.result] = valueOf(*argument++);
            }
        }
        if (m_module[source.type].op == OpTypeVoid) {
            return enter(function, {});
        }
        const Pointer result = m_variables.temporary(source.type);
        if (!enter(function, result)) {
            return false;
        }
        m_values[source.result] = m_variables.load(result);
        m_variables.slots().resize(result.slot);
        return true;
    }

    /// Returns whether control can get from `label` to `end`.
    bool walk(Id label, Id end) {
        while (label != nowhere && label != end) {
            if (m_flow.isTarget(label)) {
                m_flow.jump(label);
                return false;
            }
            const Encoded* merge = m_module.block(label).merge;
            label =
                merge != nullptr && merge->op == OpLoopMerge ? walkLoop(label, merge->operands[0]) : walkBlock(label);
        }
        return label != nowhere;
    }

    /// The loop's continue target is walked as part of each path that leads to it.
    Id walkLoop(Id header, Id end) {
        return m_flow.loop(header, end, [&] { return walk(walkBlock(header), nowhere); }) ? end : nowhere;
    }

    /// Returns the label to go on from.
    Id walkBlock(Id label) {
        const SourceBlock& block = m_module.block(label);
        m_steps += block.instructions.size() + 1;
        if (m_steps > mostSteps) {
            throw Unsupported("calls that multiply too far");
        }
        for (const Encoded& source : block.instructions) {
            if (source.op != OpFunctionCall) {
                execute(source);
            } else if (!call(source)) {
                return nowhere;
            }
        }
        const Encoded& last = *block.terminator;
        switch (last.op) {
        case OpBranch:
            return follow(label, last.operands[0]);
        case OpBranchConditional:
            return walkBranch(label, block);
        case OpSwitch:
            return walkSwitch(label, block);
        case OpReturnValue:
            m_variables.store(m_call.result, valueOf(last.operands[0]));
            return m_call.function;
        case OpReturn:
            return m_call.function;
        default:
            m_builder.perform({last.op});
            return nowhere;
        }
    }

    /// Gives the phis of `to` their values.
    Id follow(Id from, Id to) {
        for (const Encoded& phi : m_module.block(to).instructions) {
            if (phi.op != OpPhi) {
                break;
            }
            for (std::size_t pair = 0; pair < phi.operands.size(); pair += 2) {
                if (phi.operands[pair + 1] == from) {
                    m_variables.store(m_pointers[phi.result], valueOf(phi.operands[pair]));
                }
            }
        }
        return to;
    }

    Id walkBranch(Id label, const SourceBlock& block) {
        const Id condition = valueOf(block.terminator->operands[0]);
        const Id whenTrue = block.terminator->operands[1];
        const Id whenFalse = block.terminator->operands[2];
        if (m_module.isConstant(condition)) {
            return follow(label, m_module.bitsOf(condition) != 0 ? whenTrue : whenFalse);
        }
        // With no merge of its own it is a loop's test, which either goes on or leaves.
        const bool isSelection = block.merge != nullptr && block.merge->op == OpSelectionMerge;
        const Id end = isSelection ? block.merge->operands[0] : whenTrue;
        const bool meet = m_flow.branch(
            condition, [&] { return walk(follow(label, whenTrue), end); },
            [&] { return walk(follow(label, whenFalse), end); });
        return meet ? end : nowhere;
    }

    /// As a chain of branches. A case that falls through gets a copy of the next.
    Id walkSwitch(Id label, const SourceBlock& block) {
        const std::span<const Word> operands = block.terminator->operands;
        const Id selector = valueOf(operands[0]);
        const Id flag = m_module.typeOf(m_module.boolean(false));
        const Id end = block.merge->operands[0];
        std::map<Id, Id> conditions;
        for (std::size_t pair = 2; pair < operands.size(); pair += 2) {
            const Id number = m_module.scalar(m_module.typeOf(selector), operands[pair]);
            const Id matches = m_builder.compute({OpIEqual, flag, {selector, number}});
            Id& condition = conditions[operands[pair + 1]];
            condition = condition == 0 ? matches : m_builder.compute({OpLogicalOr, flag, {condition, matches}});
        }
        const std::function<bool(std::map<Id, Id>::iterator)> chain = [&](auto next) {
            if (next == conditions.end()) {
                return walk(follow(label, operands[1]), end);
            }
            return m_flow.branch(
                next->second, [&] { return walk(follow(label, next->first), end); },
                [&] { return chain(std::next(next)); });
        };
        return m_flow.block(end, [&] { return chain(conditions.begin()); }) ? end : nowhere;
    }

    void execute(const Encoded& source) {
        if (source.op == OpStore) {
            m_variables.store(m_pointers[source.operands[0]], valueOf(source.operands[1]));
        } else if (source.op == OpAccessChain) {
            Pointer pointer = m_pointers[source.operands[0]];
            for (const Id index : source.operands.subspan(1)) {
                pointer = m_variables.element(std::move(pointer), valueOf(index));
            }
            m_pointers[source.result] = std::move(pointer);
        } else if (source.op != OpVariable) {
            m_values[source.result] = evaluate(source);
        }
    }

    Id evaluate(const Encoded& source) {
        const std::span<const Word> operands = source.operands;
        switch (source.op) {
        case OpUndef:
            return m_variables.load(m_variables.temporary(source.type));
        case OpPhi:
            return m_variables.load(m_pointers[source.result]);
        case OpLoad:
            return m_variables.load(m_pointers[operands[0]]);
        case OpCompositeConstruct:
            return m_builder.construct(source.type, operandsOf(source));
        case OpCompositeInsert:
            return m_builder.insert(valueOf(operands[1]), operands.subspan(2), valueOf(operands[0]));
        case OpCompositeExtract:
            return extract(valueOf(operands[0]), operands.subspan(1));
        case OpVectorShuffle:
            return shuffle(source);
        default:
            if (!isPure(source.op)) {
                throw Unsupported("an instruction with opcode " + std::to_string(source.op));
            }
            return m_builder.compute({source.op, source.type, operandsOf(source)});
        }
    }

    Id extract(Id value, std::span<const Word> path) {
        for (const Word index : path) {
            value = m_builder.extract(value, index);
        }
        return value;
    }

    Id shuffle(const Encoded& source) {
        const Id first = valueOf(source.operands[0]);
        const Id second = valueOf(source.operands[1]);
        const Word inFirst = m_module.elementCount(m_module.typeOf(first));
        Words components(source.operands.begin() + 2, source.operands.end());
        for (Word& component : components) {
            component = component < inFirst ? m_builder.extract(first, component)
                                            : m_builder.extract(second, component - inFirst);
        }
        return m_builder.construct(source.type, components);
    }

    Module& m_module;
    Builder m_builder;
    Variables m_variables;
    ControlFlow m_flow;
    // By the source's ids. GLSL has no recursion, so one entry for each will do.
    std::vector<Id> m_values;
    std::vector<Pointer> m_pointers;
    Call m_call;
    std::size_t m_steps = 0;
};

} // namespace

Sequence flatten(Module& module) {
    const std::size_t sourceIds = module.size();
    for (std::set<Id> indexed;;) {
        const std::size_t known = indexed.size();
        Sequence body = Walker(module, indexed, sourceIds).run();
        if (indexed.size() == known) {
            return body;
        }
    }
}

} // namespace nacre::spirv
