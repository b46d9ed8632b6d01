#include "core/convert/instances.h"

#include "core/convert/surface_inputs.h"
#include "core/material/edits.h"

namespace nacre {
namespace {

/// Whether `own` says anything of the surface that `resolved` uses.
bool overridesSurface(const Material& own, const Material& resolved) {
    const SurfaceInputs inputs = surfaceInputs(resolved);
    return own.find(surfaceAddress("workflow")) != nullptr ||
           std::ranges::any_of(inputs.all(), [&](const SurfaceInput* input) {
               return own.find(surfaceAddress(input->definition->id)) != nullptr;
           });
}

/// `own`, with what it must add to `inherited` to keep the surface of `before`.
Material pinned(Material own, const Material& inherited, const Material& before, const Schema& schema) {
    MaterialEditor editor(own, inherited, schema);
    const SurfaceInputs wanted = surfaceInputs(before);
    if (workflowOf(editor.resolved()) != wanted.workflow) {
        editor.setInput(surfaceAddress("workflow"), Choice{workflowNames[wanted.workflow]});
    }
    const SurfaceInputs found = surfaceInputs(editor.resolved());
    for (std::size_t index = 0; index < wanted.all().size(); ++index) {
        const SurfaceInput& input = *wanted.all()[index];
        if (input.value != found.all()[index]->value) {
            editor.setInput(surfaceAddress(input.definition->id), input.value);
        }
        // The parent may have given up the node of an earlier conversion.
        const auto node = input.wire() == nullptr ? before.nodes.end() : before.nodes.find(input.wire()->node);
        if (node != before.nodes.end() && !inherited.nodes.contains(node->first)) {
            own.nodes.insert_or_assign(node->first, node->second);
        }
    }
    return own;
}

} // namespace

std::map<Path, Material> instancesToPin(const Project& project, const Path& file, const Material& converted) {
    std::multimap<std::size_t, Path> byDepth;
    for (const Path& member : project.members) {
        const std::vector<Path> ancestry = project.ancestry(member);
        if (member != file && std::ranges::count(ancestry, file) > 0) {
            byDepth.emplace(ancestry.size(), member);
        }
    }
    Project after = project;
    after.put(file, converted);
    std::map<Path, Material> changed;
    for (const auto& [depth, instance] : byDepth) {
        const Material& own = project.own(instance);
        if (const Material before = project.resolved(instance); overridesSurface(own, before)) {
            if (Material kept = pinned(own, after.inherited(instance), before, *project.schema); kept != own) {
                after.put(instance, kept);
                changed.emplace(instance, std::move(kept));
            }
        }
    }
    return changed;
}

} // namespace nacre
