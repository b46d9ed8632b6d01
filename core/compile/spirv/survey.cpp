#include "core/compile/spirv/survey.h"

#include <algorithm>
#include <ranges>

namespace nacre::spirv {
namespace {

using namespace spv;

/// Source code spells these out again at each use, and so uses their operands again.
bool isMereAccess(Op op) {
    return op == OpLoad || op == OpAccessChain || op == OpCompositeExtract || op == OpVectorShuffle || op == OpImage;
}

bool isNote(Op op) {
    return op == OpName || op == OpMemberName || op == OpSource || op == OpSourceExtension;
}

} // namespace

OperationCounts countOperations(std::span<const Encoded> code) {
    OperationCounts counts;
    for (const Encoded& instruction : code) {
        const Op op = instruction.op;
        counts.operations += (isPure(op) && op != OpImage) || op == OpBranchConditional || op == OpKill ? 1 : 0;
        counts.textureFetches += isTextureFetch(op) ? 1 : 0;
        counts.loops += op == OpLoopMerge ? 1 : 0;
    }
    return counts;
}

Words withoutNames(const Words& binary, std::span<const Encoded> code) {
    Words stripped(binary.begin(), binary.begin() + headerWords);
    stripped.reserve(binary.size());
    for (const Encoded& instruction : code) {
        if (!isNote(instruction.op)) {
            stripped.insert(stripped.end(), instruction.whole.begin(), instruction.whole.end());
        }
    }
    return stripped;
}

std::vector<Id> sharedResults(const Words& binary, std::span<const Encoded> code) {
    constexpr int many = 2;
    std::vector<int> reads(binary[boundWord]);
    std::vector<Id> blocks(reads.size());
    std::vector<bool> isVectorType(reads.size());
    Id block = 0;
    for (const Encoded& instruction : code) {
        block = instruction.op == OpLabel ? instruction.result : block;
        blocks[instruction.result] = block;
        isVectorType[instruction.result] = instruction.op == OpTypeVector;
        if (instruction.op == OpBranchConditional) {
            ++reads[instruction.operands[0]];
        }
        for (std::size_t index = 0; instruction.op == OpPhi && index < instruction.operands.size(); index += 2) {
            reads[instruction.operands[index]] = many;
        }
    }
    std::vector<Id> shared;
    for (const Encoded& instruction : std::views::reverse(code)) {
        const bool isAccess = isMereAccess(instruction.op);
        if (!isAccess && !isPure(instruction.op) && instruction.op != OpCompositeConstruct) {
            continue;
        }
        const bool isShared = reads[instruction.result] >= many;
        if (isShared && !isAccess) {
            shared.push_back(instruction.result);
        }
        // A choice between vectors is written component by component.
        const bool repeats = (isAccess && isShared) || (instruction.op == OpSelect && isVectorType[instruction.type]);
        for (std::size_t index = 0; index < instruction.operands.size(); ++index) {
            const Id operand = instruction.operands[index];
            if (!isLiteral(instruction.op, index) && operand < reads.size()) {
                reads[operand] += repeats || blocks[operand] != blocks[instruction.result] ? many : 1;
            }
        }
    }
    return shared;
}

bool staysWithinEs(std::span<const Encoded> code) {
    constexpr std::size_t dimension = 1;
    constexpr std::size_t multisampled = 4;
    return std::ranges::none_of(code, [](const Encoded& instruction) {
        const std::span<const Word> operands = instruction.operands;
        switch (instruction.op) {
        case OpCapability:
            return operands[0] != CapabilityShader && operands[0] != CapabilityImageQuery;
        case OpDecorate:
            return operands[1] == DecorationNoPerspective || operands[1] == DecorationRelaxedPrecision;
        case OpTypeImage:
            return operands[dimension] > DimCube || operands[multisampled] != 0;
        default:
            return false;
        }
    });
}

} // namespace nacre::spirv
