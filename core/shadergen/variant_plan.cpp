#include "core/shadergen/variant_plan.h"

#include "core/base/once_map.h"
#include "core/base/parallel.h"
#include "core/material/shared_material.h"
#include "core/shadergen/key_text.h"
#include "core/shadergen/material_settings.h"
#include "core/shadergen/program_digest.h"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

namespace nacre {
namespace {

using Setting = VariantPlan::Setting;
using PlannedMaterial = VariantPlan::PlannedMaterial;

/// Few enough that a project far over its budget is refused soon.
constexpr std::size_t structuresAtATime = 256;

/// Of all that a pack or a message takes from a graph, beyond its structure and its values.
std::uint64_t placesKey(const ShaderGraph& graph) {
    KeyText text;
    for (const UniformValue& uniform : graph.uniforms) {
        text.add(uniform.place);
    }
    for (const TextureValue& texture : graph.textures) {
        text.add(texture.stem, texture.place);
    }
    for (const Operation& operation : graph.operations) {
        text.add(operation.place);
    }
    return text.hash();
}

bool areEqual(const TextureValue& first, const TextureValue& second) {
    const auto parts = [](const TextureValue& texture) {
        const auto& [stem, place, recipe, sampler, passengerPlaces, cornerUniform] = texture;
        return std::tie(place, stem, sampler.wrapU, sampler.wrapV, sampler.filter, passengerPlaces, cornerUniform,
                        recipe);
    };
    return parts(first) == parts(second);
}

class Planner {
public:
    explicit Planner(const Project& project)
        : m_project(project), m_plan{project.schema, allPipelinesOf(project.settings, *project.schema)} {}

    VariantPlan run(std::optional<std::size_t> programLimit) {
        planMembers();
        const std::vector<Structure> structures = numberKeys();
        for (std::size_t first = 0; first < structures.size(); first += structuresAtATime) {
            addKeys(std::span(structures).subspan(first, std::min(structuresAtATime, structures.size() - first)),
                    programLimit);
        }
        std::size_t mostPipelines = countServing(m_plan.pipelines, {});
        for (const Structure& structure : structures) {
            mostPipelines = std::max(mostPipelines, structure.setting->states.size());
        }
        m_plan.pipelines.resize(mostPipelines);
        return std::move(m_plan);
    }

private:
    /// By the first setting that has it.
    struct Structure {
        VariantPlan::Origin origin;
        const Setting* setting = nullptr;
    };

    void planMembers() {
        std::vector<PlannedMaterial>& materials = m_plan.materials;
        materials.reserve(m_project.members.size());
        for (const Path& file : m_project.members) {
            materials.push_back({file});
        }
        parallelFor(materials.size(), [&](std::size_t index) {
            try {
                planMember(materials[index]);
            } catch (const Error&) {
                materials[index].settings.clear();
            }
        });
        std::erase_if(materials, [](const PlannedMaterial& material) { return material.settings.empty(); });
        std::ranges::sort(materials, {}, &PlannedMaterial::name);
    }

    void planMember(PlannedMaterial& material) {
        material.name = m_project.nameOf(material.file);
        material.resolved = sharedResolved(m_project, material.file);
        const MaterialSettings ways(*material.resolved, *m_project.schema, m_project.settings);
        material.settings.resize(ways.count());
        for (std::size_t number = 0; number < ways.count(); ++number) {
            if (std::optional<ShaderGraph> graph = ways.lower(number)) {
                material.settings[number] = settingOf(std::move(*graph), material.textures);
            }
        }
    }

    Setting settingOf(ShaderGraph graph, std::vector<TextureValue>& textures) {
        Setting setting;
        setting.values.resize(graph.uniforms.size());
        std::ranges::transform(graph.uniforms, setting.values.begin(), &UniformValue::value);
        for (const TextureValue& texture : graph.textures) {
            const auto known =
                std::ranges::find_if(textures, [&](const TextureValue& other) { return areEqual(texture, other); });
            if (setting.textures.emplace_back(known - textures.begin()) == textures.size()) {
                textures.push_back(texture);
            }
        }
        setting.states.resize(countServing(m_plan.pipelines, graph.features));
        for (std::size_t index = 0; index < setting.states.size(); ++index) {
            const Definition* pass = m_plan.pipelines[index].pass;
            const bool isAsBefore = index > 0 && m_plan.pipelines[index - 1].pass == pass;
            setting.states[index] = isAsBefore ? setting.states[index - 1] : renderState(graph, *pass);
        }
        setting.shape = m_shapes.of({structureKey(graph), placesKey(graph)},
                                    [&] { return std::make_shared<const ShaderGraph>(std::move(graph)); });
        return setting;
    }

    /// Gives each setting its first key, and returns the distinct structures in that order.
    std::vector<Structure> numberKeys() {
        std::vector<Structure> structures;
        std::unordered_map<const ShaderGraph*, std::size_t> byShape;
        std::unordered_map<std::uint64_t, std::size_t> byStructure;
        std::size_t keys = 0;
        for (std::size_t index = 0; index < m_plan.materials.size(); ++index) {
            for (std::size_t number = 0; number < m_plan.materials[index].settings.size(); ++number) {
                std::optional<Setting>& setting = m_plan.materials[index].settings[number];
                if (!setting) {
                    continue;
                }
                const auto [firstKey, isNewShape] = byShape.try_emplace(setting->shape.get());
                if (isNewShape) {
                    firstKey->second = byStructure.try_emplace(structureKey(*setting->shape), keys).first->second;
                }
                setting->firstKey = firstKey->second;
                if (byStructure.size() > structures.size()) {
                    structures.push_back({{index, number}, &*setting});
                    keys += setting->states.size();
                }
            }
        }
        return structures;
    }

    void addKeys(std::span<const Structure> structures, std::optional<std::size_t> programLimit) {
        std::vector<std::vector<ProgramDigest>> digests(structures.size());
        parallelFor(structures.size(), [&](std::size_t index) {
            digests[index] = digestPrograms(*structures[index].setting->shape, m_plan.pipelines);
        });
        for (std::size_t index = 0; index < structures.size(); ++index) {
            VariantPlan::Origin origin = structures[index].origin;
            for (ProgramDigest& digest : digests[index]) {
                const auto [program, isNew] = m_programsByCode.emplace(digest.hash, m_plan.programs.size());
                if (isNew) {
                    m_plan.programs.push_back(origin);
                }
                m_plan.keys.push_back({program->second, std::move(digest.layout)});
                ++origin.pipeline;
            }
            if (programLimit && m_plan.programs.size() > *programLimit) {
                throw Error(m_plan.materials[origin.material].file,
                            fmt::format("with this material the project needs more than {} programs, which is over its "
                                        "budget (\"budgets\" in {}); `nacre variants` names the causes",
                                        *programLimit, settingsFileName));
            }
        }
    }

    const Project& m_project;
    VariantPlan m_plan;
    OnceMap<std::pair<std::uint64_t, std::uint64_t>, std::shared_ptr<const ShaderGraph>> m_shapes;
    std::map<ProgramHash, std::size_t> m_programsByCode;
};

} // namespace

ProgramSource VariantPlan::sourceOf(std::size_t program) const {
    const Origin& origin = programs[program];
    const std::optional<Setting>& setting = materials[origin.material].settings[origin.setting];
    return setting ? emitProgram(*setting->shape, pipelines[origin.pipeline]).source : ProgramSource{};
}

void VariantPlan::forEachVariant(
    const std::function<void(const PlannedMaterial&, const Setting&, const Key&)>& visit) const {
    for (const PlannedMaterial& material : materials) {
        for (const std::optional<Setting>& setting : material.settings) {
            if (!setting) {
                continue;
            }
            const Setting& shipped = *setting;
            for (const Key& key : std::span(keys).subspan(shipped.firstKey, shipped.states.size())) {
                visit(material, shipped, key);
            }
        }
    }
}

void VariantPlan::forEachTexture(const std::function<void(const Path&, const TextureValue&)>& visit) const {
    const PlannedMaterial* current = nullptr;
    std::vector<bool> visited;
    forEachVariant([&](const PlannedMaterial& material, const Setting& setting, const Key& key) {
        if (std::exchange(current, &material) != &material) {
            visited.assign(material.textures.size(), false);
        }
        for (const ProgramLayout::TextureSlot& slot : key.layout.textures) {
            if (const std::size_t texture = setting.textures[slot.texture]; !visited[texture]) {
                visited[texture] = true;
                visit(material.file, material.textures[texture]);
            }
        }
    });
}

VariantPlan planVariants(const Project& project, std::optional<std::size_t> programLimit) {
    return Planner(project).run(programLimit);
}

} // namespace nacre
