#include "core/inspect/inspection.h"

#include "core/schema/resources.h"
#include "core/schema/state_fields.h"

#include <fmt/format.h>

namespace nacre {
namespace {

using Look = Inspection::Look;

constexpr Names<Look, 7> lookNames{{"light", "color", "number", "direction", "uv", "scale", "layers"}};
constexpr Range directionRange{-1, 1};

Inspection::Mark readMark(const JsonCursor& cursor) {
    const std::vector<JsonCursor> parts = cursor.elements();
    const std::optional<Constant> color = parts.size() == 3 ? parseHexColor(parts[1].text()) : std::nullopt;
    if (!color) {
        cursor.fail("expected [value, \"#rrggbb\", label]");
    }
    return {parts[0].number(), *color, parts[2].text()};
}

Inspection readInspection(const JsonCursor& cursor) {
    cursor.allowOnly({"id", "label", "help", "group", "as", "numbers", "scale", "logarithmic", "probed", "call",
                      "reads", "unless", "ofTexture", "underCoats", "solid", "countsFetches", "state"});
    Inspection view{cursor["id"].text(), cursor["label"].text(), cursor["help"].text(), cursor["group"].text(),
                    cursor["as"].oneOf(lookNames)};
    view.numbers = view.look == Look::Color || view.look == Look::Direction ? 3 : view.look == Look::Uv ? 2 : 1;
    if (const std::optional<JsonCursor> numbers = cursor.find("numbers")) {
        view.numbers = numbers->integer(1, 3);
    }
    view.range = view.look == Look::Direction ? directionRange : view.range;
    if (view.look == Look::Scale) {
        std::ranges::transform(cursor["scale"].elements(), std::back_inserter(view.scale), readMark);
    }
    view.isLogarithmic = cursor.flagOr("logarithmic", false);
    view.isProbed = cursor.flagOr("probed", false);
    view.function = cursor["call"].text();
    if (const std::optional<JsonCursor> varying = cursor.find("reads")) {
        view.reads.set(static_cast<std::size_t>(varying->oneOf(varyingNames)));
    }
    view.spoilingFeature = cursor.textOr("unless", "");
    view.takesTexture = cursor.flagOr("ofTexture", false);
    view.isUnderCoats = cursor.flagOr("underCoats", false);
    view.isSolid = cursor.flagOr("solid", false);
    view.countsFetches = cursor.flagOr("countsFetches", false);
    if (const std::optional<JsonCursor> state = cursor.find("state")) {
        view.state = readStateSettings(*state, {});
    }
    return view;
}

/// Inputs that repeat, as a layer's do, are told apart by the heading above them.
std::string labelOf(const Definition& feature, const InputDefinition& input) {
    if (std::ranges::count(feature.inputs, input.label, &InputDefinition::label) > 1) {
        for (const InputDefinition* earlier = &input; earlier != feature.inputs.data();) {
            if ((--earlier)->heading) {
                return fmt::format("{}: {}", earlier->label, input.label);
            }
        }
    }
    return fmt::format("{}: {}", feature.label, input.label);
}

} // namespace

const std::vector<Inspection>& declaredInspections() {
    static const std::vector<Inspection> all = [] {
        const Path file = "shaders/inspect/views.json";
        const Json json = parseJson(readResource(file.generic_string()), file);
        std::vector<Inspection> views;
        std::ranges::transform(JsonCursor(json, file).elements(), std::back_inserter(views), readInspection);
        return views;
    }();
    return all;
}

Inspection inputInspection(const Definition& feature, const InputDefinition& input) {
    const bool isNormal = input.type == ValueType::Normal;
    return {.id = feature.id + '.' + input.id,
            .label = labelOf(feature, input),
            .help = isNormal ? "The input by itself, in tangent space." : "The input by itself.",
            .group = "inputs",
            .look = isNormal                         ? Look::Direction
                    : input.type == ValueType::Color ? Look::Color
                                                     : Look::Number,
            .numbers = componentCount(input.type),
            .range = isNormal ? directionRange : input.softRange,
            .function = "readInput",
            .feature = feature.id,
            .input = input.id,
            .isSolid = std::ranges::count(feature.steps, Hook::Coverage, &Step::hook) > 0 && !input.deferred};
}

std::vector<Inspection> allInspections(const Schema& schema) {
    std::vector<Inspection> all = declaredInspections();
    for (const Definition& feature : schema.features()) {
        for (const InputDefinition& input : feature.inputs) {
            if (input.takesTextures()) {
                all.push_back(inputInspection(feature, input));
            }
        }
    }
    return all;
}

std::optional<Inspection> findInspection(std::string_view id, const Schema& schema) {
    if (const std::size_t dot = id.find('.'); dot != std::string_view::npos) {
        const Definition* feature = schema.find(DefinitionKind::Feature, id.substr(0, dot));
        const InputDefinition* input = feature == nullptr ? nullptr : feature->findInput(id.substr(dot + 1));
        return input != nullptr && input->takesTextures() ? std::optional(inputInspection(*feature, *input))
                                                          : std::nullopt;
    }
    const auto found = std::ranges::find(declaredInspections(), id, &Inspection::id);
    return found == declaredInspections().end() ? std::nullopt : std::optional(*found);
}

std::vector<Inspection> inputInspections(const Material& material, const Schema& schema) {
    std::vector<Inspection> used;
    for (const Definition& feature : schema.features()) {
        const Block* block = material.find(BlockId{DefinitionKind::Feature, feature.id});
        for (const InputDefinition& input : feature.inputs) {
            if (input.takesTextures() && isEnabled(material, feature) && holds(input.when, block, feature)) {
                used.push_back(inputInspection(feature, input));
            }
        }
    }
    return used;
}

bool ships(const Inspection& inspection) {
    return surfaceViewNames.find(inspection.id).has_value();
}

View inspectedView(View view, const Inspection& inspection) {
    const SurfaceView carrier = inspection.look == Look::Light ? SurfaceView::Shaded : SurfaceView::Emissive;
    view.surfaceView = surfaceViewNames.find(inspection.id).value_or(carrier);
    if (inspection.look == Look::Layers) {
        view.backdropBrightness = 0;
    }
    return view;
}

} // namespace nacre
