#include "core/gltf/gltf_export.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/convert/conversion.h"
#include "core/gltf/baked_slot.h"
#include "core/gltf/material_writer.h"
#include "core/gltf/plain_slot.h"
#include "core/gltf/vertex_colors.h"
#include "core/material/project_files.h"
#include "core/material/validation.h"
#include "core/mesh/geometry.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/shadergen/lower.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Core glTF is metal-rough, and engines have dropped the extension for spec-gloss.
ExportPlan planFor(Project project, const Path& file) {
    Conversion conversion = convertSurface(project, file, Workflow::MetalRough, TextureMeans::Node);
    project.put(file, std::move(conversion.material));
    ExportPlan plan(project.resolved(file), *project.schema, file);
    appendNew(plan.losses, conversion.notes);
    return plan;
}

std::string nameOf(const TextureSlot& slot) {
    const std::string& key = slot.place.back();
    return key.substr(0, key.rfind("Texture"));
}

/// `model` is null for a built-in mesh.
void accountForFiles(const GltfRequest& request, const Model* model, GltfReport& report) {
    const Project project = request.project.only({request.material});
    report.files = sourceFilesOf(project);
    for (const TextureValue& texture : lower(project.resolved(request.material), *project.schema).textures) {
        std::ranges::copy_if(texture.recipe.files(), std::inserter(report.files, report.files.end()),
                             [](const Path& image) { return !image.empty(); });
    }
    std::set<Path> unasked = report.files;
    if (model != nullptr) {
        for (const Path& file : model->files()) {
            if (std::error_code absent; std::filesystem::is_regular_file(file, absent)) {
                report.files.insert(file);
                if (file != model->file && !leadsInto(file, model->file.parent_path())) {
                    unasked.insert(file);
                }
            }
        }
    }
    report.outsideFiles = outsideFiles(unasked, project);
}

class Exporter {
public:
    explicit Exporter(const GltfRequest& request)
        : m_request(request), m_mesh(loadMesh(request.mesh)), m_plan(planFor(request.project, request.material)),
          m_colors(takeVertexColors(m_plan)), m_unseenPainters(m_plan.subject.switched) {}

    GltfReport write(const Path& output) {
        for (const TextureSlot& slot : m_slots) {
            fill(slot);
        }
        m_unseenPainters.erase(tilingFeature);
        for (const std::string& feature : m_unseenPainters) {
            m_plan.lose(feature, "changes nothing that glTF holds");
        }
        for (const auto& [flaw, slots] : m_flawedSlots) {
            m_plan.losses.push_back({Severity::Warning,
                                     m_request.material,
                                     {},
                                     fmt::format("The bake of {} {}", fmt::join(slots, ", "), flaw)});
        }
        Json material = m_writer.finish();
        material["name"] = toUtf8(m_request.material.stem());
        const Bytes glb =
            m_glb.finish(m_baker ? m_baker->fittedMesh() : m_mesh, m_colors, material, m_request.material);
        writeFile(output, glb);
        return {glb.size(), std::move(m_textures), std::move(m_plan.losses)};
    }

private:
    void fill(const TextureSlot& slot) {
        const bool mayBePainted =
            !m_plan.subject.switched.empty() && std::ranges::any_of(slot.members, [](const SlotMember& member) {
                return !member.mapping->bake.empty() || !std::holds_alternative<Constant>(member.value);
            });
        const FeatureSet painters = mayBePainted ? bakerFor(slot).featuresAtWork() : FeatureSet();
        std::erase_if(m_unseenPainters, [&](const std::string& feature) { return painters.contains(feature); });
        if (painters.empty() && !m_plan.carried.contains(slot.members.front().feature->id)) {
            return;
        }
        const std::optional<SlotContent> plain =
            painters.empty() && isScaledEvenly(slot) ? fillPlainly(slot, m_plan.subject.tiling) : std::nullopt;
        if (plain) {
            store(slot, *plain, false);
        } else {
            store(slot, bake(slot), true);
        }
    }

    bool isScaledEvenly(const TextureSlot& slot) const {
        return std::ranges::all_of(slot.members, [&](const SlotMember& member) {
            return member.scaler == nullptr ||
                   std::holds_alternative<Constant>(m_plan.valueOf(member.feature->id, member.scaler->input));
        });
    }

    /// The first that neither the mesh nor a texture of the file has a use for.
    std::optional<int> spareUvSet() const {
        std::set<int> read;
        for (const TextureSlot& slot : m_slots) {
            for (const SlotMember& member : slot.members) {
                const auto* texture = std::get_if<TextureInput>(&member.value);
                read.insert(texture == nullptr ? 0 : texture->uvSet);
            }
        }
        for (int set = 1; set < int{uvSetCount}; ++set) {
            if (!read.contains(set) && !hasOwnUvSet(m_mesh, set)) {
                return set;
            }
        }
        return std::nullopt;
    }

    SurfaceBaker& bakerFor(const TextureSlot& slot) {
        SurfaceBaker& baker = m_baker ? *m_baker : m_baker.emplace(m_plan.subject, m_mesh, spareUvSet());
        if (std::exchange(m_selected, &slot) != &slot) {
            baker.select(valuesToBake(slot, m_plan));
        }
        return baker;
    }

    SlotContent bake(const TextureSlot& slot) {
        const SurfaceBake baked = bakerFor(slot).bake(m_request.bakeSide);
        for (const auto& [holds, flaw] :
             {std::pair(baked.moves, "is as at time 0, and no longer moves"),
              std::pair(baked.followsView, "is as seen head on, and no longer follows the view"),
              std::pair(baked.overlaps, "is wrong where the mesh's UVs overlap")}) {
            if (holds) {
                m_flawedSlots[flaw].push_back(nameOf(slot));
            }
        }
        return fillFromBake(slot, baked, m_plan.subject.tiling);
    }

    void store(const TextureSlot& slot, const SlotContent& content, bool isBaked) {
        Json reference;
        if (const std::optional<SlotTexture>& texture = content.texture) {
            reference = m_glb.addTexture(fmt::format("{}_{}", toUtf8(m_request.material.stem()), nameOf(slot)),
                                         texture->file, texture->reading);
            m_textures.push_back({nameOf(slot), texture->size, texture->origin});
        }
        m_writer.fill(slot, content, reference, isBaked);
    }

    const GltfRequest& m_request;
    const Mesh m_mesh;
    ExportPlan m_plan;
    const VertexColors m_colors;
    const std::vector<TextureSlot> m_slots = slotsOf(m_plan);
    FeatureSet m_unseenPainters;
    std::map<std::string, std::vector<std::string>> m_flawedSlots; ///< By what is wrong with their bakes.
    MaterialWriter m_writer{m_plan};
    GlbBuilder m_glb;
    std::vector<ExportedTexture> m_textures;
    std::optional<SurfaceBaker> m_baker;
    const TextureSlot* m_selected = nullptr;
};

} // namespace

Diagnostics foreseeGltfLosses(const Project& project, const Path& material) {
    return ExportPlan(project.resolved(material), *project.schema, material).losses;
}

GltfReport exportGltf(const GltfRequest& request, const Path& output) {
    for (const Diagnostic& problem : validateProject(request.project.only({request.material}))) {
        if (problem.severity == Severity::Error) {
            throw Error(problem);
        }
    }
    if (isSameFile(fromUtf8(request.mesh), output)) {
        throw Error(output, "is the mesh that the material is exported on, and would lose all else that it holds");
    }
    // While it is held, the exporter does not read it again.
    const auto model = isModelFile(fromUtf8(request.mesh)) ? loadModel(fromUtf8(request.mesh)) : nullptr;
    GltfReport report = Exporter(request).write(output);
    accountForFiles(request, model.get(), report);
    return report;
}

} // namespace nacre
