#include "core/compile/spirv/folding.h"

#include <spirv_cross/GLSL.std.450.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

namespace nacre::spirv {
namespace {

using namespace spv;

/// One component of each operand.
using Arguments = std::array<Word, 3>;
using Folded = std::optional<Word>;

constexpr Word oneAsFloat = std::bit_cast<Word>(1.0F);
/// OpExtInst names its set and its function first.
constexpr std::size_t firstFunctionArgument = 2;

/// Infinities, NaNs and denormals are the GPU's to make.
Folded fromFloat(float value) {
    return value == 0 || std::isnormal(value) ? Folded(std::bit_cast<Word>(value)) : std::nullopt;
}

Folded evaluateFunction(Word function, const Arguments& arguments) {
    const auto [x, y, z] = std::bit_cast<std::array<float, 3>>(arguments);
    switch (function) {
    case GLSLstd450FAbs:
        return fromFloat(std::abs(x));
    case GLSLstd450Floor:
        return fromFloat(std::floor(x));
    case GLSLstd450Ceil:
        return fromFloat(std::ceil(x));
    case GLSLstd450Sqrt:
        return fromFloat(std::sqrt(x));
    case GLSLstd450FMin:
        return fromFloat(std::min(x, y));
    case GLSLstd450FMax:
        return fromFloat(std::max(x, y));
    case GLSLstd450FClamp:
        return fromFloat(std::min(std::max(x, y), z));
    case GLSLstd450Step:
        return fromFloat(y < x ? 0 : 1);
    default:
        return std::nullopt;
    }
}

Folded evaluateFloats(Op op, float x, float y) {
    switch (op) {
    case OpFNegate:
        return fromFloat(-x);
    case OpFAdd:
        return fromFloat(x + y);
    case OpFSub:
        return fromFloat(x - y);
    case OpFMul:
    case OpVectorTimesScalar:
    case OpMatrixTimesScalar:
        return fromFloat(x * y);
    case OpFDiv:
        return y == 0 ? std::nullopt : fromFloat(x / y);
    case OpFOrdEqual:
        return x == y;
    case OpFUnordNotEqual:
        return x != y;
    case OpFOrdLessThan:
        return x < y;
    case OpFOrdGreaterThan:
        return x > y;
    case OpFOrdLessThanEqual:
        return x <= y;
    case OpFOrdGreaterThanEqual:
        return x >= y;
    default:
        return std::nullopt;
    }
}

Folded evaluate(Op op, const Arguments& arguments) {
    constexpr Word wordBits = 32;
    const Word x = arguments[0];
    const Word y = arguments[1];
    const auto signedX = static_cast<std::int32_t>(x);
    const auto signedY = static_cast<std::int32_t>(y);
    switch (op) {
    case OpBitcast:
        return x;
    case OpConvertSToF:
        return fromFloat(static_cast<float>(signedX));
    case OpConvertUToF:
        return fromFloat(static_cast<float>(x));
    case OpSNegate:
        return 0 - x;
    case OpIAdd:
        return x + y;
    case OpISub:
        return x - y;
    case OpIMul:
        return x * y;
    case OpShiftLeftLogical:
        return y < wordBits ? Folded(x << y) : std::nullopt;
    case OpShiftRightLogical:
        return y < wordBits ? Folded(x >> y) : std::nullopt;
    case OpBitwiseAnd:
    case OpLogicalAnd:
        return x & y;
    case OpBitwiseOr:
    case OpLogicalOr:
        return x | y;
    case OpBitwiseXor:
        return x ^ y;
    case OpLogicalNot:
        return x == 0;
    case OpIEqual:
    case OpLogicalEqual:
        return x == y;
    case OpINotEqual:
    case OpLogicalNotEqual:
        return x != y;
    case OpSLessThan:
        return signedX < signedY;
    case OpSGreaterThan:
        return signedX > signedY;
    case OpSLessThanEqual:
        return signedX <= signedY;
    case OpSGreaterThanEqual:
        return signedX >= signedY;
    default:
        return evaluateFloats(op, std::bit_cast<float>(x), std::bit_cast<float>(y));
    }
}

/// Component by component. A scalar operand serves them all.
Id evaluateAll(Module& module, const Instruction& instruction, Id type, std::span<const Id> constants) {
    if (module.elementCount(type) == 0) {
        Arguments arguments{};
        for (std::size_t index = 0; index < constants.size(); ++index) {
            if (module[constants[index]].op == OpConstantComposite) {
                return 0;
            }
            arguments[index] = module.bitsOf(constants[index]);
        }
        const Folded bits = instruction.op == OpExtInst ? evaluateFunction(instruction.operands[1], arguments)
                                                        : evaluate(instruction.op, arguments);
        return bits ? module.scalar(type, *bits) : 0;
    }
    Words elements(module.elementCount(type));
    for (Word element = 0; element < elements.size(); ++element) {
        Words parts(constants.begin(), constants.end());
        for (Id& part : parts) {
            if (module[part].op == OpConstantComposite) {
                if (module[part].operands.size() != elements.size()) {
                    return 0;
                }
                part = module[part].operands[element];
            }
        }
        elements[element] = evaluateAll(module, instruction, module.elementType(type, element), parts);
        if (elements[element] == 0) {
            return 0;
        }
    }
    return module.intern({OpConstantComposite, type, std::move(elements)});
}

/// Whether `value` is a constant with these bits in every component.
bool isAll(const Module& module, Id value, Word bits) {
    if (module[value].op == OpConstantComposite) {
        return std::ranges::all_of(module[value].operands, [&](Id element) { return isAll(module, element, bits); });
    }
    return module.isConstant(value) && module.bitsOf(value) == bits;
}

Id simplify(Module& module, const Instruction& instruction) {
    const Words& operands = instruction.operands;
    const auto is = [&](std::size_t operand, Word bits) {
        return isAll(module, operands[operand], bits);
    };
    const auto besideNeutral = [&](Word neutral) {
        return is(1, neutral) ? operands[0] : is(0, neutral) ? operands[1] : 0;
    };
    const auto product = [&](Id otherwise) {
        return is(0, 0) || is(1, 0) ? module.zero(instruction.type) : otherwise;
    };
    switch (instruction.op) {
    case OpFAdd:
        return besideNeutral(0);
    case OpFSub:
        return is(1, 0) ? operands[0] : 0;
    case OpFDiv:
        return is(1, oneAsFloat) ? operands[0] : 0;
    case OpFMul:
        return product(besideNeutral(oneAsFloat));
    case OpVectorTimesScalar:
    case OpMatrixTimesScalar:
        return product(is(1, oneAsFloat) ? operands[0] : 0);
    case OpDot:
    case OpMatrixTimesVector:
    case OpVectorTimesMatrix:
    case OpMatrixTimesMatrix:
        return product(0);
    case OpLogicalAnd:
        return product(besideNeutral(1));
    case OpLogicalOr:
        return is(0, 1) ? operands[0] : is(1, 1) ? operands[1] : besideNeutral(0);
    case OpSelect:
        return is(0, 1) || operands[1] == operands[2] ? operands[1] : is(0, 0) ? operands[2] : 0;
    case OpExtInst:
        if (operands[1] == GLSLstd450FMix) {
            return is(4, 0) || operands[2] == operands[3] ? operands[2] : is(4, oneAsFloat) ? operands[3] : 0;
        }
        return 0;
    default:
        return 0;
    }
}

} // namespace

Id fold(Module& module, const Instruction& instruction) {
    if (isTextureFetch(instruction.op)) {
        return 0;
    }
    const auto arguments =
        std::span(instruction.operands).subspan(instruction.op == OpExtInst ? firstFunctionArgument : 0);
    const bool isKnown = arguments.size() <= Arguments().size() &&
                         std::ranges::all_of(arguments, [&](Id argument) { return module.isConstant(argument); });
    const Id constant = isKnown ? evaluateAll(module, instruction, instruction.type, arguments) : 0;
    return constant != 0 ? constant : simplify(module, instruction);
}

} // namespace nacre::spirv
