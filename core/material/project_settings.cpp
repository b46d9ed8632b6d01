#include "core/material/project_settings.h"

#include "core/base/files.h"
#include "core/material/material_file.h"
#include "core/material/probe_settings.h"
#include "core/material/quality.h"
#include "core/schema/json.h"
#include "core/texture/image.h"

#include <set>

namespace nacre {
namespace {

template <typename Action>
void collectError(Diagnostics& problems, Action action) {
    try {
        action();
    } catch (const Error& error) {
        problems.push_back(error.diagnostic());
    }
}

/// In the schema's order and without repeats, so that the order in the file changes nothing.
std::vector<std::string> readIds(const JsonCursor& list, const std::vector<Definition>& known, std::string_view kind) {
    std::vector<std::string> ids = idsOf(known);
    for (const JsonCursor& element : list.elements()) {
        if (std::ranges::count(ids, element.text()) == 0) {
            element.fail(unknownName(kind, element.text(), ids));
        }
    }
    std::erase_if(ids, [&](const std::string& id) { return std::ranges::count(list.json(), Json(id)) == 0; });
    return ids;
}

void requireSome(const JsonCursor& list) {
    if (list.elements().empty()) {
        list.fail("the list is empty, so nothing would ship");
    }
}

/// Here and below, an unknown key is refused last, so that it does not cost the known ones their values.
void readPipeline(const JsonCursor& pipeline, const Schema& schema, ProjectSettings& settings) {
    if (const std::optional<JsonCursor> passes = pipeline.find("passes")) {
        requireSome(*passes);
        settings.passes = readIds(*passes, schema.all(DefinitionKind::Pass), "pass");
    }
    if (const std::optional<JsonCursor> keywords = pipeline.find("keywords")) {
        settings.keywords = readIds(*keywords, schema.all(DefinitionKind::Keyword), "keyword");
    }
    if (const std::optional<JsonCursor> tiers = pipeline.find("quality")) {
        settings.tiers = readTiers(*tiers, schema);
    }
    pipeline.allowOnly({"passes", "keywords", "quality"});
}

void readBudgets(const JsonCursor& budgets, ProjectSettings& settings) {
    const auto read = [&](const std::string& key) {
        const std::optional<JsonCursor> value = budgets.find(key);
        return value ? std::optional(value->integer(1, std::numeric_limits<int>::max())) : std::nullopt;
    };
    settings.programBudget = read("programs").value_or(settings.programBudget);
    settings.samplerBudget = read("samplers").value_or(settings.samplerBudget);
    settings.instructionBudget = read("instructions");
    settings.textureMegabyteBudget = read("textureMegabytes");
    settings.textureSideBudget = read("textureSide");
    budgets.allowOnly({"programs", "samplers", "instructions", "textureMegabytes", "textureSide"});
}

std::vector<Target> readTargets(const JsonCursor& list) {
    requireSome(list);
    std::set<Target> targets;
    for (const JsonCursor& target : list.elements()) {
        targets.insert(target.oneOf(targetNames));
    }
    return {targets.begin(), targets.end()};
}

std::map<TextureFamily, int> readTextureSizes(const JsonCursor& sizes) {
    sizes.allowOnly(textureFamilyNames.list());
    std::map<TextureFamily, int> sides;
    for (const TextureFamily family : textureFamilyNames.values()) {
        if (const std::optional<JsonCursor> side = sizes.find(textureFamilyNames[family])) {
            sides[family] = side->integer(1, largestImageSide);
        }
    }
    return sides;
}

void readChecks(const JsonCursor& checks, ProjectSettings& settings) {
    if (const std::optional<JsonCursor> pbr = checks.find("pbr")) {
        settings.pbrCheck = pbr->oneOf(pbrCheckNames);
    }
    if (const std::optional<JsonCursor> pattern = checks.find("textureNames")) {
        settings.textureNames = pattern->text();
    }
    checks.allowOnly({"pbr", "textureNames"});
}

void readSetting(const std::string& key, const JsonCursor& value, const Schema& schema, ProjectSettings& settings) {
    if (key == "targets") {
        settings.targets = readTargets(value);
    } else if (key == "pipeline") {
        readPipeline(value, schema, settings);
    } else if (key == "budgets") {
        readBudgets(value, settings);
    } else if (key == "textures") {
        settings.textures = value.oneOf(textureFamilyNames);
    } else if (key == "textureSizes") {
        settings.textureSizes = readTextureSizes(value);
    } else if (key == "checks") {
        readChecks(value, settings);
    } else if (key == "probes") {
        settings.probes = readProbes(value);
    } else if (key != "nacre") {
        value.fail(
            unknownName("setting", key,
                        {"nacre", "targets", "textures", "textureSizes", "pipeline", "budgets", "checks", "probes"}));
    }
}

/// The members of the file that these settings stand for, by JSON pointer. Null is left out.
std::map<std::string, OrderedJson> membersOf(const ProjectSettings& settings) {
    std::vector<std::string> targets;
    std::ranges::transform(settings.targets, std::back_inserter(targets),
                           [](Target target) { return targetNames[target]; });
    const auto orNull = [](std::optional<int> number) {
        return number ? OrderedJson(*number) : OrderedJson();
    };
    std::map<std::string, OrderedJson> members{
        {"/targets", targets},
        {"/textures", textureFamilyNames[settings.textures]},
        {"/pipeline/passes", settings.passes},
        {"/pipeline/keywords", settings.keywords},
        {"/pipeline/quality", tiersToJson(settings.tiers)},
        {"/budgets/programs", settings.programBudget},
        {"/budgets/samplers", settings.samplerBudget},
        {"/budgets/instructions", orNull(settings.instructionBudget)},
        {"/budgets/textureMegabytes", orNull(settings.textureMegabyteBudget)},
        {"/budgets/textureSide", orNull(settings.textureSideBudget)},
        {"/probes", probesToJson(settings.probes)},
        {"/checks/pbr", pbrCheckNames[settings.pbrCheck]},
        {"/checks/textureNames", settings.textureNames.empty() ? OrderedJson() : OrderedJson(settings.textureNames)}};
    for (const TextureFamily family : textureFamilyNames.values()) {
        const auto side = settings.textureSizes.find(family);
        members["/textureSizes/" + textureFamilyNames[family]] =
            side == settings.textureSizes.end() ? OrderedJson() : OrderedJson(side->second);
    }
    return members;
}

} // namespace

ProjectSettings loadProjectSettings(const Path& file, const Schema& schema, Diagnostics& problems) {
    ProjectSettings settings;
    collectError(problems, [&] {
        const Json json = parseJson(textOf(readFile(file)), file);
        const JsonCursor root(json, file);
        checkFormatVersion(root);
        for (const auto& member : root.members()) {
            collectError(problems, [&] { readSetting(member.first, member.second, schema, settings); });
        }
    });
    return settings;
}

void saveProjectSettings(const ProjectSettings& before, const ProjectSettings& after, const Path& file) {
    OrderedJson json{{"nacre", fileFormatVersion}};
    if (std::error_code absent; std::filesystem::exists(file, absent)) {
        const Json old = parseJson(textOf(readFile(file)), file);
        const JsonCursor root(old, file);
        checkFormatVersion(root);
        for (const auto& [key, value] : root.members()) {
            if (key == "pipeline" || key == "budgets" || key == "textureSizes" || key == "checks") {
                value.members(); // Throws unless it is an object.
            }
            json[key] = value.json();
        }
    }
    const std::map<std::string, OrderedJson> unchanged = membersOf(before);
    for (const auto& [place, value] : membersOf(after)) {
        if (value != unchanged.at(place)) {
            OrderedJson patch;
            patch[OrderedJson::json_pointer(place)] = value;
            json.merge_patch(patch);
        }
    }
    constexpr int levelsDownToATier = 3;
    writeFile(file, bytesOf(formatJson(json, levelsDownToATier)));
}

} // namespace nacre
