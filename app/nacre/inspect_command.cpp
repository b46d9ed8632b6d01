// The command that verifies a pack, and lists what it holds.
#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/material/material.h"
#include "core/material/project_settings.h"

#include <fmt/format.h>
#include <nacre/models.h>
#include <nacre/pack.h>

namespace nacre {
namespace {

std::vector<std::string> targetNamesOf(const PackContents& contents) {
    std::vector<std::string> names;
    std::ranges::transform(contents.targets, std::back_inserter(names),
                           [](Target target) { return targetNames[target]; });
    return names;
}

OrderedJson toJson(const PackContents& contents) {
    OrderedJson materials = OrderedJson::array();
    for (const PackedMaterial& material : contents.materials) {
        OrderedJson features = OrderedJson::array();
        for (const FeatureSwitch& feature : material.features) {
            features.push_back(
                {{"id", feature.id}, {"enabled", feature.enabled}, {"switch", switchKindNames[feature.kind]}});
        }
        materials.push_back({{"name", material.name}, {"features", features}});
    }
    return {{"format", contents.version},      {"bytes", contents.bytes},
            {"programs", contents.programs},   {"targets", targetNamesOf(contents)},
            {"passes", contents.passes},       {"keywords", contents.keywords},
            {"qualities", contents.qualities}, {"environments", contents.environments},
            {"meshes", contents.meshes},       {"materials", materials}};
}

std::string toText(const PackContents& contents) {
    const auto line = [](std::string_view label, const std::vector<std::string>& items) {
        return fmt::format("{:<14}{}\n", label, items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", ")));
    };
    std::string text = line("size", {megabytes(contents.bytes)}) +
                       line("programs", {std::to_string(contents.programs)}) +
                       line("targets", targetNamesOf(contents)) + line("passes", contents.passes) +
                       line("keywords", contents.keywords) + line("qualities", contents.qualities) +
                       line("environments", contents.environments) + line("meshes", contents.meshes) + '\n';
    for (const PackedMaterial& material : contents.materials) {
        std::vector<std::string> features;
        for (const FeatureSwitch& feature : material.features) {
            const std::string state =
                fmt::format(" ({}, {})", switchKindNames[feature.kind], feature.enabled ? "on" : "off");
            features.push_back(feature.id + (feature.kind == SwitchKind::Static ? "" : state));
        }
        text += line(material.name + ": ", features);
    }
    return text;
}

OrderedJson toJson(const std::vector<PackedModel>& models) {
    const auto orNull = [](const std::string& name) {
        return name.empty() ? OrderedJson() : OrderedJson(name);
    };
    OrderedJson list = OrderedJson::array();
    for (const PackedModel& model : models) {
        OrderedJson parts = OrderedJson::array();
        for (const PackedPart& part : model.parts) {
            parts.push_back({{"name", orNull(part.name)}, {"material", orNull(part.material)}});
        }
        list.push_back({{"name", model.name}, {"mesh", orNull(model.mesh)}, {"parts", parts}});
    }
    return list;
}

std::string toText(const std::vector<PackedModel>& models) {
    std::string text;
    for (const PackedModel& model : models) {
        text += fmt::format("\nmodel {}, {}\n", model.name, model.mesh.empty() ? "with no mesh" : "on " + model.mesh);
        for (const PackedPart& part : model.parts) {
            if (!part.name.empty()) {
                text += fmt::format("  {:<12}{}\n", part.name + ": ", part.material.empty() ? "none" : part.material);
            }
        }
    }
    return text;
}

ExitStatus inspect(const Arguments& arguments) {
    const Path file = fromUtf8(arguments.operand);
    const Pack pack = orThrow(Pack::open(file));
    orThrow(pack.verify(), file);
    const std::vector<PackedModel> models = orThrow(PackModels::open(file), file).all();
    if (arguments.has("json")) {
        OrderedJson json = toJson(pack.contents());
        json["models"] = toJson(models);
        printJson(json);
    } else {
        printResult(toText(pack.contents()) + toText(models));
    }
    return Done;
}

} // namespace

Command inspectCommand() {
    return {"inspect", "PACK", "Verifies a pack, and lists what it holds.", {jsonOption()}, inspect};
}

} // namespace nacre
