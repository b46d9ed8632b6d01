#include "core/base/parallel.h"
#include "core/compile/program_cache.h"
#include "core/shadergen/lower.h"
#include "tests/nodes/node_rig.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

using namespace nacre;
using namespace nacre::test;

namespace {

/// The generator has a hand in these, and they are tested along with it; the last two, along with conversion.
const std::set<std::string> testedElsewhere{"parameter", "reroute",         "custom",       "gradient",   "curve",
                                            "triplanar", "triplanarNormal", "toMetalRough", "toSpecGloss"};

std::vector<Target> everyTarget() {
    std::vector<Target> targets(targetNames.all.size());
    std::ranges::generate(targets, [index = 0]() mutable { return static_cast<Target>(index++); });
    return targets;
}

const std::vector<Definition>& allNodes() {
    return Schema::builtIn()->all(DefinitionKind::Node);
}

const Definition& nodeOfRow() {
    return *Schema::builtIn()->find(DefinitionKind::Node, QTest::currentDataTag());
}

void addRows(bool (*wanted)(const Definition&)) {
    QTest::addColumn<bool>("unused");
    for (const Definition& node : allNodes()) {
        if (wanted(node)) {
            QTest::newRow(node.id.c_str()) << true;
        }
    }
}

bool hasFormula(const Definition& node) {
    return allFormulas().contains(node.id);
}

bool repeats(const Definition& node) {
    return (node.category == "Noise" || node.category == "Pattern") && node.findInput("uv") != nullptr &&
           (node.findInput("count") != nullptr || node.findInput("scale") != nullptr);
}

/// The node's defaults, with 24 by 40 cells, over the UV square that starts at `corner`.
Feed oneSquare(const Definition& node, dvec2 corner, double pixelSize) {
    Feed feed{{{"uv", {dvec3(corner, 0), dvec3(corner + 1.0, 0)}}}, dvec2(pixelSize)};
    for (const InputDefinition& input : node.inputs) {
        if (const auto* constant = std::get_if<Constant>(&input.defaultValue)) {
            const dvec3 value = input.id == "count" || input.id == "scale" ? dvec3(24, 40, 0) : constant->value;
            feed.spans.emplace(input.id, Span(value, value));
        }
    }
    return feed;
}

/// `share` of the way to the next pixel, or of a second's drift.
Sample moved(Sample sample, Part part, double share) {
    if (part == Part::Drift) {
        sample.uv += sample.drift * share;
        return sample;
    }
    const int axis = part == Part::StepAcross ? 0 : 1;
    sample.uv += sample.steps[axis] * share;
    sample.position += sample.positionSteps[axis] * share;
    sample.meshUv += dvec2(sample.positionSteps[axis]) * dvec2(0.5, -0.5) * share;
    return sample;
}

dvec3 expectedAt(const Sample& sample, const Reading& reading, const Formula& formula) {
    const auto output = [&](const Sample& where) {
        return formula.outputs(where).at(reading.output).numbers;
    };
    if (reading.part == Part::Numbers) {
        constexpr double brightestShown = 65504;
        return glm::min(dvec3(output(sample)), brightestShown);
    }
    if (reading.part == Part::Spread) {
        return dvec3(output(sample).w);
    }
    const double share = reading.part == Part::Drift ? 1e-9 : 1e-6;
    return (output(moved(sample, reading.part, share)) - output(moved(sample, reading.part, -share))) / (2 * share);
}

/// Empty if the pixel is right. At an edge, that is anything between what slightly other inputs give.
std::string faultAt(const NodePicture& picture, glm::ivec2 pixel, const Reading& reading, const Formula& formula) {
    constexpr int wobbles = 24;
    const Sample sample = picture.sampleAt(pixel);
    const dvec3 expected = expectedAt(sample, reading, formula);
    const dvec3 shown = picture.shownAt(pixel);
    const int count = reading.part == Part::Spread ? 1 : componentCount(reading.type);
    const bool isStep = reading.part == Part::StepAcross || reading.part == Part::StepUp;
    dvec3 lowest = expected;
    dvec3 highest = expected;
    for (int index = 0, wobble = 0; index < count;) {
        const double size =
            isStep ? glm::length(expected) + glm::length(sample.steps[0]) : std::max(std::abs(expected[index]), 1.0);
        const double slack = formula.tolerance * size;
        if (std::isfinite(slack) && shown[index] >= lowest[index] - slack && shown[index] <= highest[index] + slack) {
            ++index;
        } else if (++wobble <= wobbles) {
            const dvec3 nearby = expectedAt(picture.sampleAt(pixel, wobble), reading, formula);
            lowest = glm::min(lowest, nearby);
            highest = glm::max(highest, nearby);
        } else {
            return fmt::format("component {} is {}, not {}", index, shown[index], expected[index]);
        }
    }
    return {};
}

/// Of the first component.
double meanOf(const NodePicture& picture, std::size_t reading) {
    const std::vector<glm::ivec2> pixels = picture.pixelsOf(reading);
    double sum = 0;
    for (const glm::ivec2 pixel : pixels) {
        sum += picture.shownAt(pixel).x;
    }
    return sum / static_cast<double>(pixels.size());
}

/// Each of `nodes`, with its defaults, has a part in the opacity.
Material materialOf(std::span<const Definition> nodes) {
    Material material;
    Input& opacity = material.features["alpha"].inputs["opacity"];
    for (const Definition& node : nodes) {
        material.nodes[node.id].type = node.id;
        Node& after = material.nodes["after " + node.id];
        after.type = "mix";
        after.inputs = {{"a", opacity}, {"b", Wire{node.id}}};
        opacity = Wire{"after " + node.id};
    }
    return material;
}

std::string compileFault(const Material& material, const std::string& pass, ProgramCache& cache) {
    const Schema& schema = *Schema::builtIn();
    const Pipeline pipeline{schema.find(DefinitionKind::Pass, pass)};
    const ProgramSource source = emitProgram(lower(material, schema), pipeline).source;
    for (const auto& [id, node] : material.nodes) {
        const Definition& definition = *schema.find(DefinitionKind::Node, node.type);
        if (hasFormula(definition) && source.fragment.find(definition.source.name) == std::string::npos) {
            return id + " is not in the shader\n";
        }
    }
    const Result<CompiledProgram> compiled = cache.compile(source);
    if (!compiled) {
        return compiled.failure().message + '\n';
    }
    for (const Target target : everyTarget()) {
        if (compiled->forTarget(target).fragment.size == 0) {
            return fmt::format("no code for {}\n", targetNames[target]);
        }
    }
    return {};
}

} // namespace

class NodesTest : public QObject {
    Q_OBJECT

    NodeRig m_rig;

    /// Of one node called "it", which is not clamped on its way.
    dvec3 resultOf(std::string_view node, const View& view = planeView(SurfaceView::BaseColor)) {
        const std::string text = nmat(R"("surface": {"doubleSided": true}, "showProbe": {"value": {"node": "it"}})",
                                      fmt::format(R"("it": {{{}}})", node));
        return m_rig.linear(m_rig.scene(text), view).center();
    }

private Q_SLOTS:
    void everyNodeHasAFormula() {
        for (const Definition& node : allNodes()) {
            QVERIFY2(hasFormula(node) != testedElsewhere.contains(node.id), node.id.c_str());
        }
        QCOMPARE(allFormulas().size() + testedElsewhere.size(), allNodes().size());
        QVERIFY(allFormulas().size() >= 90);
    }

    void everyNodeIsDescribedAndTakesWires() {
        for (const Definition& node : allNodes()) {
            QVERIFY2(node.help.ends_with('.'), node.id.c_str());
            for (const InputDefinition& input : node.inputs) {
                const std::string place = node.id + '.' + input.id;
                QVERIFY2(input.help.ends_with('.'), place.c_str());
                QVERIFY2(!hasFormula(node) || !input.constantOnly, place.c_str());
            }
        }
    }

    /// The forward pass hides a missing declaration, since it reads the geometry itself.
    void stepsDeclareWhatTheyRead() {
        const std::map<std::string, Varying> signs{
            {"fragment.position", Varying::Geometry}, {"fragment.toEye", Varying::Geometry},
            {"tangentToWorld", Varying::Geometry},    {"normalInWorld(", Varying::Geometry},
            {"projectAlong", Varying::Geometry},      {"fragment.color", Varying::Color},
            {"fragment.uv0", Varying::Uv0},           {"frame.time", Varying::Time}};
        for (const Definition& node : allNodes()) {
            Varyings declared;
            for (const Step& step : node.steps) {
                declared |= step.reads;
            }
            for (const auto& [sign, varying] : signs) {
                const bool reads = node.source.text.find(sign) != std::string::npos;
                QVERIFY2(!reads || declared[static_cast<std::size_t>(varying)], node.id.c_str());
            }
        }
    }

    void eachCompilesAloneForEveryTarget() {
        ProgramCache cache(everyTarget(), {});
        std::vector<std::string> faults(allNodes().size());
        parallelFor(faults.size(), [&](std::size_t index) {
            faults[index] = compileFault(materialOf({&allNodes()[index], 1}), "depth", cache);
        });
        QCOMPARE(QString::fromStdString(fmt::format("{}", fmt::join(faults, ""))), "");
    }

    void allFitInOneShaderWithEveryFeature() {
        Material material = materialOf(allNodes());
        for (const Definition& feature : Schema::builtIn()->features()) {
            material.features[feature.id].enabled = true;
        }
        ProgramCache cache(everyTarget(), {});
        QCOMPARE(QString::fromStdString(compileFault(material, "forward", cache)), "");
    }

    void matchesItsFormula_data() { addRows(hasFormula); }
    void matchesItsFormula() {
        const Definition& node = nodeOfRow();
        const Formula& formula = allFormulas().at(node.id);
        const NodePicture picture = m_rig.draw(node, {formula.spans});
        for (std::size_t index = 0; const Reading& reading : picture.readings()) {
            for (const glm::ivec2 pixel : picture.pixelsOf(index++)) {
                if (const std::string fault = faultAt(picture, pixel, reading, formula); !fault.empty()) {
                    QFAIL(qPrintable(reading.describe(node) + ": " + QString::fromStdString(fault)));
                }
            }
        }
    }

    void staysFinite_data() { addRows(hasFormula); }
    void staysFinite() {
        const NodePicture picture = m_rig.draw(nodeOfRow(), {.extremes = true});
        for (std::size_t index = 0; const Reading& reading : picture.readings()) {
            const auto isFinite = [&](glm::ivec2 pixel) {
                return picture.shownAt(pixel) == dvec3(0);
            };
            QVERIFY2(std::ranges::all_of(picture.pixelsOf(index++), isFinite),
                     qPrintable(reading.describe(nodeOfRow())));
        }
    }

    void whatIsNotFiniteIsSeen() {
        writeDefinition(m_rig.scratch(), "nodes/careless", R"({"inputs": [{"id": "a", "type": "float", "default": 1}],
            "outputs": [{"id": "infinite", "type": "float"}, {"id": "undefined", "type": "float"}],
            "steps": [{"call": "careless", "with": ["a"]}]})",
                        "float careless(Fragment fragment, float a, out float b) { b = sqrt(a); return 1.0 / a; }");
        const Project project = loadProject(m_rig.scratch().folder());
        const NodePicture picture =
            m_rig.draw(*project.schema->find(DefinitionKind::Node, "careless"), {.extremes = true});
        QVERIFY(meanOf(picture, 0) > 0.05);
        QVERIFY(meanOf(picture, 1) > 0.05);
    }

    void tiles_data() { addRows(repeats); }
    void tiles() {
        constexpr double pixelSize = 2e-3;
        const Definition& node = nodeOfRow();
        const NodePicture home = m_rig.draw(node, oneSquare(node, {0, 0}, pixelSize));
        const auto differingShare = [&](dvec2 corner) {
            const NodePicture other = m_rig.draw(node, oneSquare(node, corner, pixelSize));
            const std::vector<glm::ivec2> pixels = pixelsOf(home.size());
            const auto differs = [&](glm::ivec2 pixel) {
                return largestDifference(home.shownAt(pixel), other.shownAt(pixel)) > 2e-3;
            };
            return static_cast<double>(std::ranges::count_if(pixels, differs)) / static_cast<double>(pixels.size());
        };
        QCOMPARE(differingShare({-1, 0}), 0);
        QCOMPARE(differingShare({0, -1}), 0);
        QVERIFY(differingShare({0.03, 0.01}) > 0.05);
    }

    void fadesToItsAverageFromAfar_data() { addRows(repeats); }
    void fadesToItsAverageFromAfar() {
        const Definition& node = nodeOfRow();
        const NodePicture near = m_rig.draw(node, oneSquare(node, {0, 0}, 2e-4));
        const NodePicture far = m_rig.draw(node, oneSquare(node, {0, 0}, 4));
        for (std::size_t reading = 0; reading < near.readings().size(); ++reading) {
            const double mean = meanOf(near, reading);
            for (const glm::ivec2 pixel : far.pixelsOf(reading)) {
                VERIFY_NEAR(far.shownAt(pixel).x, mean, 0.05);
            }
        }
    }

    void specialValuesGiveWhatTheHelpSays_data() {
        QTest::addColumn<double>("expected");
        const auto row = [](const char* node, double expected) {
            QTest::newRow(node) << expected;
        };
        row(R"("type": "divide", "a": 3, "b": 0)", 0);
        row(R"("type": "power", "value": -2, "exponent": 3)", -8);
        row(R"("type": "power", "value": -2, "exponent": -2)", 0.25);
        row(R"("type": "power", "value": 0, "exponent": 0)", 1);
        row(R"("type": "power", "value": 0, "exponent": 0.1)", 0);
        row(R"("type": "logarithm", "value": 0)", 0);
        row(R"("type": "normalize", "value": 0)", 0);
        row(R"("type": "smoothStep", "value": 0.4, "low": 0.5, "high": 0.5)", 0);
        row(R"("type": "smoothStep", "value": 0.6, "low": 0.5, "high": 0.5)", 1);
        row(R"("type": "compare", "a": 0.5, "b": 0.5)", 0);
        row(R"("type": "compare", "test": "equal", "a": 0.5, "b": 0.5, "tolerance": 0)", 1);
        row(R"("type": "posterize", "value": 1)", 1);
        row(R"("type": "modulo", "value": 21, "period": 7)", 0);
        row(R"("type": "modulo", "value": 41, "period": 41)", 0);
        row(R"("type": "colorMask", "color": [1, 0, 0], "tolerance": 0, "softness": 0)", 1);
        row(R"("type": "rotateVector", "axis": [0, 0, 0], "angle": 90)", 1);
        row(R"("type": "heightBlend", "heightA": 0, "heightB": 1, "amount": 0)", 0);
        row(R"("type": "heightBlend", "heightA": 1, "heightB": 0, "amount": 1)", 1);
    }
    void specialValuesGiveWhatTheHelpSays() {
        QFETCH(const double, expected);
        VERIFY_NEAR(resultOf(QTest::currentDataTag()).x, expected, 1e-4);
    }

    void theBackFaceIsToldApart() {
        View behind = planeView(SurfaceView::BaseColor);
        behind.eye = glm::vec3(0, 0, -4);
        QCOMPARE(resultOf(R"("type": "backFace")", behind).x, 1);
    }

    /// A cone of height, seen from near, far and aslant, under turned coordinates.
    void heightToNormalDoesNotDependOnTheView() {
        const Scene scene = m_rig.scene(nmat(R"("uv": {"rotation": 90}, "normal": {"map": {"node": "bumps"}})", R"(
            "cone": {"type": "radialGradient", "center": [0, 0], "radius": 2},
            "bumps": {"type": "heightToNormal", "height": {"node": "cone"}, "depth": 1.5})"));
        for (const glm::vec3 eye : {glm::vec3(0, 0, 1), glm::vec3(0, 0, 4), glm::vec3(1, -1, 1.5)}) {
            View view = viewFrom(eye, 15, 128);
            view.surfaceView = SurfaceView::Normal;
            const LinearImage image = m_rig.linear(scene, view);
            for (const glm::ivec2 pixel : pixelsOf(view.size, 9)) {
                const dvec2 outward = glm::normalize(planeUv(rayThrough(view, pixel).onPlane()));
                VERIFY_COLOR(shownNormal(image.at(pixel)), normalOf(-0.75 * outward), 0.01);
            }
        }
    }
};

QTEST_GUILESS_MAIN(NodesTest)
#include "nodes_test.moc"
