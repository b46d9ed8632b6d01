#define SPV_ENABLE_UTILITY_CODE
#include "core/compile/spirv/module.h"

#include <algorithm>
#include <string>

namespace nacre::spirv {
namespace {

using namespace spv;

bool between(Op op, Op first, Op last) {
    return op >= first && op <= last;
}

bool isType(Op op) {
    return between(op, OpTypeVoid, OpTypeFunction);
}

bool endsBlock(Op op) {
    return between(op, OpBranch, OpUnreachable);
}

} // namespace

std::vector<Encoded> decode(const Words& binary) {
    constexpr std::size_t shortestUsualWords = 3;
    std::vector<Encoded> instructions;
    instructions.reserve(binary.size() / shortestUsualWords);
    for (auto rest = std::span(binary).subspan(headerWords); !rest.empty();) {
        const auto whole = rest.first(rest.front() >> WordCountShift);
        const auto op = static_cast<Op>(whole.front() & OpCodeMask);
        bool hasResult = false;
        bool hasType = false;
        HasResultAndType(op, &hasResult, &hasType);
        std::size_t next = 1;
        const Id type = hasType ? whole[next++] : 0;
        const Id result = hasResult ? whole[next++] : 0;
        instructions.push_back({op, type, result, whole.subspan(next), whole});
        rest = rest.subspan(whole.size());
    }
    return instructions;
}

std::size_t InstructionHash::operator()(const Instruction& instruction) const {
    constexpr std::uint64_t oddMultiplier = 0x9E3779B97F4A7C15;
    std::uint64_t hash = std::uint64_t{instruction.type} << WordCountShift | instruction.op;
    for (const Word operand : instruction.operands) {
        hash = hash * oddMultiplier + operand;
    }
    return hash;
}

bool isLiteral(Op op, std::size_t operand) {
    switch (op) {
    case OpConstant:
    case OpTypeInt:
    case OpTypeFloat:
    case OpExtInstImport:
        return true;
    case OpTypePointer:
    case OpVariable:
        return operand == 0;
    case OpExtInst:
        return operand == 1;
    case OpTypeVector:
    case OpTypeMatrix:
    case OpTypeImage:
    case OpCompositeExtract:
        return operand >= 1;
    case OpVectorShuffle:
        return operand >= 2;
    case OpImageSampleImplicitLod:
    case OpImageSampleExplicitLod:
    case OpImageSampleProjImplicitLod:
    case OpImageSampleProjExplicitLod:
    case OpImageFetch:
        return operand == 2;
    default:
        // The other fetches take a depth or a component before their mask of options.
        return isTextureFetch(op) && operand == 3;
    }
}

bool isTextureFetch(Op op) {
    return between(op, OpImageSampleImplicitLod, OpImageDrefGather);
}

bool isPure(Op op) {
    return op == OpExtInst || op == OpVectorExtractDynamic || op == OpVectorInsertDynamic || op == OpTranspose ||
           op == OpBitcast || isTextureFetch(op) || between(op, OpImage, OpConvertUToF) ||
           between(op, OpSNegate, OpFwidthCoarse);
}

Module::Module(const Words& binary, std::optional<Word> specialization)
    : m_source(decode(binary)), m_table(binary[boundWord]) {
    auto next = m_source.cbegin();
    readPreamble(next);
    for (; next->op != OpFunction; ++next) {
        if (next->op == OpSpecConstant && specialization) {
            m_table[next->result] = {OpConstant, next->type, {*specialization}};
            specialization.reset();
        } else {
            readGlobal(*next);
        }
    }
    while (next != m_source.end()) {
        readFunction(next);
    }
}

void Module::readPreamble(Cursor& next) {
    for (; !isType(next->op); ++next) {
        if (next->op == OpEntryPoint) {
            m_entryPoint = &*next;
        } else if (next->op == OpExtInstImport) {
            m_table[next->result] = {next->op, 0, {next->operands.begin(), next->operands.end()}};
        } else if (next->op == OpExtension) {
            throw Unsupported("an extension");
        } else if (next->op == OpDecorate && next->operands[1] == DecorationNoContraction) {
            throw Unsupported("precise arithmetic");
        } else if (next->op == OpDecorate && next->operands[1] == DecorationBufferBlock) {
            throw Unsupported("a storage buffer");
        }
    }
    m_preamble = {m_source.cbegin(), next};
}

void Module::readGlobal(const Encoded& global) {
    const bool isNumberType = global.op == OpTypeInt || global.op == OpTypeFloat;
    const bool isKnown =
        isType(global.op) || between(global.op, OpConstantTrue, OpConstantComposite) || global.op == OpVariable;
    if (!isKnown || (isNumberType && global.operands[0] != 32)) {
        throw Unsupported("a global with opcode " + std::to_string(global.op));
    }
    m_table[global.result] = {global.op, global.type, {global.operands.begin(), global.operands.end()}};
    if (global.op == OpVariable) {
        m_globalVariables.push_back(global.result);
    } else {
        m_interned.emplace(m_table[global.result], global.result);
    }
}

void Module::readFunction(Cursor& next) {
    SourceFunction& function = m_functions[next++->result];
    const auto firstLabel = std::ranges::find(next, m_source.cend(), OpLabel, &Encoded::op);
    function.parameters = {next, firstLabel};
    function.firstBlock = firstLabel->result;
    for (next = firstLabel; next->op == OpLabel; ++next) {
        SourceBlock& block = m_blocks[next++->result];
        const auto first = next;
        for (; !endsBlock(next->op) && next->op != OpLoopMerge && next->op != OpSelectionMerge; ++next) {
            if (next->op == OpVariable || next->op == OpPhi) {
                function.locals.push_back(&*next);
            } else if (next->op == OpFunctionEnd || next->op == OpLabel) {
                throw Unsupported("a block that ends in an unknown way");
            }
        }
        block.instructions = {first, next};
        block.merge = endsBlock(next->op) ? nullptr : &*next++;
        block.terminator = &*next;
    }
    ++next;
}

Id Module::add(Instruction instruction) {
    m_table.push_back(std::move(instruction));
    return static_cast<Id>(m_table.size() - 1);
}

Id Module::intern(Instruction instruction) {
    const auto [entry, isNew] = m_interned.try_emplace(std::move(instruction));
    if (isNew) {
        entry->second = add(entry->first);
    }
    return entry->second;
}

Word Module::elementCount(Id type) const {
    const Instruction& declared = m_table[type];
    switch (declared.op) {
    case OpTypeVector:
    case OpTypeMatrix:
        return declared.operands[1];
    case OpTypeArray:
        return bitsOf(declared.operands[1]);
    case OpTypeStruct:
        return static_cast<Word>(declared.operands.size());
    default:
        return 0;
    }
}

Id Module::elementType(Id type, Word index) const {
    return m_table[type].operands[m_table[type].op == OpTypeStruct ? index : 0];
}

bool Module::isConstant(Id value) const {
    return between(m_table[value].op, OpConstantTrue, OpConstantComposite);
}

Word Module::bitsOf(Id constant) const {
    const Instruction& declared = m_table[constant];
    return declared.op == OpConstant ? declared.operands[0] : Word{declared.op == OpConstantTrue};
}

Id Module::scalar(Id type, Word bits) {
    if (m_table[type].op == OpTypeBool) {
        return intern({bits != 0 ? OpConstantTrue : OpConstantFalse, type});
    }
    return intern({OpConstant, type, {bits}});
}

Id Module::zero(Id type) {
    Words elements(elementCount(type));
    for (Word index = 0; index < elements.size(); ++index) {
        elements[index] = zero(elementType(type, index));
    }
    return elements.empty() ? scalar(type, 0) : intern({OpConstantComposite, type, std::move(elements)});
}

} // namespace nacre::spirv
