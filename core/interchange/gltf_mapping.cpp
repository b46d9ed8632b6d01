#include "core/interchange/gltf_mapping.h"

#include "core/base/files.h"
#include "core/schema/resources.h"

namespace nacre {
namespace {

constexpr Names<GltfUnit, 3> unitNames{{"same", "radians", "mesh"}};

GltfPlace placeOfExtension(const std::string& name) {
    return GltfPlace("/extensions") / name;
}

/// Within `home`, unless it starts with a slash.
GltfPlace readPlace(const JsonCursor& cursor, const GltfPlace& home) {
    const std::string text = cursor.text();
    return text.starts_with('/') ? GltfPlace(text) : home / GltfPlace('/' + text);
}

std::vector<GltfPlace> readNeeds(const JsonCursor& owner, const GltfPlace& home) {
    std::vector<GltfPlace> places;
    std::ranges::transform(owner.elementsOf("needs"), std::back_inserter(places),
                           [&](const JsonCursor& cursor) { return readPlace(cursor, home); });
    return places;
}

std::map<std::string, std::string> readWords(const JsonCursor& owner, const std::string& key) {
    return owner.json().value(key, std::map<std::string, std::string>());
}

Range readRange(const JsonCursor& cursor) {
    const std::vector<JsonCursor> ends = cursor.elements();
    const Range open;
    return {ends.at(0).json().is_null() ? open.lowest : ends.at(0).number(),
            ends.at(1).json().is_null() ? open.highest : ends.at(1).number()};
}

GltfMember readMember(const JsonCursor& cursor, const GltfPlace& home) {
    cursor.allowOnly({"input", "factor", "default", "range", "unit", "zeroMeans", "texture", "channel", "needs",
                      "options", "otherwise", "bake", "scales"});
    GltfMember member{.input = cursor["input"].text(),
                      .needs = readNeeds(cursor, home),
                      .options = readWords(cursor, "options"),
                      .otherwise = cursor.textOr("otherwise", ""),
                      .bake = cursor.textOr("bake", ""),
                      .scales = cursor.textOr("scales", "")};
    for (const auto& [key, value] : cursor.members()) {
        if (key == "factor") {
            member.factor = readPlace(value, home);
        } else if (key == "default") {
            member.defaultFactor = value.number();
        } else if (key == "range") {
            member.range = readRange(value);
        } else if (key == "unit") {
            member.unit = value.oneOf(unitNames);
        } else if (key == "zeroMeans") {
            member.zeroMeans = value.number();
        } else if (key == "texture") {
            member.texture = readPlace(value, home);
        } else if (key == "channel") {
            member.channel = value.oneOf(channelNames);
        }
    }
    return member;
}

GltfSection readSection(const JsonCursor& cursor) {
    cursor.allowOnly({"feature", "extension", "needs", "choices", "members", "painted", "keeps"});
    GltfSection section{cursor["feature"].text(), cursor.textOr("extension", "")};
    const GltfPlace home = section.extension.empty() ? GltfPlace() : placeOfExtension(section.extension);
    section.needs = readNeeds(cursor, home);
    section.needs.push_back(home);
    section.choices = readWords(cursor, "choices");
    std::ranges::transform(cursor.elementsOf("members"), std::back_inserter(section.members),
                           [&](const JsonCursor& member) { return readMember(member, home); });
    section.isPainted = cursor.flagOr("painted", false);
    section.keeps = cursor.json().value("keeps", std::vector<std::string>());
    return section;
}

} // namespace

const std::vector<GltfSection>& gltfSections() {
    static const std::vector<GltfSection> sections = [] {
        const std::string name = "resources/gltf-materials.json";
        const Path file = fromUtf8(name);
        const Json json = parseJson(readResource(name), file);
        std::vector<GltfSection> all;
        std::ranges::transform(JsonCursor(json, file).elements(), std::back_inserter(all), readSection);
        return all;
    }();
    return sections;
}

bool isMappedExtension(const std::string& name) {
    const auto liesInIt = [&](const GltfMember& member) {
        return member.factor.parent_pointer().to_string() == placeOfExtension(name).to_string();
    };
    return std::ranges::any_of(gltfSections(), [&](const GltfSection& section) {
        return section.extension == name || std::ranges::any_of(section.members, liesInIt);
    });
}

bool turnsTangents(const UvTransform& transform) {
    return transform.rotationDegrees != 0 || transform.tiling.x < 0 || transform.tiling.y < 0;
}

} // namespace nacre
