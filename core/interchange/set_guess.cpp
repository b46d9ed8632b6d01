#include "core/interchange/set_guess.h"

#include "core/base/files.h"
#include "core/texture/mip_rules.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

constexpr std::string_view namesNoMap = "its name does not say which map it is";

struct SetImage {
    const NamedImage* name;
    MapGuess leftOut; ///< What stands for it if it gets no role.
    bool isUsed = false;
};

/// A map that an image holds, alone or packed with others.
struct Offer {
    SetImage* image;
    const ImageInfo* info;
    MapRole role;
    std::optional<Channel> channel;
};

/// The roles that can serve for one input. The first is preferred.
using Rivals = std::vector<MapRole>;

std::vector<Rivals> inputsOf(NamedWorkflow workflow) {
    using enum MapRole;
    std::vector<Rivals> inputs = workflow == NamedWorkflow::SpecGloss
                                     ? std::vector<Rivals>{{Diffuse, BaseColor}, {Specular}, {Glossiness}}
                                     : std::vector<Rivals>{{BaseColor, Diffuse}, {Metallic}, {Roughness, Glossiness}};
    inputs.insert(inputs.end(),
                  {{Normal}, {Occlusion}, {Opacity}, {Emissive}, {Height}, {Cavity}, {SheenColor}, {SheenRoughness}});
    return inputs;
}

/// Why the image is left out, unless another is chosen over it.
std::string whyUnwanted(const NamedImage& name) {
    if (name.kind == nullptr) {
        return std::string(name.unmapped == Unmapped::Namesake  ? "it names no map, so it is taken for a preview"
                           : name.unmapped == Unmapped::Preview ? "it is a preview"
                                                                : namesNoMap);
    }
    if (name.kind->gives.contains(MapRole::Specular)) {
        return "the metal-rough workflow takes no specular map";
    }
    return name.kind->gives.empty() ? "import has no role for this kind of map" : "it has no alpha channel";
}

SetImage inspect(const NamedImage& name) {
    SetImage image{&name, {.file = name.file, .remark = whyUnwanted(name)}};
    if (name.kind != nullptr) {
        image.leftOut.handedness = name.kind->handedness;
    }
    try {
        image.leftOut.info = inspectImage(name.file);
    } catch (const Error& error) {
        image.leftOut.remark = "it " + error.diagnostic().message;
    }
    return image;
}

bool hasRole(std::span<const Offer> offers, MapRole role) {
    return std::ranges::count(offers, role, &Offer::role) > 0;
}

/// An image that bears only the set's name is its colour if no other is, and a preview render otherwise.
std::vector<Offer> offersOf(std::span<SetImage> images) {
    std::vector<Offer> offers;
    std::vector<Offer> namesakes;
    for (SetImage& image : images) {
        const std::optional<ImageInfo>& info = image.leftOut.info;
        if (info && image.name->kind != nullptr) {
            const ImageInfo& known = *info;
            for (const auto& [role, channel] : image.name->kind->gives) {
                if (channel != Channel::Alpha || known.hasAlpha) {
                    offers.push_back({&image, &known, role, channel});
                }
            }
        } else if (info && image.name->unmapped == Unmapped::Namesake) {
            namesakes.push_back({&image, &*info, MapRole::BaseColor});
        }
    }
    if (!hasRole(offers, MapRole::BaseColor) && !hasRole(offers, MapRole::Diffuse)) {
        offers.insert(offers.end(), namesakes.begin(), namesakes.end());
    }
    return offers;
}

/// Many metal-rough sets come with a specular map, and some with gloss as well.
NamedWorkflow workflowOf(std::span<const Offer> offers) {
    const bool isSpecGloss = hasRole(offers, MapRole::Specular) && hasRole(offers, MapRole::Glossiness) &&
                             !hasRole(offers, MapRole::Metallic) && !hasRole(offers, MapRole::Roughness);
    return isSpecGloss ? NamedWorkflow::SpecGloss : NamedWorkflow::MetalRough;
}

/// One test between two files for the same input, which the lower number wins.
struct Drawback {
    std::int64_t weight;
    std::string_view virtue; ///< Of the winner.

    bool operator==(const Drawback& other) const { return weight == other.weight; }
    auto operator<=>(const Drawback& other) const { return weight <=> other.weight; }
};

std::vector<Drawback> drawbacksOf(const Offer& offer, const Rivals& rivals, NamedWorkflow workflow) {
    constexpr int deepBits = 16;
    const NamedImage& name = *offer.image->name;
    const MapKind kind = name.kind != nullptr ? *name.kind : MapKind();
    const std::string extension = lowerCaseExtension(name.file);
    return {{kind.isLastResort, ""},
            {kind.gives.size() > 1, ", which is not packed"},
            {name.workflow.value_or(workflow) != workflow, ", which is for this workflow"},
            {offer.role != rivals.front(), ""},
            {offer.info->bitsPerChannel < deepBits, ", which has more bits"},
            {-std::int64_t{offer.info->width} * offer.info->height, ", which is larger"},
            {extension == ".jpg" || extension == ".jpeg", ", which is not a JPEG"},
            {static_cast<std::int64_t>(kind.rank), ""},
            {offer.info->bitsPerChannel, ", which is the smaller file"}};
}

/// The best of the `offers` for one input. The others learn why they lost.
std::optional<MapGuess> choose(std::vector<Offer> offers, const Rivals& rivals, NamedWorkflow workflow) {
    std::erase_if(offers, [&](const Offer& offer) { return std::ranges::count(rivals, offer.role) == 0; });
    if (offers.empty()) {
        return std::nullopt;
    }
    const auto drawbacks = [&](const Offer& offer) {
        return drawbacksOf(offer, rivals, workflow);
    };
    const Offer best = *std::ranges::min_element(offers, {}, drawbacks);
    const std::vector<Drawback> least = drawbacks(best);
    for (const Offer& offer : offers) {
        const std::vector<Drawback> own = drawbacks(offer);
        const auto deciding = std::ranges::mismatch(least, own).in1;
        offer.image->leftOut.remark =
            fmt::format("another file serves: {}{}", toUtf8(best.image->name->file.filename()),
                        deciding == least.end() ? "" : deciding->virtue);
    }
    best.image->isUsed = true;
    MapGuess map = best.image->leftOut;
    map.role = best.role == MapRole::Diffuse ? MapRole::BaseColor : best.role;
    map.channel = best.channel;
    map.remark = best.image->name->kind == nullptr ? namesNoMap : "";
    return map;
}

/// Leaves and lace often come with no opacity map. Any other alpha may be smoothness, or mean nothing.
bool holdsCutOut(const MapGuess& map) {
    try {
        return map.role == MapRole::BaseColor && map.info && map.info->hasAlpha &&
               opacityOf(loadImage(map.file)) == Opacity::CutOut;
    } catch (const Error&) {
        return false; // The material's check will say why.
    }
}

} // namespace

std::vector<MapGuess> guessMaps(std::span<const NamedImage> names) {
    std::vector<SetImage> images(names.size());
    std::ranges::transform(names, images.begin(), inspect);
    const std::vector<Offer> offers = offersOf(images);
    const NamedWorkflow workflow = workflowOf(offers);
    std::vector<MapGuess> maps;
    for (const Rivals& rivals : inputsOf(workflow)) {
        if (std::optional<MapGuess> map = choose(offers, rivals, workflow)) {
            maps.push_back(std::move(*map));
        }
    }
    if (!hasRole(offers, MapRole::Opacity) && !maps.empty() && holdsCutOut(maps.front())) {
        MapGuess cutOut = maps.front();
        cutOut.role = MapRole::Opacity;
        cutOut.channel = Channel::Alpha;
        cutOut.remark = "its alpha looks like a cut-out";
        maps.insert(maps.begin() + 1, std::move(cutOut));
    }
    for (const SetImage& image : images) {
        if (!image.isUsed) {
            maps.push_back(image.leftOut);
        }
    }
    return maps;
}

} // namespace nacre
