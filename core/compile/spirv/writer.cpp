#include "core/compile/spirv/writer.h"

#include <algorithm>
#include <map>

namespace nacre::spirv {
namespace {

using namespace spv;
using Kind = Statement::Kind;

constexpr Word version10 = 0x00010000;

void put(Words& section, Op op, std::span<const Word> words) {
    section.push_back(static_cast<Word>(words.size() + 1) << WordCountShift | op);
    section.insert(section.end(), words.begin(), words.end());
}

void put(Words& section, Op op, std::initializer_list<Word> words) {
    put(section, op, std::span(words));
}

/// Ids are the module's, and numbers are the binary's.
class Writer {
public:
    explicit Writer(Module& module) : m_module(module) {}

    Words write(const Sequence& body) {
        const Id voidType = m_module.intern({OpTypeVoid});
        const Word signature = numberOf(m_module.intern({OpTypeFunction, 0, {voidType}}));
        const Word main = numberOf(m_module.entryPoint().operands[1]);
        const Word firstLabel = m_label = m_bound++;
        writeSequence(body);
        const Words preamble = writePreamble();

        Words binary{MagicNumber, version10, 0, m_bound, 0};
        binary.insert(binary.end(), preamble.begin(), preamble.end());
        binary.insert(binary.end(), m_globals.begin(), m_globals.end());
        put(binary, OpFunction, {numberOf(voidType), main, FunctionControlMaskNone, signature});
        put(binary, OpLabel, {firstLabel});
        binary.insert(binary.end(), m_locals.begin(), m_locals.end());
        binary.insert(binary.end(), m_code.begin(), m_code.end());
        put(binary, OpFunctionEnd, {});
        return binary;
    }

private:
    struct Labels {
        Word end = 0;
        Word repeat = 0;
    };

    bool isUsed(Id id) const { return id < m_numbers.size() && m_numbers[id] != 0; }

    /// Types, constants and variables are declared on their first use.
    Word numberOf(Id id) {
        if (!isUsed(id)) {
            m_numbers.resize(m_module.size());
            m_numbers[id] = m_bound++;
            const Instruction& used = m_module[id];
            if (used.op == OpVariable) {
                writeInstruction(used.operands[0] == StorageClassFunction ? m_locals : m_globals, id);
            } else if (used.op >= OpTypeVoid && used.op <= OpConstantComposite) {
                writeInstruction(m_globals, id);
            }
        }
        return m_numbers[id];
    }

    void writeInstruction(Words& section, Id id) {
        const Instruction& instruction = m_module[id];
        Words words;
        words.reserve(instruction.operands.size() + 2);
        if (instruction.type != 0) {
            words.push_back(numberOf(instruction.type));
        }
        words.push_back(numberOf(id));
        for (std::size_t index = 0; const Word operand : instruction.operands) {
            const bool isJump = instruction.op == OpPhi && index % 2 == 1;
            const bool isPlain = isLiteral(instruction.op, index++);
            words.push_back(isJump ? m_jumpedFrom.at(operand) : isPlain ? operand : numberOf(operand));
        }
        put(section, instruction.op, words);
    }

    Word writePointer(Id variable, Id type, std::span<const Id> indices) {
        if (indices.empty()) {
            return numberOf(variable);
        }
        const Id pointerType = m_module.intern({OpTypePointer, 0, {m_module[variable].operands[0], type}});
        Words words{numberOf(pointerType), m_bound++, numberOf(variable)};
        std::ranges::transform(indices, std::back_inserter(words), [&](Id index) { return numberOf(index); });
        put(m_code, OpAccessChain, words);
        return words[1];
    }

    void writeOperation(Id id) {
        const Instruction& instruction = m_module[id];
        const std::span operands(instruction.operands);
        if (instruction.op == OpLoad) {
            const Word pointer = writePointer(operands[0], instruction.type, operands.subspan(1));
            put(m_code, OpLoad, {numberOf(instruction.type), numberOf(id), pointer});
        } else if (instruction.op == OpStore) {
            const Word pointer = writePointer(operands[0], m_module.typeOf(operands[1]), operands.subspan(2));
            put(m_code, OpStore, {pointer, numberOf(operands[1])});
        } else if (instruction.type == 0) {
            put(m_code, instruction.op, {});
        } else {
            m_queriesImages |= instruction.op >= OpImageQueryFormat && instruction.op <= OpImageQuerySamples;
            writeInstruction(m_code, id);
        }
    }

    void startBlock(Word label, const std::vector<Id>& phis = {}) {
        put(m_code, OpLabel, {label});
        m_label = label;
        for (const Id phi : phis) {
            writeInstruction(m_code, phi);
        }
    }

    /// The label that a jump from the current block goes to.
    Word take(const Statement& jump) {
        m_jumpedFrom[jump.id] = m_label;
        const Labels& labels = m_labels.at(jump.subject);
        return jump.kind == Kind::Leave ? labels.end : labels.repeat;
    }

    /// `loop` is the one whose body this is, if a bare test may leave it.
    void writeSequence(const Sequence& sequence, Id loop = 0) {
        for (const Statement& statement : sequence) {
            if (statement.kind == Kind::Instruction) {
                writeOperation(statement.id);
            } else if (statement.isJump()) {
                put(m_code, OpBranch, {take(statement)});
            } else if (statement.kind == Kind::Block) {
                writeBlock(statement);
            } else if (statement.kind == Kind::Loop) {
                writeLoop(statement);
            } else if (!writeAsSelects(statement) && !writeAsLoopTest(statement, loop)) {
                writeIf(statement);
            }
        }
    }

    static bool onlyLeaves(const Sequence& sequence, Id construct) {
        return sequence.front().kind == Kind::Leave && sequence.front().subject == construct;
    }

    /// SPIR-V 1.0 selects only scalars by a scalar condition.
    bool writeAsSelects(const Statement& choice) {
        const auto isScalar = [&](Id phi) {
            return m_module.elementCount(m_module.typeOf(phi)) == 0;
        };
        if (!onlyLeaves(choice.body, choice.id) || !onlyLeaves(choice.otherwise, choice.id) ||
            !std::ranges::all_of(choice.phisAtEnd, isScalar)) {
            return false;
        }
        for (const Id phi : choice.phisAtEnd) {
            const Words& operands = m_module[phi].operands;
            put(m_code, OpSelect,
                {numberOf(m_module.typeOf(phi)), numberOf(phi), numberOf(choice.subject), numberOf(operands[0]),
                 numberOf(operands[2])});
        }
        return true;
    }

    bool writeAsLoopTest(const Statement& choice, Id loop) {
        if (!onlyLeaves(choice.body, choice.id) || !onlyLeaves(choice.otherwise, loop)) {
            return false;
        }
        const Word next = m_bound++;
        put(m_code, OpBranchConditional, {numberOf(choice.subject), next, take(choice.otherwise.front())});
        startBlock(next);
        return true;
    }

    void writeIf(const Statement& choice) {
        const Word end = m_labels[choice.id].end = m_bound++;
        const bool hasOtherwise = !onlyLeaves(choice.otherwise, choice.id);
        const bool hasBody = !hasOtherwise || !onlyLeaves(choice.body, choice.id);
        const Word whenTrue = hasBody ? m_bound++ : take(choice.body.front());
        const Word whenFalse = hasOtherwise ? m_bound++ : take(choice.otherwise.front());
        put(m_code, OpSelectionMerge, {end, SelectionControlMaskNone});
        put(m_code, OpBranchConditional, {numberOf(choice.subject), whenTrue, whenFalse});
        if (hasBody) {
            startBlock(whenTrue);
            writeSequence(choice.body);
        }
        if (hasOtherwise) {
            startBlock(whenFalse);
            writeSequence(choice.otherwise);
        }
        startBlock(end, choice.phisAtEnd);
    }

    /// As a switch with only a default.
    void writeBlock(const Statement& block) {
        const Word end = m_labels[block.id].end = m_bound++;
        const Word start = m_bound++;
        const Word zero = numberOf(m_module.zero(m_module.intern({OpTypeInt, 0, {32, 0}})));
        put(m_code, OpSelectionMerge, {end, SelectionControlMaskNone});
        put(m_code, OpSwitch, {zero, start});
        startBlock(start);
        writeSequence(block.body);
        startBlock(end, block.phisAtEnd);
    }

    void writeLoop(const Statement& loop) {
        const Word header = m_bound++;
        const Word start = m_bound++;
        const Labels labels = m_labels[loop.id] = {m_bound++, m_bound++};
        m_jumpedFrom[loop.id] = m_label;
        m_jumpedFrom[loop.subject] = labels.repeat;
        put(m_code, OpBranch, {header});
        startBlock(header, loop.phisAtStart);
        put(m_code, OpLoopMerge, {labels.end, labels.repeat, LoopControlMaskNone});
        put(m_code, OpBranch, {start});
        startBlock(start);
        // SPIRV-Cross makes a `for` of a loop that starts with a bare test, and then sets no phi on the way out.
        writeSequence(loop.body, loop.phisAtEnd.empty() ? loop.id : 0);
        startBlock(labels.repeat, loop.phisAtRepeat);
        put(m_code, OpBranch, {header});
        startBlock(labels.end, loop.phisAtEnd);
    }

    /// By location.
    std::map<Word, Id> locatedInputs() const {
        std::map<Word, Id> inputs;
        for (const Encoded& line : m_module.preamble()) {
            if (line.op == OpDecorate && line.operands[1] == DecorationLocation) {
                const Instruction& variable = m_module[line.operands[0]];
                if (variable.op == OpVariable && variable.operands[0] == StorageClassInput) {
                    inputs.emplace(line.operands[2], line.operands[0]);
                }
            }
        }
        return inputs;
    }

    void writeEntryPoint(Words& section) {
        const std::span<const Word> source = m_module.entryPoint().operands;
        if (source[0] == ExecutionModelFragment) {
            for (const auto& [location, input] : locatedInputs()) {
                numberOf(input);
            }
        }
        // The name comes third, and its last word ends in a zero byte.
        const auto nameEnd = std::ranges::find_if(source.subspan(2), [](Word word) { return word >> 24 == 0; }) + 1;
        Words words(source.begin(), nameEnd);
        words[1] = numberOf(words[1]);
        for (const Id variable : std::span(nameEnd, source.end())) {
            if (isUsed(variable)) {
                words.push_back(numberOf(variable));
            }
        }
        std::sort(words.begin() + (nameEnd - source.begin()), words.end());
        put(section, OpEntryPoint, words);
    }

    /// In an order of its own, so that code which was never reached leaves no trace.
    Words writePreamble() {
        Words section;
        std::multimap<std::tuple<bool, bool, Word>, const Encoded*> notes;
        for (const Encoded& line : m_module.preamble()) {
            if (line.op == OpCapability || line.op == OpMemoryModel) {
                if (line.op != OpCapability || line.operands[0] != CapabilityImageQuery || m_queriesImages) {
                    put(section, line.op, line.operands);
                }
            } else if (line.op == OpExtInstImport) {
                writeInstruction(section, line.result);
            } else if (line.op == OpEntryPoint) {
                writeEntryPoint(section);
            } else if (isAboutAnId(line.op) && isUsed(line.operands[0]) && !namesALocal(line)) {
                const bool isDecoration = line.op == OpDecorate || line.op == OpMemberDecorate;
                notes.emplace(std::tuple(line.op != OpExecutionMode, isDecoration, numberOf(line.operands[0])), &line);
            }
        }
        for (const auto& [order, line] : notes) {
            Words words(line->operands.begin(), line->operands.end());
            words[0] = numberOf(words[0]);
            put(section, line->op, words);
        }
        return section;
    }

    static bool isAboutAnId(Op op) {
        return op == OpExecutionMode || op == OpName || op == OpMemberName || op == OpDecorate ||
               op == OpMemberDecorate;
    }

    /// Such names were safe in their own functions, but need not be in a shared one, or in another language.
    bool namesALocal(const Encoded& line) const {
        const Instruction& named = m_module[line.operands[0]];
        return line.op == OpName && named.op == OpVariable && named.operands[0] == StorageClassFunction;
    }

    Module& m_module;
    Words m_numbers; ///< By id.
    Word m_bound = 1;
    Word m_label = 0;
    bool m_queriesImages = false;
    std::unordered_map<Id, Labels> m_labels;   ///< By construct.
    std::unordered_map<Id, Word> m_jumpedFrom; ///< The label of the block that each jump ends.
    Words m_globals;
    Words m_locals;
    Words m_code;
};

} // namespace

Words write(Module& module, const Sequence& body) {
    return Writer(module).write(body);
}

} // namespace nacre::spirv
