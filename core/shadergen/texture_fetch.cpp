#include "core/shadergen/texture_fetch.h"

namespace nacre {
namespace {

/// The texture that holds an input's image: its own, or one that it shares.
struct Carrier {
    const InputDefinition* owner;
    TextureRecipe recipe;
};

bool areReadAlike(const TextureInput& first, const TextureInput& second) {
    const auto manner = [](const TextureInput& texture) {
        return std::tuple(texture.uvSet, texture.wrapU, texture.wrapV, texture.filter);
    };
    return !first.transform && !second.transform && manner(first) == manner(second);
}

Carrier carrierOf(const TexturedInput& input) {
    const Definition& definition = input.site.definition;
    const std::string& hostId = input.definition.packedWith.empty() ? input.definition.id : input.definition.packedWith;
    const auto guest = std::ranges::find(definition.inputs, hostId, &InputDefinition::packedWith);
    const InputDefinition* host = definition.findInput(hostId);
    if (guest != definition.inputs.end() && (host == &input.definition || &*guest == &input.definition)) {
        const Input hostValue = input.site.value(*host);
        const Input guestValue = input.site.value(*guest);
        const auto* hostTexture = std::get_if<TextureInput>(&hostValue);
        const auto* guestTexture = std::get_if<TextureInput>(&guestValue);
        if (hostTexture != nullptr && guestTexture != nullptr && !hostTexture->channel &&
            areReadAlike(*hostTexture, *guestTexture)) {
            const TextureRecipe rider = recipeFor(*guestTexture, guest->type);
            Carrier shared{host, recipeFor(*hostTexture, host->type)};
            shared.recipe.passengers.push_back({rider.file, rider.channel, rider.srgb, rider.invert});
            return shared;
        }
    }
    return {&input.definition, recipeFor(input.texture, input.definition.type)};
}

FetchedTexel fetchTexel(GraphBuilder& builder, const Naming& naming, const TextureInput& texture,
                        const TextureRecipe& recipe, Operand uv) {
    if (texture.transform) {
        const auto& [tiling, offset, degrees] = *texture.transform;
        uv = builder.call("transformUv",
                          {uv, builder.uniform(naming / "tiling", ValueType::Vector2, {tiling.x, tiling.y}),
                           builder.uniform(naming / "offset", ValueType::Vector2, {offset.x, offset.y}),
                           builder.uniform(naming / "rotation", ValueType::Number, degrees)},
                          ValueType::Uv);
    }
    return {
        builder.sample(
            builder.texture({naming.stem, naming.place, recipe, {texture.wrapU, texture.wrapV, texture.filter}}), uv),
        uv};
}

} // namespace

Operand fetchTexture(GraphBuilder& builder, Texels& texels, const TexturedInput& input,
                     const std::function<Operand()>& placement) {
    const Carrier carrier = carrierOf(input);
    const Naming owner = input.site.naming(carrier.owner->id);
    if (!texels.contains(owner.place)) {
        texels.emplace(owner.place, fetchTexel(builder, owner, input.texture, carrier.recipe, placement()));
    }
    const auto [texel, uv] = texels.at(owner.place);

    const ValueType fetched = fetchedType(input.texture, input.definition.type);
    const bool isShared = !carrier.recipe.passengers.empty();
    if (fetched == ValueType::Normal) {
        return builder.alignNormal(builder.call(isShared ? "normalFromXy" : "normalFromXyz", {texel}, fetched), uv);
    }
    Operand value;
    if (fetched != ValueType::Number) {
        value = builder.call(input.definition.isSigned ? "signedRgb" : "plainRgb", {texel}, ValueType::Color);
    } else if (isShared) {
        value = builder.call(carrier.owner->type == ValueType::Normal ? "blueOf" : "alphaOf", {texel}, fetched);
    } else {
        value = builder.call("redOf", {texel}, fetched);
    }
    const ValueType scaled = std::min(input.wanted, ValueType::Color);
    const Operand factor =
        builder.uniform(input.site.naming(input.definition.id) / "factor", scaled, input.texture.factor);
    return builder.convert(builder.call("applyFactor", {builder.convert(value, scaled), factor}, scaled), input.wanted);
}

} // namespace nacre
