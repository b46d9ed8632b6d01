// What lies behind the C interface's pointers, and how its values and failures cross over.
#pragma once

#include "../made_once.h"

#include <nacre/frame.h>
#include <nacre/nacre.h>
#include <nacre/pack.h>

#include <cstring>
#include <type_traits>

struct NacrePack {
    nacre::Pack pack;
    nacre::MadeOnce<nacre::PackContents> contents{};
};

struct NacreMaterial {
    nacre::MaterialInstance instance;
};

namespace nacre::c {

// The game gets the address of each base, whose pointers lead into the members.

struct OwnedProgram : NacreProgram {
    Program program;
    std::vector<std::string> inputNames;
    std::vector<NacreResource> resourceList;
    std::vector<NacreVertexInput> inputList;
};

struct OwnedLighting : NacreLighting {
    Environment environment;
    Blob dfgTable;
    ProbeColumn probes;
    std::vector<TextureBinding> bindings;
    std::vector<NacreTexture> textureList;
};

struct OwnedMesh : NacreMesh {
    Mesh mesh;
    std::vector<NacreVertexStream> streamList;
    std::vector<NacreMeshPart> partList;
};

/// Keeps the message for nacreLastError. Always false.
bool fail(const Failure& failure);

template <typename Value>
bool succeeded(const Result<Value>& result) {
    return result || fail(result.failure());
}

/// A new `Handle` around the value, or null.
template <typename Handle, typename Value>
Handle* boxed(Result<Value> result) {
    return succeeded(result) ? new Handle{std::move(*result)} : nullptr;
}

/// Between a struct of the C interface and the C++ one with the same members.
template <typename To, typename From>
To twin(const From& from) {
    static_assert(sizeof(To) == sizeof(From), "nacre/nacre_types.h must follow the C++ struct.");
    static_assert(std::is_trivially_copyable_v<To> && std::is_trivially_copyable_v<From>);
    To to{};
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

inline NacreBytes bytesOf(const Blob& blob) {
    return {blob.data.get(), blob.size, blob.hash};
}

inline const char* orElse(const char* text, const char* otherwise = "") {
    return text == nullptr ? otherwise : text;
}

/// Its pointers lead into `binding`.
Result<NacreTexture> describe(const TextureBinding& binding);
Bindings frameBindingsOf(const NacreLighting& lighting, const NacreFrame& frame);

} // namespace nacre::c
