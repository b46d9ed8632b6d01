#include "core/shadergen/variant_plan.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/shadergen/material_settings.h"

#include <fmt/format.h>

#include <unordered_map>

namespace nacre {
namespace {

using Setting = VariantPlan::Setting;
using PlannedMaterial = VariantPlan::PlannedMaterial;

std::vector<std::optional<Setting>> lowerSettings(const MaterialSettings& ways) {
    std::vector<std::optional<Setting>> settings(ways.count());
    for (std::size_t number = 0; number < settings.size(); ++number) {
        if (std::optional<ShaderGraph> graph = ways.lower(number)) {
            settings[number] = Setting{std::move(*graph)};
        }
    }
    return settings;
}

std::vector<PlannedMaterial> lowerMembers(const Project& project) {
    const std::vector<Path> files(project.members.begin(), project.members.end());
    std::vector<PlannedMaterial> materials(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        PlannedMaterial& material = materials[index];
        material.file = files[index];
        material.name = project.nameOf(material.file);
        try {
            material.resolved = project.resolved(material.file);
            material.settings = lowerSettings({material.resolved, *project.schema, project.settings});
        } catch (const Error&) {
            material.settings.clear();
        }
    });
    std::erase_if(materials, [](const PlannedMaterial& material) { return material.settings.empty(); });
    std::ranges::sort(materials, {}, &PlannedMaterial::name);
    return materials;
}

/// Calls `visit(graph, key's number)` for each of a material's variants.
template <typename Visitor>
void forEachKey(const PlannedMaterial& material, Visitor visit) {
    for (const std::optional<Setting>& setting : material.settings) {
        if (!setting) {
            continue;
        }
        const Setting& valid = *setting;
        for (std::size_t pipeline = 0; pipeline < valid.pipelineCount; ++pipeline) {
            visit(valid.graph, valid.firstKey + pipeline);
        }
    }
}

} // namespace

ProgramHash hashOf(const ProgramSource& source) {
    return {hashBytes(bytesOf(source.vertex)), hashBytes(bytesOf(source.fragment))};
}

ProgramSource VariantPlan::sourceOf(std::size_t program) const {
    const Origin& origin = programs[program];
    const std::optional<Setting>& setting = materials[origin.material].settings[origin.setting];
    return setting ? emitProgram(setting->graph, pipelines[origin.pipeline]).source : ProgramSource{};
}

void VariantPlan::forEachVariant(const std::function<void(const Path&, const ShaderGraph&, const Key&)>& visit) const {
    for (const PlannedMaterial& material : materials) {
        forEachKey(material,
                   [&](const ShaderGraph& graph, std::size_t key) { visit(material.file, graph, keys[key]); });
    }
}

void VariantPlan::forEachTexture(const std::function<void(const Path&, const TextureValue&)>& visit) const {
    std::map<std::pair<const Path*, std::string_view>, std::set<TextureRecipe>> visited;
    forEachVariant([&](const Path& material, const ShaderGraph& graph, const Key& key) {
        for (const ProgramLayout::TextureSlot& slot : key.layout.textures) {
            if (const TextureValue& texture = graph.textures[slot.texture];
                visited[{&material, texture.place}].insert(texture.recipe).second) {
                visit(material, texture);
            }
        }
    });
}

VariantPlan planVariants(const Project& project, std::optional<std::size_t> programLimit) {
    VariantPlan plan{project.schema, allPipelinesOf(project.settings, *project.schema), lowerMembers(project)};
    std::unordered_map<std::uint64_t, std::size_t> firstKeys;
    std::map<ProgramHash, std::size_t> programsByCode;
    std::size_t mostPipelines = countServing(plan.pipelines, {});

    const auto addKeys = [&](const Setting& setting, VariantPlan::Origin origin) {
        for (; origin.pipeline < setting.pipelineCount; ++origin.pipeline) {
            GeneratedProgram generated = emitProgram(setting.graph, plan.pipelines[origin.pipeline]);
            const auto [program, isNew] = programsByCode.emplace(hashOf(generated.source), plan.programs.size());
            if (isNew) {
                plan.programs.push_back(origin);
            }
            plan.keys.push_back({program->second, std::move(generated.layout)});
        }
    };
    for (std::size_t index = 0; index < plan.materials.size(); ++index) {
        PlannedMaterial& material = plan.materials[index];
        for (std::size_t mask = 0; mask < material.settings.size(); ++mask) {
            std::optional<Setting>& setting = material.settings[mask];
            if (!setting) {
                continue;
            }
            const auto [known, isNew] = firstKeys.emplace(structureKey(setting->graph), plan.keys.size());
            setting->firstKey = known->second;
            setting->pipelineCount = countServing(plan.pipelines, setting->graph.features);
            mostPipelines = std::max(mostPipelines, setting->pipelineCount);
            if (isNew) {
                addKeys(*setting, {index, mask});
            }
            if (programLimit && plan.programs.size() > *programLimit) {
                throw Error(material.file,
                            fmt::format("with this material the project needs more than {} programs, which is over its "
                                        "budget (\"budgets\" in {}); `nacre variants` names the causes",
                                        *programLimit, settingsFileName));
            }
        }
    }
    plan.pipelines.resize(mostPipelines);
    return plan;
}

} // namespace nacre
