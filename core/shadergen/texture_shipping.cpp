#include "core/shadergen/texture_shipping.h"

#include "core/shadergen/texture_packing.h"

namespace nacre {
namespace {

/// A feature's input, with the texture of the graph that holds it.
struct Seated {
    Site site;
    const InputDefinition& input;
    const TextureInput& texture;
    TextureRecipe& recipe;
    std::vector<std::string>& otherPlaces; ///< Of the inputs that name the recipe's further files.
    Channel channel;
};

std::vector<Seated> seatedInputs(ShaderGraph& graph, const MaterialParts& parts) {
    std::vector<Seated> all;
    for (const Definition& feature : parts.schema.features()) {
        if (!parts.features.contains(feature.id)) {
            continue;
        }
        const Site site = parts.siteOf(feature);
        for (const InputDefinition& input : feature.inputs) {
            if (const TextureInput* texture = textureOf(site, input)) {
                const Seat seat = seatOf(parts, site, input, *texture);
                const auto value = std::ranges::find(graph.textures, seat.texture.place, &TextureValue::place);
                if (value != graph.textures.end()) {
                    all.push_back({site, input, *texture, value->recipe, value->passengerPlaces, seat.channel});
                }
            }
        }
    }
    return all;
}

/// A two-channel format is the best for normals, but has no room for the detail that their mips lose. That can go into
/// the roughness map instead, as long as the game cannot switch one off without the other.
void moveLostDetail(const Seated& bumps, const Seated& roughness, const Material& material) {
    const Input scale = bumps.site.value(*bumps.site.definition.findInput(bumps.input.mips.input));
    const auto* strength = std::get_if<Constant>(&scale);
    const auto isStatic = [&](const Seated& seated) {
        return switchKindOf(material, seated.site.definition) == SwitchKind::Static;
    };
    const bool isPlain = bumps.recipe.role == TextureRole::Normal && bumps.recipe.passengers.empty() &&
                         !bumps.recipe.srgb && roughness.recipe.role == TextureRole::Scalar &&
                         roughness.texture.factor == Constant(1);
    if (strength != nullptr && isPlain && isStatic(bumps) && isStatic(roughness) &&
        bumps.recipe.compression != Compression::None && areReadAlike(bumps.texture, roughness.texture) &&
        mayBeEnlarged(roughness.texture)) {
        roughness.recipe.roughening = {bumps.texture.file, static_cast<float>(strength->value.x), roughness.channel,
                                       roughness.input.mips.kind == MipRule::Kind::Glossiness};
        roughness.otherPlaces.push_back(bumps.site.naming(bumps.input.id).place);
        bumps.recipe.dropsLostDetail = true;
    }
}

} // namespace

void shipTextures(ShaderGraph& graph, const Material& material, const Schema& schema, const ProjectSettings& settings,
                  TextureFamily family) {
    const auto cap = settings.textureSizes.find(family);
    const auto isCompressed = [&](const TextureRecipe& recipe) {
        return family != TextureFamily::Raw && recipe.compression != Compression::None;
    };
    for (TextureValue& texture : graph.textures) {
        TextureRecipe& recipe = texture.recipe;
        recipe.family = family;
        recipe.largestSide = cap == settings.textureSizes.end() ? 0 : cap->second;
        recipe.isCoarse =
            isCompressed(recipe) && (recipe.role == TextureRole::Normal || recipe.compression == Compression::Small);
    }
    if (family == TextureFamily::Raw) {
        return;
    }
    const std::vector<Seated> inputs = seatedInputs(graph, {material, schema, graph.features});
    for (const Seated& seated : inputs) {
        seated.recipe.isCoarse |= isCompressed(seated.recipe) && (!seated.input.bundle.empty() || seated.recipe.cutoff);
    }
    const auto bumps =
        std::ranges::find(inputs, MipRule::Kind::Bumps, [](const Seated& seated) { return seated.input.mips.kind; });
    const auto roughness = std::ranges::find_if(inputs, [](const Seated& seated) {
        return seated.input.mips.kind == MipRule::Kind::Roughness ||
               seated.input.mips.kind == MipRule::Kind::Glossiness;
    });
    if (bumps != inputs.end() && roughness != inputs.end()) {
        moveLostDetail(*bumps, *roughness, material);
    }
}

} // namespace nacre
