#include "core/shadergen/texture_fetch.h"

namespace nacre {
namespace {

constexpr Names<Channel, 4> channelFunctions{{"redOf", "greenOf", "blueOf", "alphaOf"}};

FetchedTexel fetchTexel(GraphBuilder& builder, TextureValue value, const TextureInput& texture, Operand uv) {
    const Naming naming{value.stem, value.place};
    if (texture.transform) {
        const auto& [tiling, offset, degrees] = *texture.transform;
        uv = builder.call("transformUv",
                          {uv, builder.uniform(naming / "tiling", ValueType::Vector2, {tiling.x, tiling.y}),
                           builder.uniform(naming / "offset", ValueType::Vector2, {offset.x, offset.y}),
                           builder.uniform(naming / "rotation", ValueType::Number, degrees)},
                          ValueType::Uv);
    }
    if (!texture.inAtlas) {
        return {builder.sample(builder.texture(std::move(value)), uv), uv};
    }
    const Operand corner = builder.uniform(naming / "atlasCorner", ValueType::Vector2, {0, 0});
    const Operand size = builder.uniform(naming / "atlasSize", ValueType::Vector2, {1, 1});
    value.cornerUniform = corner.index;
    value.recipe.isTile = true;
    const Operand sheet = builder.texture(std::move(value));
    return {builder.evaluate({nullptr, "sampleTile", {sheet, uv, corner, size}, {ValueType::Texel}}).front(), uv};
}

} // namespace

Operand fetchTexture(GraphBuilder& builder, Texels& texels, const TexturedInput& input,
                     const std::function<Operand()>& placement) {
    const Seat seat = seatOf(input.parts, input.site, input.definition, input.texture);
    if (!texels.contains(seat.texture.place)) {
        texels.emplace(seat.texture.place, fetchTexel(builder, seat.texture, input.texture, placement()));
    }
    const auto [texel, uv] = texels.at(seat.texture.place);

    const ValueType fetched = fetchedType(input.texture, input.definition.type);
    if (fetched == ValueType::Normal) {
        const bool isShared = !seat.texture.passengerPlaces.empty();
        return builder.alignNormal(builder.call(isShared ? "normalFromXy" : "normalFromXyz", {texel}, fetched), uv);
    }
    const Operand value =
        fetched == ValueType::Number
            ? builder.call(channelFunctions[seat.channel], {texel}, fetched)
            : builder.call(input.definition.isSigned ? "signedRgb" : "plainRgb", {texel}, ValueType::Color);
    const ValueType scaled = std::min(input.wanted, ValueType::Color);
    const Operand factor =
        builder.uniform(input.site.naming(input.definition.id) / "factor", scaled, input.texture.factor);
    return builder.convert(builder.call("applyFactor", {builder.convert(value, scaled), factor}, scaled), input.wanted);
}

} // namespace nacre
