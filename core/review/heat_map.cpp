#include "core/review/heat_map.h"

#include "core/schema/definition_file.h"

namespace nacre {
namespace {

/// No schema has it, so no material or pack can.
const Definition& heatMapFeature() {
    static const Definition feature = hiddenDefinition(DefinitionKind::Feature, "review/pbrCheck");
    return feature;
}

Inputs inputsFor(const PbrRanges& ranges) {
    return {{"workflow", Choice{workflowNames[ranges.workflow]}},
            {"colors", Constant(ranges.darkestColor, ranges.brightestColor, ranges.darkestMetal)},
            {"reflections", Constant(ranges.weakestNonMetal, ranges.strongestNonMetal, ranges.weakestMetal)},
            {"mostLight", Constant(ranges.mostLight)}};
}

} // namespace

Project withHeatMap(Project project) {
    const auto schema = std::make_shared<Schema>(*project.schema);
    schema->add(heatMapFeature());
    project.schema = schema;
    for (const Path& file : project.members) {
        try {
            const std::optional ranges = pbrRangesOf(project.resolved(file), *schema, project.settings.pbrCheck);
            Material own = project.own(file);
            own.features[heatMapFeature().id].inputs =
                ranges ? inputsFor(*ranges) : Inputs{{"workflow", Choice{"unlit"}}};
            project.put(file, std::move(own));
        } catch (const Error&) {
            // Whoever draws it finds the same, and shows a placeholder.
            continue;
        }
    }
    return project;
}

std::string heatColorOf(PbrFault fault) {
    return formatHexColor(std::get<Constant>(heatMapFeature().findInput(pbrFaultNames[fault])->defaultValue).value);
}

} // namespace nacre
