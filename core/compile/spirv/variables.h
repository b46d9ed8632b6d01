// Follows what a shader's variables hold, so that their loads and stores need not run.
#pragma once

#include "core/compile/spirv/builder.h"

#include <set>

namespace nacre::spirv {

/// The value of each scalar, vector and matrix that the variables in scope are made of. The innermost come last.
using Slots = std::vector<Id>;

/// A variable, or a part of one.
struct Pointer {
    Id variable = 0; ///< 0 for one that glslang did not declare.
    Id type = 0;     ///< Of what it points at.
    bool inMemory = false;
    std::size_t slot = 0; ///< The first, where it is not in memory.
    Words chain;          ///< The ids of the indices, where it is.
    Id holderType = 0;    ///< Of what the slot or the chain leads to, while `within` is not empty.
    Words within;         ///< The way on from there, into a matrix or a vector.
};

class Variables {
public:
    /// `indexed` are the variables to keep in memory. One that turns out to be indexed by a computed number is added
    /// to them; what is built is then wrong, and must be built again.
    Variables(Module& module, Builder& builder, std::set<Id>& indexed)
        : m_module(module), m_builder(builder), m_indexed(indexed) {}

    /// A variable of the module. Inputs, outputs and uniforms are in memory; others start as zero.
    Pointer declare(Id variable);
    Pointer temporary(Id type);

    Pointer element(Pointer pointer, Id index);
    Id load(const Pointer& pointer);
    void store(const Pointer& pointer, Id value);

    Slots& slots() { return m_slots; }

private:
    bool isSplit(Id type) const;
    /// What a variable of the type starts as. Empty if it would take too many slots.
    const Slots& zeros(Id type);
    Id gather(Id type, std::size_t& slot);
    void scatter(Id value, std::size_t& slot);
    bool isReadOnly(Id variable) const;

    Module& m_module;
    Builder& m_builder;
    std::set<Id>& m_indexed;
    Slots m_slots;
    std::unordered_map<Id, Slots> m_zeros;
};

} // namespace nacre::spirv
