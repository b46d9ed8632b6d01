#include "core/convert/presets.h"

#include "core/convert/surface_inputs.h"
#include "core/schema/json.h"
#include "core/schema/literal_json.h"
#include "core/schema/resources.h"

namespace nacre {

const SurfacePresets& surfacePresets() {
    static const SurfacePresets presets = [] {
        const Path file = "resources/surface-presets.json";
        const Json json = parseJson(readResource(file.generic_string()), file);
        const JsonCursor root(json, file);
        SurfacePresets read{root["credit"].text()};
        for (const bool isMetal : {true, false}) {
            for (const auto& [label, color] : root[isMetal ? "metals" : "nonMetals"].members()) {
                read.all.push_back({label, readConstant(color).value, isMetal});
            }
        }
        return read;
    }();
    return presets;
}

void applyPreset(MaterialEditor& editor, const SurfacePreset& preset) {
    SurfaceInputs inputs = surfaceInputs({}, workflowOf(editor.resolved()));
    inputs.color.value = Constant::ofSize(3, preset.color);
    if (preset.isMetal && inputs.workflow == Workflow::MetalRough) {
        inputs.reflection.value = Constant(1);
    } else if (preset.isMetal) {
        inputs.reflection.value = std::exchange(inputs.color.value, Constant(0, 0, 0));
    }
    for (const SurfaceInput* input : {&inputs.color, &inputs.reflection}) {
        editor.setInput(surfaceAddress(input->definition->id), input->value);
    }
}

} // namespace nacre
