#include "core/interchange/set_material.h"

#include "core/base/files.h"
#include "core/interchange/normal_handedness.h"

#include <fmt/format.h>

#include <set>

namespace nacre {
namespace {

/// A map that an image holds, alone or packed with others.
struct Offer {
    const SetImage* image;
    MapRole role;
    std::optional<Channel> channel;
};

/// Where a material takes a map. Of the `roles`, the earlier is preferred.
struct Socket {
    std::string feature;
    std::string input;
    std::vector<MapRole> roles;
    std::optional<Workflow> workflow;
};

const std::vector<Socket>& sockets() {
    using enum MapRole;
    static const std::vector<Socket> all{{"surface", "baseColor", {BaseColor, Diffuse}, Workflow::MetalRough},
                                         {"surface", "metallic", {Metallic}, Workflow::MetalRough},
                                         {"surface", "roughness", {Roughness, Glossiness}, Workflow::MetalRough},
                                         {"surface", "diffuse", {Diffuse, BaseColor}, Workflow::SpecGloss},
                                         {"surface", "specular", {Specular}, Workflow::SpecGloss},
                                         {"surface", "glossiness", {Glossiness}, Workflow::SpecGloss},
                                         {"normal", "map", {Normal}},
                                         {"occlusion", "map", {Occlusion}},
                                         {"alpha", "opacity", {Opacity}},
                                         {"emissive", "color", {Emissive}},
                                         {"parallax", "height", {Height}}};
    return all;
}

bool hasRole(std::span<const Offer> offers, MapRole role) {
    return std::ranges::count(offers, role, &Offer::role) > 0;
}

/// An image that bears only the set's name is its colour if no other is, and a preview render otherwise.
std::vector<Offer> offersOf(std::span<const SetImage> images) {
    std::vector<Offer> offers;
    std::vector<Offer> bare;
    for (const SetImage& image : images) {
        if (image.name.kind == nullptr) {
            bare.push_back({&image, MapRole::BaseColor});
            continue;
        }
        for (const auto& [role, channel] : image.name.kind->gives) {
            if (channel != Channel::Alpha || image.info.hasAlpha) {
                offers.push_back({&image, role, channel});
            }
        }
    }
    if (!hasRole(offers, MapRole::BaseColor) && !hasRole(offers, MapRole::Diffuse)) {
        offers.insert(offers.end(), bare.begin(), bare.end());
    }
    return offers;
}

/// Many metal-rough sets come with a specular map, and some with gloss as well.
Workflow workflowOf(std::span<const Offer> offers) {
    const bool isSpecGloss = hasRole(offers, MapRole::Specular) && hasRole(offers, MapRole::Glossiness) &&
                             !hasRole(offers, MapRole::Metallic) && !hasRole(offers, MapRole::Roughness);
    return isSpecGloss ? Workflow::SpecGloss : Workflow::MetalRough;
}

std::optional<Offer> bestOffer(std::vector<Offer> offers, const Socket& socket, Workflow workflow) {
    std::erase_if(offers, [&](const Offer& offer) { return std::ranges::count(socket.roles, offer.role) == 0; });
    const auto drawbacks = [&](const Offer& offer) {
        const auto& [name, info] = *offer.image;
        const std::string extension = lowerCaseExtension(name.file);
        const bool isPacked = name.kind != nullptr && name.kind->gives.size() > 1;
        const bool isForOtherWorkflow = name.workflow.value_or(workflow) != workflow;
        const bool isLossy = extension == ".jpg" || extension == ".jpeg";
        return std::tuple(isPacked, isForOtherWorkflow, offer.role != socket.roles.front(), info.bitsPerChannel < 16,
                          -info.width * info.height, isLossy, name.kind != nullptr ? name.kind->rank : 0,
                          info.bitsPerChannel);
    };
    return offers.empty() ? std::nullopt : std::optional(*std::ranges::min_element(offers, {}, drawbacks));
}

bool isGreenDown(const NamedImage& normalMap, ImportBuilder& builder) {
    constexpr double convincingEvidence = 0.25;
    const Green named = normalMap.kind->green;
    if (named == Green::Up || named == Green::Down) {
        return named == Green::Down;
    }
    const double evidence = greenDownEvidence(loadImage(normalMap.file));
    const bool isConvincing = std::abs(evidence) > convincingEvidence;
    const bool isDown = isConvincing ? evidence > 0 : named == Green::UsuallyDown;
    builder.note(normalMap.file, fmt::format("taken as {}, {}", isDown ? "green-down (DirectX)" : "green-up (OpenGL)",
                                             isConvincing ? "judging by its pixels"
                                                          : "as is usual for its name: its pixels do not tell"));
    return isDown;
}

TextureInput textureFor(const Offer& offer, const Socket& socket, ImportBuilder& builder) {
    const NamedImage& name = offer.image->name;
    if (name.kind == nullptr) {
        builder.note(name.file, "taken as the base colour, though its name does not say which map it is");
    }
    TextureInput texture{.file = name.file, .channel = offer.channel};
    texture.invert = offer.role == MapRole::Glossiness && socket.roles.front() == MapRole::Roughness;
    texture.flipGreen = offer.role == MapRole::Normal && isGreenDown(name, builder);
    return texture;
}

std::string whyLeftOut(const MapKind* kind) {
    if (kind == nullptr) {
        return "it names no map, so it is taken for a preview";
    }
    if (kind->gives.empty()) {
        return "no feature takes this kind of map";
    }
    if (kind->gives.size() == 1 && kind->gives.contains(MapRole::Specular)) {
        return "the metal-rough workflow takes no specular map";
    }
    return "another file of the set serves for the same map";
}

} // namespace

std::optional<Material> materialOfSet(std::span<const SetImage> images, ImportBuilder& builder) {
    const std::vector<Offer> offers = offersOf(images);
    const Workflow workflow = workflowOf(offers);
    Material material;
    if (workflow == Workflow::SpecGloss) {
        material.features["surface"].inputs["workflow"] = Choice{"spec-gloss"};
    } else {
        material.features["surface"].inputs["metallic"] = Constant(0);
    }

    std::set<const SetImage*> used;
    for (const Socket& socket : sockets()) {
        const std::optional<Offer> offer = bestOffer(offers, socket, workflow);
        if (offer && socket.workflow.value_or(workflow) == workflow) {
            material.features[socket.feature].inputs[socket.input] = textureFor(*offer, socket, builder);
            used.insert(offer->image);
        }
    }
    for (const SetImage& image : images) {
        if (!used.contains(&image)) {
            builder.note(image.name.file, "left out: " + whyLeftOut(image.name.kind));
        }
    }
    // Parallax is costly, and a map does not tell how deep it is, so the artist switches it on.
    if (const auto parallax = material.features.find("parallax"); parallax != material.features.end()) {
        parallax->second.enabled = false;
    }
    return used.empty() ? std::nullopt : std::optional(std::move(material));
}

} // namespace nacre
