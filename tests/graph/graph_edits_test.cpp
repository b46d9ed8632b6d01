// Links, clips, subgraphs and bakes: each must leave what the material shows as it was.
#include "core/bake/baked_file.h"
#include "core/graph/grouping.h"
#include "core/material/graph.h"
#include "core/material/material_file.h"
#include "core/material/parameters.h"
#include "core/material/subgraph.h"
#include "core/material/validation.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

const InputAddress baseColor{{DefinitionKind::Feature, "surface"}, "baseColor"};
const Material none;

Material materialOf(std::string_view nodes, const Path& file = "/p/a.nmat") {
    return parseMaterial(nmat(R"("surface": {"baseColor": {"node": "out"}})", nodes), file);
}

InputAddress inputOf(const std::string& node, const std::string& input) {
    return {{DefinitionKind::Node, node}, input};
}

Wire wireAt(const Material& material, const InputAddress& address) {
    const auto* wire = std::get_if<Wire>(material.find(address));
    return wire == nullptr ? Wire() : *wire;
}

double largestDifference(const ProbeImage& first, const ProbeImage& second) {
    double largest = first.texels.size() == second.texels.size() ? 0 : 1e9;
    for (std::size_t index = 0; index < std::min(first.texels.size(), second.texels.size()); ++index) {
        const double distance = glm::distance(first.texels[index], second.texels[index]);
        largest = std::max(largest, std::isnan(distance) ? HUGE_VAL : distance);
    }
    return largest;
}

/// A random graph in which the last node to be made is shown, and has at least four behind it.
Material randomGraph(std::mt19937& random, const Path& image) {
    for (;;) {
        Material material{.nodes = randomMaterial(random, image, 12).nodes};
        const std::string last = "节点 1";
        if (walkUpstream(material, {last}).order.size() >= 5 && !material.nodes.at(last).isMuted()) {
            material.features["surface"].inputs["baseColor"] = Wire{last};
            return material;
        }
    }
}

} // namespace

class GraphEditsTest : public QObject {
    Q_OBJECT

    Prober m_prober;

    ProbeImage shown(const Material& material, const Schema& schema, int side = 16) {
        return m_prober.draw(Probe(material, schema, {}, wireAt(material, baseColor)), side);
    }

private Q_SLOTS:
    void aLinkIsRefusedOrConvertedWithAReason() {
        const Schema& schema = *Schema::builtIn();
        const Material material = materialOf(R"("n": {"type": "noise"}, "out": {"type": "mix", "a": {"node": "n"}})");
        const auto verdict = [&](const std::string& source, const InputAddress& target, ValueType type) {
            const LinkVerdict judged = judgeLink(material, schema, {{source}, target}, type);
            return QString(judged.allowed ? "yes " : "no ") + QString::fromStdString(judged.note);
        };
        QCOMPARE(verdict("n", inputOf("out", "b"), ValueType::Number), "yes ");
        QCOMPARE(verdict("n", baseColor, ValueType::Number), "yes The number becomes a grey");
        QCOMPARE(verdict("out", inputOf("n", "bump"), ValueType::Number), "no Noise would depend on its own result.");
        QCOMPARE(verdict("n", inputOf("n", "bump"), ValueType::Number), "no A node cannot feed itself.");
        VERIFY_CONTAINS(verdict("n", {{DefinitionKind::Feature, "normal"}, "map"}, ValueType::Number),
                        "no A number has no direction");
        VERIFY_CONTAINS(verdict("n", {baseColor.block, "workflow"}, ValueType::Number), "no Workflow is a setting");
    }

    void removingReroutesLeavesTheirWireStraight() {
        Material material =
            materialOf(R"("n": {"type": "noise"}, "r": {"type": "reroute", "value": {"node": "n", "output": "normal"}},
            "out": {"type": "reroute", "value": {"node": "r"}}, "ring": {"type": "reroute", "value": {"node": "ring"}})");
        MaterialEditor editor(material, none, *Schema::builtIn());
        removeAndRejoin(editor, {"r", "out", "ring"});
        QCOMPARE(material.nodes.size(), 1U);
        QVERIFY(wireAt(material, baseColor) == (Wire{"n", "normal"}));
    }

    void aClipCarriesItsWiresTexturesAndFramesToAnotherFolder() {
        Material source = materialOf(
            R"("n": {"type": "noise"}, "p": {"type": "parameter", "name": {"text": "Wear"}, "position": [10, 20]},
            "out": {"type": "mix", "a": {"texture": "maps/a.png"}, "b": {"node": "n"}, "amount": {"node": "p"}, "position": [200, 0]})");
        source.frames["frame"] = {"Title\n<b>why</b>", {0, -30}, {400, 300}, parseHexColor("#336699")};
        const GraphSelection chosen{{{DefinitionKind::Node, "out"}, {DefinitionKind::Node, "p"}}, {"frame"}};
        const Material clip = parseClip(formatClip(clipOf(source, chosen)));

        Material target = materialOf(
            R"("n": {"type": "tiles"}, "out": {"type": "parameter", "name": {"text": "Wear"}})", "/q/r/b.nmat");
        MaterialEditor editor(target, none, *Schema::builtIn());
        const Pasted pasted = paste(editor, clip, glm::dvec2(1000, 1000) - cornerOf(clip));
        const std::string mix = pasted.nodeIds.at("out");
        QCOMPARE(target.nodes.size(), 4U);
        QCOMPARE(wireAt(target, inputOf(mix, "amount")).node, pasted.nodeIds.at("p"));
        QCOMPARE(target.find(inputOf(mix, "b")), nullptr);
        QCOMPARE(std::get<TextureInput>(*target.find(inputOf(mix, "a"))).file, Path("/p/maps/a.png"));
        QVERIFY(target.nodes.at(mix).position == glm::dvec2(1200, 1030));
        QCOMPARE(parametersOf(target, *Schema::builtIn()).back().name, "Wear 2");
        QCOMPARE(target.frames.at("frame").text, source.frames.at("frame").text);
        QVERIFY(parseMaterial(formatMaterial(target, "/q/r/b.nmat"), "/q/r/b.nmat") == target);
    }

    void groupingAndExpandingChangeNoPicture() {
        int grouped = 0;
        for (unsigned seed = 0; grouped < 10; ++seed) {
            QVERIFY(seed < 60);
            std::mt19937 random(seed);
            const Scratch scratch;
            const Path image =
                scratch.write("a.png", paint(8, 8, [](int x, int y) { return qRgb(x * 30, y * 30, 200); }));
            Material material = randomGraph(random, image);
            std::set<std::string> chosen;
            for (const std::string& id : walkUpstream(material, {wireAt(material, baseColor).node}).order) {
                if (pick(random, 3) > 0) {
                    chosen.insert(id);
                }
            }
            Grouping grouping;
            if (!errorFrom([&] {
                     grouping = planGroup(material, *Schema::builtIn(), chosen, "我的 node");
                 }).isEmpty()) {
                continue;
            }
            ++grouped;
            const ProbeImage before = shown(material, *Schema::builtIn());
            saveSubgraph(grouping.definition, scratch.folder());
            Project project = loadProject(scratch.folder());
            MaterialEditor editor(material, none, *project.schema);
            const std::string id = applyGroup(editor, grouping);
            project.put(scratch / "a.nmat", material);
            QVERIFY2(!hasErrors(validateProject(project)), qPrintable(describeAll(validateProject(project))));
            QVERIFY2(largestDifference(shown(material, *project.schema), before) < 1e-4,
                     qPrintable(QString::number(seed)));
            ungroup(editor, id);
            QVERIFY2(largestDifference(shown(material, *project.schema), before) < 1e-4,
                     qPrintable(QString::number(seed)));
        }
    }

    void aSubgraphKeepsItsInputsWhenItIsExpandedAndSavedAgain() {
        const Scratch scratch;
        Material material =
            materialOf(R"("p": {"type": "parameter", "name": {"text": "Edge wear"}, "value": 12, "range": [1, 40]},
            "n": {"type": "noise", "scale": {"node": "p"}}, "out": {"type": "threshold", "value": {"node": "n"}})");
        const Grouping first = planGroup(material, *Schema::builtIn(), {"p", "n", "out"}, "Noise");
        QCOMPARE(first.definition.id, "noise2");
        QCOMPARE(idsOf(first.definition.inputs), (std::vector<std::string>{"edgeWear", "uv"}));
        QCOMPARE(first.definition.inputs.front().softRange.highest, 40);
        saveSubgraph(first.definition, scratch.folder());

        const Project project = loadProject(scratch.folder());
        Material other = materialOf(R"("out": {"type": "noise2"})");
        VERIFY_CONTAINS(errorFrom([&] { planGroup(other, *project.schema, {"out"}, "Noise"); }), "cannot hold itself");
        MaterialEditor editor(other, none, *project.schema);
        const GraphSelection expanded = ungroup(editor, "out");
        const Grouping second = planGroup(other, *project.schema, expanded.nodes(), "Noise");
        QCOMPARE(second.definition.id, "noise2");
        QCOMPARE(idsOf(second.definition.inputs), idsOf(first.definition.inputs));
        QCOMPARE(idsOf(second.definition.outputs), idsOf(first.definition.outputs));
        QVERIFY(second.definition.inputs.front().defaultValue == Literal(Constant(12)));
    }

    void savingAgainKeepsThePortsThatThisMaterialFeedsOtherwiseOrLeavesUnused() {
        const Scratch scratch;
        writeDefinition(scratch, "nodes/wear", R"({"label": "Wear",
            "inputs": [{"id": "edge", "label": "Edge", "type": "float", "default": 0.3}, {"id": "map", "type": "float", "default": 1},
                       {"id": "age", "label": "Age", "type": "float", "default": 0.7}],
            "outputs": [{"id": "value", "type": "float"}, {"id": "value2", "label": "Second", "type": "float"}],
            "graph": {"nodes": {"a": {"type": "add", "a": {"node": "inputs", "output": "age"}},
                                "m": {"type": "multiply", "a": {"node": "inputs", "output": "edge"}, "b": {"node": "inputs", "output": "map"}}},
                      "outputs": {"value": {"node": "a"}, "value2": {"node": "m"}}}})");
        scratch.write("a.png", solid(qRgb(200, 100, 0)));
        const Project project = loadProject(scratch.folder());
        Material material = materialOf(R"("red": {"type": "parameter", "name": {"text": "Age"}, "value": [1, 0, 0]},
            "w": {"type": "wear", "edge": {"node": "red"}, "map": {"texture": "a.png", "channel": "g"}, "age": 0.1},
            "out": {"type": "reroute", "value": {"node": "w", "output": "value2"}})",
                                       scratch / "a.nmat");
        const ProbeImage before = shown(material, *project.schema);
        MaterialEditor editor(material, none, *project.schema);
        std::set<std::string> nodes = ungroup(editor, "w").nodes();
        VERIFY_NEAR(largestDifference(shown(material, *project.schema), before), 0, 1e-5);

        const Grouping again = planGroup(material, *project.schema, nodes, "Wear");
        QVERIFY(again.lostPorts.empty());
        QCOMPARE(idsOf(again.definition.outputs), (std::vector<std::string>{"value", "value2"}));
        QCOMPARE(again.leaving.front().source.output, "value2");
        QCOMPARE(again.definition.inputs.size(), 3U);
        QVERIFY(again.definition.findInput("age")->defaultValue == Literal(Constant(0.7)));
        nodes.erase("wear:out:value2");
        QCOMPARE(planGroup(material, *project.schema, nodes, "Wear").lostPorts, std::vector<std::string>{"Second"});
    }

    void expandingAndSavingAgainChangesNeitherTheMaterialNorTheNode() {
        const Scratch scratch;
        writeDefinition(scratch, "nodes/wear", R"({"label": "Wear",
            "inputs": [{"id": "edge", "type": "float", "default": 0.3}, {"id": "map", "type": "float", "default": 1},
                       {"id": "age", "type": "float", "default": 0.7, "limits": [0, null], "constant": true},
                       {"id": "dirt", "type": "float", "default": 0.2}],
            "outputs": [{"id": "value", "type": "float"}],
            "graph": {"nodes": {"a": {"type": "add", "a": {"node": "inputs", "output": "age"}, "b": {"node": "inputs", "output": "dirt"}},
                                "m": {"type": "mix", "a": {"node": "inputs", "output": "edge"}, "b": {"node": "inputs", "output": "map"}, "amount": {"node": "a"}}},
                      "outputs": {"value": {"node": "m"}}}})");
        const Project project = loadProject(scratch.folder());
        Material material = materialOf(R"("n": {"type": "noise"}, "out": {"type": "reroute", "value": {"node": "w"}},
            "w": {"type": "wear", "edge": {"node": "n"}, "map": {"texture": "a.png", "channel": "g"}, "age": 0.1})",
                                       scratch / "a.nmat");
        const Node before = material.nodes.at("w");
        MaterialEditor editor(material, none, *project.schema);
        const std::set<std::string> nodes = ungroup(editor, "w").nodes();
        const Grouping again = planGroup(material, *project.schema, nodes, "Wear");
        saveSubgraph(again.definition, scratch.folder());
        QVERIFY(material.nodes.at(applyGroup(editor, again)).inputs == before.inputs);
        QCOMPARE(material.nodes.size(), 3U);

        const Project reloaded = loadProject(scratch.folder());
        const Definition& saved = *reloaded.schema->find(DefinitionKind::Node, "wear");
        QCOMPARE(saved.subgraph->graph.nodes.size(), 2U);
        QVERIFY(saved.findInput("age")->constantOnly && saved.findInput("age")->hardRange.lowest == 0);
    }

    void nodesWithAnErrorAreNotGrouped() {
        const Material material = materialOf(R"("out": {"type": "mix", "amount": "high"})");
        VERIFY_CONTAINS(errorFrom([&] { planGroup(material, *Schema::builtIn(), {"out"}, "x"); }), "Mend this first");
    }

    void nodesWithAnotherBetweenThemCannotBeGrouped() {
        const Material material = materialOf(R"("n": {"type": "noise"}, "m": {"type": "multiply", "a": {"node": "n"}},
            "out": {"type": "mix", "a": {"node": "m"}})");
        VERIFY_CONTAINS(errorFrom([&] { planGroup(material, *Schema::builtIn(), {"n", "out"}, "x"); }),
                        "Multiply lies between");
    }

    void aBakeHasTheUvSquareUprightAcrossItsTiles() {
        constexpr int side = 600;
        const ProbeImage image = shown(materialOf(R"("out": {"type": "uv"})"), *Schema::builtIn(), side);
        for (const int y : {0, 511, 512, side - 1}) {
            for (const int x : {0, 511, 512, side - 1}) {
                VERIFY_NEAR(glm::distance(image.texels[y * side + x],
                                          glm::vec4(glm::vec2(x, y) / float{side} + 0.5F / side, 0, 1)),
                            0, 1e-4);
            }
        }
    }

    void aBakeStandsInForItsNodes_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("number") << R"("type": "mix", "amount": {"node": "n"})" << ".png" << 0.006;
        QTest::newRow("colour") << R"("type": "mix", "a": [0.9, 0.1, 0], "b": [0, 0.3, 1], "amount": {"node": "n"})"
                                << ".png" << 0.015;
        QTest::newRow("normal") << R"("type": "reroute", "value": {"node": "n", "output": "normal"})" << ".png"
                                << 0.015;
        QTest::newRow("vector") << R"("type": "vector3", "value": {"node": "n"})" << ".png" << 0.015;
        QTest::newRow("beyond 0..1") << R"("type": "mix", "a": [-3, 0, 2], "b": [1, 4, 2], "amount": {"node": "n"})"
                                     << ".exr" << 0.03;
    }

    void aBakeStandsInForItsNodes() {
        QFETCH(QString, node);
        QFETCH(QString, extension);
        QFETCH(double, tolerance);
        const Scratch scratch;
        const Schema& schema = *Schema::builtIn();
        Material material = materialOf(
            fmt::format(R"("n": {{"type": "noise", "scale": 3, "detail": 1}}, "out": {{{}}})", node.toStdString()));
        const ProbeImage image = shown(material, schema, 128);
        QCOMPARE(needsFloats(image), extension == ".exr");
        const Path file = scratch / ("bake" + extension.toStdString());
        saveBake(image, file);
        MaterialEditor editor(material, none, schema);
        const std::string id = useBake(editor, {"out"}, image.type, file, {});
        QCOMPARE(walkUpstream(material, {wireAt(material, baseColor).node}).order.front(), id);
        const ProbeImage baked = shown(material, schema, 128);
        QCOMPARE(baked.type, image.type);
        VERIFY_NEAR(largestDifference(baked, image), 0, tolerance);
    }

    void whatAnImageCannotHoldIsNamed() {
        const auto obstacle = [](std::string_view out) {
            const Material material =
                materialOf(fmt::format(R"("in": {{{}}}, "out": {{"type": "mix", "amount": {{"node": "in"}}}})", out));
            return Probe(material, *Schema::builtIn(), {}, {"out"}).obstacleToBaking().value_or("");
        };
        QCOMPARE(obstacle(R"("type": "noise")"), "");
        QCOMPARE(obstacle(R"("type": "time")"), "it moves with time");
        QCOMPARE(obstacle(R"("type": "vertexColor")"), "it depends on the mesh or the view");
        QCOMPARE(obstacle(R"("type": "image", "image": {"texture": "a.png", "uv": 1})"), "it reads another UV set");
    }
};

QTEST_GUILESS_MAIN(GraphEditsTest)
#include "graph_edits_test.moc"
