#include "core/gltf/stand_ins.h"

#include "core/base/files.h"
#include "core/schema/json.h"
#include "core/schema/resources.h"

namespace nacre {
namespace {

StandIn readStandIn(const JsonCursor& cursor) {
    cursor.allowOnly({"feature", "when", "paints", "adds", "loss"});
    StandIn standIn{.feature = cursor["feature"].text(),
                    .choices = cursor.json().value("when", std::map<std::string, std::string>()),
                    .paints = cursor.flagOr("paints", false),
                    .loss = cursor["loss"].text()};
    if (const std::optional<JsonCursor> additions = cursor.find("adds")) {
        for (const auto& [feature, inputs] : additions->members()) {
            for (const auto& [input, source] : inputs.members()) {
                const std::string place = source.text();
                const std::size_t dot = place.find('.');
                standIn.additions.push_back({{{DefinitionKind::Feature, place.substr(0, dot)}, place.substr(dot + 1)},
                                             {{DefinitionKind::Feature, feature}, input}});
            }
        }
    }
    return standIn;
}

} // namespace

const std::vector<StandIn>& standIns() {
    static const std::vector<StandIn> all = [] {
        const std::string name = "resources/gltf-stand-ins.json";
        const Path file = fromUtf8(name);
        const Json json = parseJson(readResource(name), file);
        std::vector<StandIn> read;
        std::ranges::transform(JsonCursor(json, file).elements(), std::back_inserter(read), readStandIn);
        return read;
    }();
    return all;
}

} // namespace nacre
