#include "core/base/files.h"
#include "core/shadergen/lower.h"
#include "core/stage/picture.h"
#include "core/texture/image.h"
#include "core/variants/proposal.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr int whiteSide = 4;
/// Each makes a shader dearer.
constexpr std::size_t mostMoves = 2;
/// For each group, so that the search grows no faster than the project.
constexpr std::size_t mostModels = 64;

bool isWhite(const Path& file) {
    try {
        const ImageInfo info = inspectImage(file);
        const Image image = info.width == whiteSide && info.height == whiteSide ? loadImage(file) : Image();
        int white = 0;
        for (int texel = 0; texel < image.width * image.height; ++texel) {
            white += image.at(texel % whiteSide, texel / whiteSide) == glm::vec4(1) ? 1 : 0;
        }
        return white == whiteSide * whiteSide;
    } catch (const Error&) {
        return false;
    }
}

Path whiteImageOf(const Project& project) {
    const auto fileOf = [&](const std::string& name) {
        return project.folder / "textures" / (name + ".png");
    };
    return fileOf(freeName("white", "-", [&](const std::string& name) {
        std::error_code absent;
        return std::filesystem::exists(fileOf(name), absent) && !isWhite(fileOf(name));
    }));
}

/// One step that brings a material nearer to its model's structure.
struct Move {
    std::string words;
    std::function<void(MaterialEditor&)> edit;
    bool needsWhite = false;
};

/// The model's feature, textures and all, with values that give it no effect.
std::optional<Move> addIdleFeature(const Material& material, const Material& model, const Definition& feature) {
    const BlockId id{DefinitionKind::Feature, feature.id};
    const Block& theirs = *model.find(id);
    const auto isWire = [](const auto& entry) {
        return std::holds_alternative<Wire>(entry.second);
    };
    const auto keepsStructure = [&](const std::pair<const std::string, Literal>& idle) {
        const Input value = effectiveInput(&theirs, *feature.findInput(idle.first));
        return std::holds_alternative<Constant>(value) || value == toInput(idle.second);
    };
    const auto values = std::ranges::find_if(feature.idleValues,
                                             [&](const auto& all) { return std::ranges::all_of(all, keepsStructure); });
    if (values == feature.idleValues.end() || material.find(id) != nullptr ||
        std::ranges::any_of(theirs.inputs, isWire) || switchKindOf(model, feature) != SwitchKind::Static) {
        return std::nullopt;
    }
    Material added;
    added.features[feature.id].inputs = theirs.inputs;
    for (const auto& [input, value] : *values) {
        added.features[feature.id].inputs[input] = toInput(value);
    }
    return Move{fmt::format("switches {} on, with no effect", feature.label),
                [added](MaterialEditor& editor) { editor.adoptFeatures(added); }};
}

/// A white texture, times the constant that was there.
Move useWhiteTexture(const Definition& feature, const InputDefinition& input, const TextureInput& model,
                     const Path& white) {
    TextureInput texture = model;
    texture.file = white;
    texture.invert = false;
    const auto edit = [&feature, &input, texture](MaterialEditor& editor) {
        const BlockId id{DefinitionKind::Feature, feature.id};
        const Input value = effectiveInput(editor.resolved().find(id), input);
        if (const auto* constant = std::get_if<Constant>(&value)) {
            TextureInput tinted = texture;
            tinted.factor = *constant;
            editor.setInput({id, input.id}, tinted);
        }
    };
    return {fmt::format("reads {} from a white texture", input.label), edit, true};
}

/// None where the two differ in a way that no move makes up for, or by too many.
std::optional<std::vector<Move>> movesToward(const Material& material, const Material& model, const Schema& schema,
                                             const Path& white) {
    std::vector<Move> moves;
    for (const Definition& feature : schema.features()) {
        const BlockId id{DefinitionKind::Feature, feature.id};
        if (isEnabled(material, feature) != isEnabled(model, feature)) {
            const std::optional<Move> move =
                isEnabled(model, feature) ? addIdleFeature(material, model, feature) : std::nullopt;
            if (!move) {
                return std::nullopt;
            }
            moves.push_back(*move);
        } else if (const Block* theirs = model.find(id); theirs != nullptr && isEnabled(model, feature)) {
            for (const auto& [name, value] : theirs->inputs) {
                const InputDefinition* input = feature.findInput(name);
                const auto* texture = std::get_if<TextureInput>(&value);
                const bool isPlain = input != nullptr &&
                                     (input->type == ValueType::Number || input->type == ValueType::Color) &&
                                     !input->deferred && !input->isSigned && holds(input->when, theirs, feature);
                if (texture != nullptr && isPlain &&
                    std::holds_alternative<Constant>(effectiveInput(material.find(id), *input))) {
                    moves.push_back(useWhiteTexture(feature, *input, *texture, white));
                }
            }
        }
    }
    return moves.empty() || moves.size() > mostMoves ? std::nullopt : std::optional(moves);
}

using Group = std::vector<const LedgerEntry*>;

std::optional<Proposal> proposeJoining(const Group& group, const LedgerEntry& model, const Schema& schema,
                                       const Path& white) {
    const std::optional<std::vector<Move>> moves =
        movesToward(*group.front()->resolved, *model.resolved, schema, white);
    if (!moves) {
        return std::nullopt;
    }
    Proposal proposal{{Suggestion::Kind::NearTwin}, group, [moves = *moves](MaterialEditor& editor) {
                          for (const Move& move : moves) {
                              move.edit(editor);
                          }
                      }};
    // A move must suit every material of the group, and not only the first.
    const auto takesTheSameMoves = [&](const LedgerEntry* entry) {
        return std::ranges::equal(
            movesToward(*entry->resolved, *model.resolved, schema, white).value_or(std::vector<Move>()), *moves, {},
            &Move::words, &Move::words);
    };
    Material moved = *group.front()->resolved;
    const Material none;
    MaterialEditor editor(moved, none, schema);
    proposal.edit(editor);
    if (structureKey(lower(moved, schema)) != structureKey(lower(*model.resolved, schema)) ||
        !std::ranges::all_of(group, takesTheSameMoves)) {
        return std::nullopt;
    }
    std::vector<std::string> words;
    std::ranges::transform(*moves, std::back_inserter(words), &Move::words);
    proposal.wording.title = fmt::format("Let {} share the programs of {}", nameAll(group), model.name);
    proposal.wording.reason = fmt::format("This {}.", fmt::join(words, ", and "));
    proposal.wording.whiteImage = std::ranges::any_of(*moves, &Move::needsWhite) ? std::optional(white) : std::nullopt;
    return proposal;
}

} // namespace

std::vector<Proposal> proposeTwins(const VariantLedger& ledger, const Cancel& cancel) {
    std::vector<Group> groups;
    std::map<std::set<const Structure*>, std::size_t> numbers;
    for (const auto& entry : ledger.entries()) {
        if (!entry->settings.empty()) {
            const std::size_t number = numbers.emplace(entry->structures, groups.size()).first->second;
            groups.resize(numbers.size());
            groups[number].push_back(entry.get());
        }
    }
    std::ranges::sort(groups, [](const Group& first, const Group& second) {
        return std::pair(second.size(), first.front()->name) < std::pair(first.size(), second.front()->name);
    });
    const Path white = whiteImageOf(ledger.project());
    std::vector<Proposal> proposals;
    for (const Group& group : groups) {
        for (const Group& model : std::span(groups).first(cancel ? 0 : std::min(groups.size(), mostModels))) {
            if (auto proposal = proposeJoining(group, *model.front(), *ledger.project().schema, white)) {
                proposals.push_back(std::move(*proposal));
                break;
            }
        }
    }
    return proposals;
}

void writeWhiteImage(const Path& file) {
    if (std::error_code absent; !std::filesystem::exists(file, absent)) {
        savePng({glm::ivec2(whiteSide), Bytes(std::size_t{4} * whiteSide * whiteSide, 0xFF)}, file);
    }
}

} // namespace nacre
