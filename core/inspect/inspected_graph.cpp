#include "core/inspect/inspected_graph.h"

#include "core/schema/state_fields.h"
#include "core/shadergen/graph_builder.h"

#include <cmath>
#include <mutex>
#include <ranges>

namespace nacre {
namespace {

using Look = Inspection::Look;

constexpr std::string_view probePrefix = "probe:";

const std::vector<std::string>& forwardOnly() {
    static const std::vector<std::string> passes{"forward"};
    return passes;
}

/// The steps that the views call. A graph points at them, so they last.
const Step* stepFor(Hook hook, const std::string& function, Varyings reads = {}) {
    static std::mutex guard;
    static std::map<std::string, Step> steps;
    const std::scoped_lock lock(guard);
    const Step step{.hook = hook, .function = function, .passes = forwardOnly(), .reads = reads};
    return &steps.try_emplace(function, step).first->second;
}

/// A value is read off the nearest surface, with nothing blended into it.
const StateRule& readableState() {
    static const StateRule rule = [] {
        const Json json{{"blend", "opaque"}, {"depthWrite", true}, {"depthPrepass", false}, {"xray", false}};
        return StateRule{{}, forwardOnly(), readStateSettings(JsonCursor(json, {}), {})};
    }();
    return rule;
}

class GraphInspector {
public:
    explicit GraphInspector(ShaderGraph& graph) : m_graph(graph), m_materialSteps(graph.steps) {}

    StepCall& call(const std::string& function, std::vector<Operand> arguments = {}, Hook hook = Hook::Output) {
        return m_graph.steps.emplace_back(callOf(stepFor(hook, function), std::move(arguments)));
    }

    Operand uniform(ValueType type, const Constant& value, const std::string& place = {}) {
        const std::string unnamed = "inspection." + std::to_string(m_graph.uniforms.size());
        return m_builder.uniform({"inspection", place.empty() ? unnamed : place}, type, value);
    }

    /// None where the material has nothing to read.
    std::optional<StepCall> reading(const Inspection& view) {
        StepCall read = callOf(stepFor(Hook::Output, view.function, view.reads), {});
        if (view.countsFetches) {
            startCounting();
        }
        const bool isThere = !view.input.empty() ? takeInput(view, read) : !view.takesTexture || takeTexture(read);
        return isThere ? std::optional(read) : std::nullopt;
    }

    void keepLight(const Inspection& view) {
        call(view.function, {}, Hook::Lobes);
        std::vector<StepCall> coats;
        std::ranges::copy_if(m_materialSteps, std::back_inserter(coats), isCoat);
        if (view.isUnderCoats && !coats.empty()) {
            std::erase_if(m_graph.steps, isCoat);
            for (const char* start : {"coatBlack", "coatAgain"}) {
                call(start, {}, Hook::Coat);
                std::ranges::copy(coats, std::back_inserter(m_graph.steps));
            }
            call("dropCoats", {}, Hook::Coat);
        }
        for (const StepCall& step : m_materialSteps) {
            if (step.definition->id == view.spoilingFeature) {
                call("showAbsence").guard = step.guard;
            }
        }
    }

    void show(const Inspection& view) {
        if (view.look == Look::Color) {
            call("showColor");
        } else if (view.look == Look::Uv) {
            call("showUv");
        } else if (view.look == Look::Layers) {
            call("showLayer", {uniform(ValueType::Color, layerColor)});
        } else if (view.look == Look::Scale) {
            showScale(view);
        } else {
            call("showNumbers", {uniform(ValueType::Vector2, {view.range.lowest, view.range.highest})});
        }
    }

private:
    static bool isCoat(const StepCall& call) { return call.step->hook == Hook::Coat; }

    static StepCall callOf(const Step* step, std::vector<Operand> arguments) {
        static const Definition views{.id = "inspection", .source = builtInSource("inspect/views")};
        return {&views, step, std::move(arguments)};
    }

    void startCounting() {
        static const Definition counting{.id = "counting", .source = builtInSource("inspect/counting")};
        m_graph.steps.insert(m_graph.steps.begin(), {&counting, stepFor(Hook::Coordinates, "startCounting")});
    }

    void showScale(const Inspection& view) {
        const auto placeOnScale = [&](std::size_t mark) {
            return view.isLogarithmic ? std::log2(view.scale[mark].value) : view.scale[mark].value;
        };
        call("beginScale", {uniform(ValueType::Color, view.scale.front().color),
                            uniform(ValueType::Number, view.isLogarithmic ? 1 : 0)});
        for (std::size_t mark = 1; mark < view.scale.size(); ++mark) {
            call("extendScale", {uniform(ValueType::Vector2, {placeOnScale(mark - 1), placeOnScale(mark)}),
                                 uniform(ValueType::Color, view.scale[mark].color)});
        }
    }

    /// The very value that a step of the feature gets.
    bool takeInput(const Inspection& view, StepCall& read) {
        for (const StepCall& user : m_materialSteps) {
            if (user.definition->id == view.feature && std::ranges::count(user.step->arguments, view.input) > 0) {
                read.arguments = {
                    m_builder.convert(m_builder.settle(argumentOf(user, view.input)), ValueType::Vector3)};
                read.deferred = user.deferred;
                return true;
            }
        }
        return false;
    }

    Operand argumentOf(const StepCall& user, const std::string& input) {
        constexpr int shortcutOperands = 3;
        auto operand = user.arguments.begin();
        auto deferred = user.deferred.begin();
        const auto isShortcut = [&](const std::string& id) {
            return user.takesShortcut && id == user.step->shortcut.ceilingsOf;
        };
        for (auto id = user.step->arguments.begin(); *id != input; ++id) {
            if (isShortcut(*id)) {
                operand += shortcutOperands;
            } else if (user.definition->findInput(*id)->deferred) {
                ++deferred;
            } else {
                ++operand;
            }
        }
        if (isShortcut(input)) {
            const Operand texel = m_builder.call("sampleWithSteps", {operand[0], operand[1]}, ValueType::Texel);
            return m_builder.call("applyFactor", {m_builder.call("redOf", {texel}, ValueType::Number), operand[2]},
                                  ValueType::Number);
        }
        return user.definition->findInput(input)->deferred
                   ? m_builder.call(deferred->function, {{OperandSource::Fragment}}, deferred->result.wanted)
                   : *operand;
    }

    /// The first that fills in the surface, which is the base colour's if that has one. Failing that, any.
    bool takeTexture(StepCall& read) {
        std::vector<Operand> pending;
        for (const bool isOfSurface : {false, true}) {
            for (const StepCall& user : m_materialSteps | std::views::reverse) {
                if (!user.inVertexStage && (user.step->hook >= Hook::Surface) == isOfSurface) {
                    pending.insert(pending.end(), user.arguments.rbegin(), user.arguments.rend());
                }
            }
        }
        for (std::set<std::size_t> seen; !pending.empty();) {
            const Operand operand = pending.back();
            pending.pop_back();
            if (operand.source != OperandSource::Result || !seen.insert(operand.index).second) {
                continue;
            }
            const std::vector<Operand>& arguments = m_graph.operations[operand.index].arguments;
            if (!arguments.empty() && arguments.front().source == OperandSource::Texture) {
                const bool isTile = m_graph.textures[arguments.front().index].cornerUniform.has_value();
                read.arguments = {arguments[0], arguments[1],
                                  isTile ? arguments.back() : uniform(ValueType::Vector2, {1, 1})};
                return true;
            }
            pending.insert(pending.end(), arguments.rbegin(), arguments.rend());
        }
        return false;
    }

    ShaderGraph& m_graph;
    std::vector<StepCall> m_materialSteps;
    GraphBuilder m_builder{m_graph};
};

void compileIn(ShaderGraph& graph, const Inspection& inspection) {
    GraphInspector inspector(graph);
    if (inspection.look == Look::Light) {
        inspector.keepLight(inspection);
        return;
    }
    if (const std::optional<StepCall> read = inspector.reading(inspection)) {
        graph.steps.push_back(*read);
        if (inspection.isSolid) {
            inspector.call("makeSolid");
        }
        inspector.show(inspection);
    } else {
        inspector.call("showAbsence");
    }
    graph.stateRules.push_back(readableState());
    graph.stateRules.push_back({{}, forwardOnly(), inspection.state});
}

void compileInProbe(ShaderGraph& graph, const std::vector<Inspection>& readings) {
    GraphInspector inspector(graph);
    inspector.call("beginReport");
    for (const Inspection& reading : readings) {
        if (std::optional<StepCall> read = inspector.reading(reading)) {
            read->guard = inspector.uniform(ValueType::Number, 0, switchOf(reading));
            graph.steps.push_back(*read);
            inspector.call("report", {inspector.uniform(ValueType::Number, reading.isSolid ? 1 : 0)}).guard =
                read->guard;
        }
    }
    const Operand marker = inspector.uniform(ValueType::Number, 1, probeMarker);
    inspector.call("endReport").guard = marker;
    graph.stateRules.push_back(readableState());
}

} // namespace

void compileInspection(ShaderGraph& graph, std::string_view id, const Schema& schema) {
    if (id.starts_with(probePrefix)) {
        compileInProbe(graph, probeReadings(id.substr(probePrefix.size()), schema));
    } else if (const std::optional<Inspection> view = id.empty() ? std::nullopt : findInspection(id, schema)) {
        compileIn(graph, *view);
    }
}

std::vector<Inspection> probeReadings(std::string_view shown, const Schema& schema) {
    std::vector<Inspection> readings;
    std::ranges::copy_if(declaredInspections(), std::back_inserter(readings), &Inspection::isProbed);
    if (const std::optional<Inspection> view = findInspection(shown, schema);
        view && !view->isProbed && view->look != Look::Light) {
        readings.push_back(*view);
    }
    return readings;
}

std::string probing(const std::string& shown) {
    return std::string(probePrefix) + shown;
}

std::string switchOf(const Inspection& reading) {
    return "probe." + reading.id;
}

} // namespace nacre
