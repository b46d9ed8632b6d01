// The views that show one thing about a material in place of its shading. shaders/inspect/views.json declares them, and
// each input of a feature that can vary over a surface is one more.
#pragma once

#include "core/material/inputs.h"
#include "core/stage/view.h"

namespace nacre {

struct Inspection {
    enum class Look {
        Light,     ///< A part of the shading, exposed and tone mapped.
        Color,     ///< As it is.
        Number,    ///< From black to white over `range`, in each channel.
        Direction, ///< Likewise.
        Uv,
        Scale,  ///< In false colour.
        Layers, ///< Each adds `layerColor`.
    };

    struct Mark {
        double value = 0;
        Constant color;
        std::string label;
    };

    std::string id; ///< As `--view` takes it. An input's is FEATURE.INPUT.
    std::string label;
    std::string help;
    std::string group;
    Look look = Look::Color;
    int numbers = 1; ///< How many of its three mean something.
    Range range{0, 1};
    std::vector<Mark> scale;
    bool isLogarithmic = false;
    bool isProbed = false; ///< The pixel probe always reads it.

    std::string function; ///< In shaders/inspect/views.glsl.
    Varyings reads;
    std::string feature; ///< With `input`, for the view of one.
    std::string input;
    std::string spoilingFeature; ///< A material that has it has nothing to show.
    bool takesTexture = false;
    bool isUnderCoats = false;
    bool isSolid = false; ///< It shows where the surface is cut out, too.
    bool countsFetches = false;
    std::vector<StateSetting> state;
};

inline const Constant layerColor(0.016, 0.09, 0.25);

/// Those of views.json.
const std::vector<Inspection>& declaredInspections();

Inspection inputInspection(const Definition& feature, const InputDefinition& input);

/// The declared ones, and then those of all features' inputs.
std::vector<Inspection> allInspections(const Schema& schema);
std::optional<Inspection> findInspection(std::string_view id, const Schema& schema);

/// Those of the inputs that the material uses.
std::vector<Inspection> inputInspections(const Material& material, const Schema& schema);

/// Whether every forward program can show it, so that nothing need be compiled in.
bool ships(const Inspection& inspection);

/// `view`, as a scene with that inspection must be looked at.
View inspectedView(View view, const Inspection& inspection);

} // namespace nacre
