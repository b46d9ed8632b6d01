// A SPIR-V module as glslang wrote it, and the table of instructions, types and constants that is made from it.
#pragma once

#include <spirv_cross/spirv.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <stdexcept>
#include <unordered_map>
#include <vector>

namespace nacre::spirv {

using Word = std::uint32_t;
using Words = std::vector<Word>;
using Id = Word;

inline constexpr std::size_t headerWords = 5;
inline constexpr std::size_t boundWord = 3; ///< The word of the header that all ids are below.

/// Valid SPIR-V that this optimiser leaves to another.
class Unsupported : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An instruction where it lies in a binary.
struct Encoded {
    spv::Op op = spv::OpNop;
    Id type = 0;
    Id result = 0;
    std::span<const Word> operands;
    std::span<const Word> whole;
};

/// `binary` must be well formed, and outlive the result.
std::vector<Encoded> decode(const Words& binary);

struct Instruction {
    spv::Op op = spv::OpNop;
    Id type = 0;
    Words operands;

    bool operator==(const Instruction&) const = default;
};

struct InstructionHash {
    std::size_t operator()(const Instruction& instruction) const;
};

/// Whether an operand is a plain number rather than an id.
bool isLiteral(spv::Op op, std::size_t operand);
/// Whether the result depends on the operands alone, and nothing else happens.
bool isPure(spv::Op op);
bool isTextureFetch(spv::Op op);

struct SourceBlock {
    std::span<const Encoded> instructions; ///< Without the label, the merge instruction and the terminator.
    const Encoded* merge = nullptr;
    const Encoded* terminator = nullptr;
};

struct SourceFunction {
    std::span<const Encoded> parameters;
    std::vector<const Encoded*> locals; ///< Its variables and phis.
    Id firstBlock = 0;
};

/// Types, constants and global variables keep their ids. What is added gets ids above all of the binary's.
class Module {
public:
    /// `specialization` is the value of its one specialisation constant, if it has one. Throws Unsupported.
    explicit Module(const Words& binary, std::optional<Word> specialization = {});

    const Instruction& operator[](Id id) const { return m_table[id]; }
    Instruction& operator[](Id id) { return m_table[id]; }
    std::size_t size() const { return m_table.size(); }

    Id add(Instruction instruction);
    /// The one id of a type or a constant.
    Id intern(Instruction instruction);

    Id typeOf(Id value) const { return m_table[value].type; }
    bool isVector(Id type) const { return m_table[type].op == spv::OpTypeVector; }
    /// Zero for a scalar.
    Word elementCount(Id type) const;
    Id elementType(Id type, Word index) const;

    bool isConstant(Id value) const;
    /// Of a scalar constant. True is 1.
    Word bitsOf(Id constant) const;
    Id scalar(Id type, Word bits);
    Id boolean(bool value) { return scalar(intern({spv::OpTypeBool}), value ? 1 : 0); }
    Id zero(Id type);

    /// All that comes before the first type: capabilities, the entry point, names and decorations.
    std::span<const Encoded> preamble() const { return m_preamble; }
    const Encoded& entryPoint() const { return *m_entryPoint; }
    const std::vector<Id>& globalVariables() const { return m_globalVariables; }
    const SourceBlock& block(Id label) const { return m_blocks.at(label); }
    const SourceFunction& function(Id id) const { return m_functions.at(id); }

private:
    using Cursor = std::vector<Encoded>::const_iterator;

    void readPreamble(Cursor& next);
    void readGlobal(const Encoded& global);
    void readFunction(Cursor& next);

    std::vector<Encoded> m_source;
    std::span<const Encoded> m_preamble;
    const Encoded* m_entryPoint = nullptr;
    std::vector<Id> m_globalVariables;
    std::unordered_map<Id, SourceBlock> m_blocks;
    std::unordered_map<Id, SourceFunction> m_functions;
    std::deque<Instruction> m_table;
    std::unordered_map<Instruction, Id, InstructionHash> m_interned;
};

} // namespace nacre::spirv
