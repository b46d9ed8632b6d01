#include "core/compile/spirv/dead_code.h"

#include <ranges>

namespace nacre::spirv {
namespace {

using namespace spv;

class Liveness {
public:
    explicit Liveness(const Module& module) : m_module(module), m_live(module.size()) {}

    /// A construct that turns out to be needed makes its condition and its jumps needed, and those may need more.
    void settle(const Sequence& body) {
        do {
            m_grew = false;
            visit(body);
        } while (m_grew);
    }

    void sweep(Sequence& sequence) const {
        std::erase_if(sequence, [&](const Statement& statement) { return !m_live[statement.id]; });
        for (Statement& statement : sequence) {
            sweep(statement.body);
            sweep(statement.otherwise);
            for (std::vector<Id>* phis : {&statement.phisAtStart, &statement.phisAtRepeat, &statement.phisAtEnd}) {
                std::erase_if(*phis, [&](Id phi) { return !m_live[phi]; });
            }
        }
    }

private:
    /// Returns whether anything in it is needed.
    bool visit(const Sequence& sequence) {
        bool holdsLive = false;
        for (const Statement& statement : std::views::reverse(sequence)) {
            if (isNeeded(statement)) {
                mark(statement.id);
                if (statement.kind == Statement::Kind::If) {
                    mark(statement.subject);
                }
                holdsLive = true;
            }
        }
        return holdsLive;
    }

    bool isNeeded(const Statement& statement) {
        if (statement.kind == Statement::Kind::Instruction) {
            return m_live[statement.id] || isVisible(m_module[statement.id]);
        }
        if (statement.isJump()) {
            return m_live[statement.id] || m_live[statement.subject];
        }
        const bool inBody = visit(statement.body);
        const bool inOtherwise = visit(statement.otherwise);
        return inBody || inOtherwise || m_live[statement.id];
    }

    bool isVisible(const Instruction& instruction) const {
        if (instruction.op != OpStore) {
            return instruction.type == 0;
        }
        const Id variable = instruction.operands[0];
        const Word storage = m_module[variable].operands[0];
        return m_live[variable] || (storage != StorageClassFunction && storage != StorageClassPrivate);
    }

    void mark(Id root) {
        if (m_live[root]) {
            return;
        }
        m_grew = true;
        m_live[root] = true;
        for (std::vector<Id> pending{root}; !pending.empty();) {
            const Instruction& instruction = m_module[pending.back()];
            pending.pop_back();
            for (std::size_t index = 0; index < instruction.operands.size(); ++index) {
                if (const Id operand = instruction.operands[index];
                    !isLiteral(instruction.op, index) && !m_live[operand]) {
                    m_live[operand] = true;
                    pending.push_back(operand);
                }
            }
        }
    }

    const Module& m_module;
    std::vector<bool> m_live;
    bool m_grew = false;
};

} // namespace

void removeDeadCode(const Module& module, Sequence& body) {
    Liveness liveness(module);
    liveness.settle(body);
    liveness.sweep(body);
}

} // namespace nacre::spirv
