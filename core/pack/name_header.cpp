#include "core/pack/name_header.h"

#include "core/base/files.h"
#include "core/material/project_settings.h"
#include "core/pack/identifiers.h"

#include <fmt/format.h>
#include <pack_index_generated.h>

namespace nacre {
namespace {

constexpr std::string_view firstLine = "/* The names in a Nacre pack. Each export writes this file anew. */";

using NameSet = std::set<std::string_view>;

/// Names that a game gives to the same call.
struct Scope {
    std::string kind;
    std::string material; ///< Its identifier, where the names are one material's.
    std::vector<std::string> identifiers;
    NameSet names;
};

/// Within a scope, "parameters.Tint" is Tint, and "features.surface.roughness" is surface_roughness.
std::string stemOfParameter(std::string_view name) {
    const bool hasPrefix = name.starts_with("parameters.") || name.starts_with("features.");
    return std::string(hasPrefix ? name.substr(name.find('.')) : name);
}

Scope scopeOf(std::string kind, NameSet names, std::string material = {}) {
    std::vector<NameWithStem> stems;
    stems.reserve(names.size());
    for (const std::string_view name : names) {
        stems.push_back({name, kind == "parameters" ? stemOfParameter(name) : std::string(name)});
    }
    return {std::move(kind), std::move(material), distinctIdentifiers(stems), std::move(names)};
}

template <typename Record>
NameSet namesOf(const flatbuffers::Vector<flatbuffers::Offset<Record>>* records) {
    NameSet names;
    for (std::uint32_t number = 0; records != nullptr && number < records->size(); ++number) {
        if constexpr (std::is_same_v<Record, flatbuffers::String>) {
            names.insert(records->Get(number)->string_view());
        } else {
            names.insert(records->Get(number)->name()->string_view());
        }
    }
    return names;
}

NameSet parametersOf(const index::Material& material) {
    NameSet names;
    for (const index::Bindings* bindings : *material.bindings()) {
        names.merge(namesOf(bindings->parameters()));
    }
    return names;
}

NameSet switchesOf(const index::Material& material) {
    NameSet names;
    for (const index::Feature* feature : *material.features()) {
        if (static_cast<SwitchKind>(feature->switchKind()) != SwitchKind::Static) {
            names.insert(feature->id()->string_view());
        }
    }
    return names;
}

std::vector<Scope> scopesOf(const index::Index& root) {
    NameSet qualities = namesOf(root.tiers());
    qualities.insert(fullQuality);
    const Scope materials = scopeOf("materials", namesOf(root.materials()));
    std::vector<Scope> scopes{materials,
                              scopeOf("passes", namesOf(root.passes())),
                              scopeOf("keywords", namesOf(root.keywords())),
                              scopeOf("qualities", qualities),
                              scopeOf("models", namesOf(root.models())),
                              scopeOf("meshes", namesOf(root.meshes())),
                              scopeOf("environments", namesOf(root.environments()))};
    // The index has its materials in the order of the set.
    for (auto identifier = materials.identifiers.begin(); const index::Material* material : *root.materials()) {
        scopes.push_back(scopeOf("parameters", parametersOf(*material), *identifier));
        scopes.push_back(scopeOf("switches", switchesOf(*material), *identifier++));
    }
    std::erase_if(scopes, [](const Scope& scope) { return scope.names.empty(); });
    return scopes;
}

/// `pattern` takes an identifier and a string literal.
std::string linesOf(const Scope& scope, const std::string& pattern) {
    std::string lines;
    for (auto name = scope.names.begin(); const std::string& identifier : scope.identifiers) {
        const std::string ascii = inAscii(identifier);
        lines += fmt::format(fmt::runtime(pattern), ascii, stringLiteral(*name++));
        lines += ascii == identifier ? "\n" : fmt::format(" /* {} */\n", identifier);
    }
    return lines;
}

std::string asConstants(const Scope& scope, const std::string& prefix) {
    return fmt::format("\nnamespace {}::{}{}{} {{\n{}}}\n", prefix, scope.kind,
                       scope.material.empty() ? "" : "::", inAscii(scope.material),
                       linesOf(scope, "inline constexpr char {}[] = {};"));
}

/// No identifier holds two underscores in a row, so no two macros are alike.
std::string asMacros(const Scope& scope, const std::string& prefix) {
    const std::string material = scope.material.empty() ? "" : inAscii(scope.material) + "__";
    return '\n' + linesOf(scope, fmt::format("#define {}_{}_{}{{}} {{}}", prefix, scope.kind, material));
}

} // namespace

void requireReplaceableHeader(const Path& file) {
    if (const Bytes text = isTaken(file) ? readFile(file) : Bytes();
        !text.empty() && !textOf(text).starts_with(firstLine)) {
        throw Error(file, "is not a header that an export wrote, so it stays: name another file");
    }
}

void writeNameHeader(ByteView indexBytes, const Path& file) {
    const std::string prefix = inAscii(identifierFor(toUtf8(file.stem())));
    std::string constants;
    std::string macros;
    for (const Scope& scope : scopesOf(*index::GetIndex(indexBytes.data()))) {
        constants += asConstants(scope, prefix);
        macros += asMacros(scope, prefix);
    }
    const std::string text =
        fmt::format("{}\n#pragma once\n\n#ifdef __cplusplus\n{}\n#else\n{}\n#endif\n", firstLine, constants, macros);
    if (!holdsText(file, text)) {
        writeFile(file, bytesOf(text));
    }
}

} // namespace nacre
