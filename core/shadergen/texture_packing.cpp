#include "core/shadergen/texture_packing.h"

#include "core/texture/mip_rules.h"

namespace nacre {
namespace {

constexpr std::size_t channelsOfATexture = 4;

struct Member {
    Naming naming;
    const InputDefinition* input;
    const TextureInput* texture;
};

/// A host and its guest, where `input` is one of such a pair.
std::vector<Member> pairOf(const Site& site, const InputDefinition& input) {
    const std::string& hostId = input.packedWith.empty() ? input.id : input.packedWith;
    const auto guest = std::ranges::find(site.definition.inputs, hostId, &InputDefinition::packedWith);
    const InputDefinition* host = site.definition.findInput(hostId);
    if (guest == site.definition.inputs.end() || (host != &input && &*guest != &input)) {
        return {};
    }
    const TextureInput* hostTexture = textureOf(site, *host);
    const TextureInput* guestTexture = textureOf(site, *guest);
    if (hostTexture == nullptr || guestTexture == nullptr || hostTexture->channel ||
        !areReadAlike(*hostTexture, *guestTexture)) {
        return {};
    }
    return {{site.naming(host->id), host, hostTexture}, {site.naming(guest->id), &*guest, guestTexture}};
}

/// In the schema's order. A feature with a runtime switch counts on both its sides, so that one texture ships.
std::vector<Member> bundleOf(const MaterialParts& parts, const InputDefinition& input, const TextureInput& texture) {
    if (!mayBeEnlarged(texture)) {
        return {};
    }
    std::vector<Member> members;
    for (const Definition& feature : parts.schema.features()) {
        if (!parts.features.contains(feature.id) && switchKindOf(parts.material, feature) != SwitchKind::Runtime) {
            continue;
        }
        const Site site = parts.siteOf(feature);
        for (const InputDefinition& other : feature.inputs) {
            const TextureInput* theirs = other.bundle == input.bundle ? textureOf(site, other) : nullptr;
            if (theirs != nullptr && areReadAlike(texture, *theirs) && members.size() < channelsOfATexture) {
                members.push_back({site.naming(other.id), &other, theirs});
            }
        }
    }
    return members;
}

/// The value in the texture at which the input reaches its cut-off.
std::optional<float> cutoffOf(const Site& site, const InputDefinition& input, const TextureInput& texture) {
    const InputDefinition* limit = site.definition.findInput(input.mips.input);
    if (input.mips.kind != MipRule::Kind::Coverage || !holds(limit->when, site.block, site.definition)) {
        return std::nullopt;
    }
    const Input value = site.value(*limit);
    const auto* constant = std::get_if<Constant>(&value);
    const double inTexture = constant == nullptr ? 0 : constant->value.x / texture.factor.value.x;
    if (inTexture > 0 && inTexture <= 1) {
        return std::clamp(std::round(static_cast<float>(inTexture) / cutoffStep) * cutoffStep, cutoffStep,
                          1 - cutoffStep);
    }
    return std::nullopt;
}

} // namespace

Site MaterialParts::siteOf(const Definition& feature) const {
    const BlockId id{DefinitionKind::Feature, feature.id};
    return {id, feature, material.find(id)};
}

const TextureInput* textureOf(const Site& site, const InputDefinition& input) {
    const bool isInUse =
        std::holds_alternative<TextureInput>(site.value(input)) && holds(input.when, site.block, site.definition);
    return isInUse ? &std::get<TextureInput>(site.block->inputs.at(input.id)) : nullptr;
}

bool areReadAlike(const TextureInput& first, const TextureInput& second) {
    const auto manner = [](const TextureInput& texture) {
        return std::tuple(texture.uvSet, texture.wrapU, texture.wrapV, texture.filter, texture.inAtlas);
    };
    return !first.transform && !second.transform && manner(first) == manner(second);
}

bool mayBeEnlarged(const TextureInput& texture) {
    return texture.filter == Filter::Linear &&
           (texture.inAtlas || (texture.wrapU == Wrap::Repeat && texture.wrapV == Wrap::Repeat));
}

Seat seatOf(const MaterialParts& parts, const Site& site, const InputDefinition& input, const TextureInput& texture) {
    std::vector<Member> members = input.bundle.empty() ? pairOf(site, input) : bundleOf(parts, input, texture);
    if (std::ranges::count(members, &input, &Member::input) == 0) {
        members = {{site.naming(input.id), &input, &texture}};
    }
    const Member& owner = members.front();
    Seat seat{{owner.naming.stem,
               owner.naming.place,
               recipeFor(*owner.texture, owner.input->type),
               {texture.wrapU, texture.wrapV, texture.filter}}};
    TextureRecipe& recipe = seat.texture.recipe;
    for (const Member& member : std::span(members).subspan(1)) {
        const TextureRecipe rider = recipeFor(*member.texture, member.input->type);
        recipe.passengers.push_back({rider.file, rider.channel, rider.srgb, rider.invert});
        // The one that gives up least decides.
        if (recipe.compression == Compression::Small || rider.compression == Compression::None) {
            recipe.compression = rider.compression;
        }
        seat.texture.passengerPlaces.push_back(member.naming.place);
        if (member.input == &input) {
            seat.channel = recipe.role == TextureRole::Scalar   ? static_cast<Channel>(recipe.passengers.size())
                           : recipe.role == TextureRole::Normal ? Channel::Blue
                                                                : Channel::Alpha;
        }
    }
    if (members.size() == 1) {
        recipe.cutoff = cutoffOf(site, input, texture);
    }
    return seat;
}

} // namespace nacre
