#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/convert/surface_inputs.h"
#include "core/interchange/import.h"
#include "core/material/project.h"
#include "core/models/assignment.h"

#include <set>

namespace nacre {
namespace {

constexpr Names<OnClash, 4> onClashNames{{"refuse", "keep", "replace", "both"}};
constexpr Names<Channel, 4> channelWords{{"red", "green", "blue", "alpha"}};

OnClash onClashOf(const Arguments& arguments) {
    if (arguments.has("force") && arguments.has("existing")) {
        throw UsageError("--force is short for --existing replace: give one of them");
    }
    return arguments.has("force") ? OnClash::Replace
                                  : optionValue("existing", arguments.text("existing", "refuse"), onClashNames);
}

std::string workflowOf(const TextureSet& set) {
    return workflowNames[set.isSpecGloss() ? Workflow::SpecGloss : Workflow::MetalRough];
}

std::string lineAbout(const MapGuess& map) {
    std::string text = toUtf8(map.file.filename());
    if (map.role == MapRole::Normal) {
        text += ": " + describe(map.handedness);
    } else if (map.role && map.channel) {
        text += ": " + channelWords[*map.channel];
    } else if (!map.remark.empty()) {
        text += ": " + map.remark;
    }
    return fmt::format("  {:<12} {}\n", map.role ? labelOf(*map.role) : "Left out", text);
}

/// The notes that a set's own lines do not cover, and the findings about a model.
Diagnostics warningsOf(const Import& import, const Path& source) {
    std::set<Path> listed;
    for (const TextureSet& set : import.sets) {
        std::ranges::transform(set.maps, std::inserter(listed, listed.end()), &MapGuess::file);
    }
    Diagnostics warnings = import.notes;
    std::erase_if(warnings, [&](const Diagnostic& note) { return listed.contains(note.file); });
    for (const ModelFinding& finding : import.model.value_or(ModelReport()).findings) {
        warnings.push_back({Severity::Warning, source, modelAspectNames[finding.aspect], finding.message});
    }
    return warnings;
}

void printGuesses(const Import& import, const Path& source) {
    std::string text;
    for (const TextureSet& set : import.sets) {
        text += fmt::format("{}, {}\n", set.name, workflowOf(set));
        for (const MapGuess& map : set.maps) {
            text += lineAbout(map);
        }
    }
    if (const std::optional<ModelReport>& model = import.model) {
        text += fmt::format("{}: {} in {}, {}, {}\n", toUtf8(source.filename()),
                            counted(model->triangleCount, "triangle"), counted(model->objectCount, "object"),
                            counted(import.materials.size(), "material"), describeSize(*model));
    }
    std::fputs(text.c_str(), stderr);
}

OrderedJson toJson(const MapGuess& map) {
    OrderedJson json{{"file", toUtf8(map.file)}, {"role", nullptr}};
    if (map.role) {
        json["role"] = mapRoleNames[*map.role];
        json["channel"] = map.channel ? channelNames[*map.channel] : "rgb";
    }
    if (map.role == MapRole::Normal) {
        json["green"] = map.handedness.isGreenDown ? "down" : "up";
        json["clue"] = greenClueNames[map.handedness.clue];
    }
    if (!map.remark.empty()) {
        json["remark"] = map.remark;
    }
    return json;
}

OrderedJson toJson(const Import& import, std::span<const Path> stored, const Diagnostics& warnings) {
    OrderedJson json{{"materials", OrderedJson::array()}, {"warnings", OrderedJson::array()}};
    for (std::size_t index = 0; index < import.materials.size(); ++index) {
        OrderedJson material{{"name", import.materials[index].name}};
        if (index < stored.size()) {
            material["file"] = toUtf8(stored[index]);
        }
        if (index < import.sets.size()) {
            material["workflow"] = workflowOf(import.sets[index]);
            for (const MapGuess& map : import.sets[index].maps) {
                material["maps"].push_back(toJson(map));
            }
        }
        json["materials"].push_back(std::move(material));
    }
    for (const Diagnostic& warning : warnings) {
        json["warnings"].push_back(
            {{"file", toUtf8(warning.file)}, {"place", warning.place}, {"message", warning.message}});
    }
    if (const std::optional<ModelReport>& model = import.model) {
        json["model"] = {{"triangles", model->triangleCount},
                         {"parts", model->objectCount},
                         {"metres", {model->sizeMetres.x, model->sizeMetres.y, model->sizeMetres.z}}};
    }
    return json;
}

Diagnostics warningsOf(std::span<const ImportClash> clashes, OnClash onClash) {
    constexpr Names<OnClash, 4> outcomes{{"", ", and is kept", ", and is replaced", ", and is kept beside the new"}};
    Diagnostics warnings;
    for (const ImportClash& clash : clashes) {
        for (const Path& file : clash.files) {
            warnings.push_back({Severity::Warning, file, {}, "already exists with other content" + outcomes[onClash]});
        }
    }
    return warnings;
}

Path assignToModel(const Import& import, const Path& model, std::span<const Path> stored, const Path& folder) {
    Diagnostics unreadable;
    const std::vector<Assignment> known = findAssignments(folder, Search::FolderAlone, unreadable);
    return assignImported(assignmentFor(absolutePath(model), known, folder), import.partNames, stored);
}

ExitStatus importInto(const Arguments& arguments) {
    const Path folder = absolutePath(fromUtf8(arguments.text("output")));
    const Path source = fromUtf8(arguments.operand);
    const OnClash onClash = onClashOf(arguments);
    const Import import = importSource(source, loadNamingRules(projectFolderOf(folder / settingsFileName)));
    const std::vector<ImportClash> clashes = findClashes(import, folder);
    Diagnostics warnings = warningsOf(import, source);
    appendNew(warnings, warningsOf(clashes, onClash));
    const bool isRefused = onClash == OnClash::Refuse && !clashes.empty();
    if (!arguments.has("json") || isRefused) {
        printGuesses(import, source);
        report(warnings);
    }
    if (isRefused) {
        throw Error(folder, "nothing was imported: choose --existing keep, replace or both");
    }

    // A file that has changed since it was compared is not replaced.
    StoreOptions options;
    for (const ImportClash& clash : clashes) {
        options.answers[clash.name] = onClash;
    }
    const std::vector<Path> stored =
        arguments.has("dry-run") ? std::vector<Path>() : storeImport(import, folder, OnClash::Refuse, options);
    const bool assigns = !stored.empty() && !import.partNames.empty();
    const Path assignment = assigns ? assignToModel(import, source, stored, folder) : Path();
    if (arguments.has("json")) {
        OrderedJson json = toJson(import, stored, warnings);
        if (assigns) {
            json["model"]["file"] = toUtf8(assignment);
        }
        printJson(json, 4);
        return Done;
    }
    for (const Path& file : stored) {
        printResult(toUtf8(file) + '\n');
    }
    return Done;
}

} // namespace

Command importCommand() {
    return {"import",
            "SOURCE",
            "Makes one .nmat for each material of a texture folder or a model, and a .nmodel for a model.",
            {{"output", "DIR", "The folder for the materials and their textures", 'o'},
             {"existing", "CHOICE", "Where a file exists and differs: refuse (the default), keep, replace or both"},
             {"force", "", "Short for --existing replace"},
             {"dry-run", "", "Report the guesses, and write nothing"},
             jsonOption()},
            importInto};
}

} // namespace nacre
