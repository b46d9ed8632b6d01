#include "core/material/change.h"
#include "core/material/edits.h"
#include "core/material/graph.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "tests/support/materials.h"

#include <QStringEncoder>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

InputAddress address(const std::string& feature, const std::string& input) {
    return {{DefinitionKind::Feature, feature}, input};
}

Material parse(std::string_view text) {
    return parseMaterial(text, "wall.nmat");
}

QString problemsIn(const Scratch& scratch) {
    return describeAll(validateProject(loadProject(scratch.folder())));
}

std::string manyNodes(std::size_t count) {
    std::string nodes = R"("n0": {"type": "mix"})";
    for (std::size_t index = 1; index < count; ++index) {
        nodes += fmt::format(R"(, "n{}": {{"type": "mix"}})", index);
    }
    return nmat("", nodes);
}

} // namespace

class MaterialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomMaterialsAreValidAndSurviveASave() {
        const Scratch scratch;
        const Path file = scratch / "walls/wall.nmat";
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Material material = randomMaterial(random, scratch / "maps/砖 1.png", 8);
            const std::string text = formatMaterial(material, file);
            QVERIFY2(parseMaterial(text, file) == material, text.c_str());
            QCOMPARE(formatMaterial(parseMaterial(text, file), file), text);
            Project project;
            project.put(file, material);
            QVERIFY2(!hasErrors(validateProject(project)), qPrintable(describeAll(validateProject(project))));
        }
    }

    void aFileHasOneInputALineInAFixedOrder() {
        const Material material = parse(nmat(fmt::format(
            R"("uv": {{"tiling": [4.0, 1]}}, "surface": {{"roughness": 0.1, "baseColor": "{}"}})", "#C86432")));
        QCOMPARE(formatMaterial(material, "wall.nmat"), "{\n"
                                                        "  \"nacre\": 1,\n"
                                                        "  \"features\": {\n"
                                                        "    \"surface\": {\n"
                                                        "      \"baseColor\": \"#c86432\",\n"
                                                        "      \"roughness\": 0.1\n"
                                                        "    },\n"
                                                        "    \"uv\": {\n"
                                                        "      \"tiling\": [4, 1]\n"
                                                        "    }\n"
                                                        "  }\n"
                                                        "}\n");
        VERIFY_NEAR(std::get<Constant>(*material.find(address("surface", "baseColor"))).value.r, 0.5776, 1e-4);
    }

    void mistakesAreNamedAndSurviveASave_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& text, const char* message) {
            QTest::newRow(name) << text << QString(message);
        };
        row("feature", nmat(R"("emisive": {"glow": [1, 2]})"),
            R"(features.emisive: unknown feature "emisive"; the nearest known is "emissive")");
        row("input", nmat(R"("surface": {"roughnes": 1})"),
            R"(features.surface.roughnes: unknown input "roughnes"; the nearest known is "roughness")");
        row("option", nmat(R"("alpha": {"mode": "blnd"})"), R"(the nearest known is "blend")");
        row("switch", nmat(R"("alpha": {"switch": "run-time"})"), R"(the nearest known is "runtime")");
        row("texture setting", nmat(R"("surface": {"metallic": {"texture": "a.png", "chanel": "b"}})"),
            R"(the nearest known is "channel")");
        row("node type", nmat("", R"("a": {"type": "nois"})"), R"(nodes.a: unknown node type "nois")");
        row("node", nmat(R"("surface": {"metallic": {"node": "spot"}})", R"("spots": {"type": "noise"})"),
            R"(the nearest known is "spots")");
        row("output", nmat(R"("surface": {"metallic": {"node": "a", "output": "val"}})", R"("a": {"type": "noise"})"),
            R"(the nearest known is "value")");
        row("top level", R"({"feature": {"uv": {}}})", R"(the nearest known is "features")");
        row("range", nmat(R"("surface": {"roughness": 50})"), "50 is above the highest valid value, 1");
        row("size", nmat(R"("surface": {"baseColor": [1, 1, 1, 1]})"), "expected two or three numbers, found 4");
        row("quoted number", nmat(R"("surface": {"roughness": "0.5"})"), "expected a number");
        row("forgotten workflow", nmat(R"("surface": {"glossiness": 1})"), R"(unless "workflow" is "spec-gloss")");
        row("dynamic state", nmat(R"("alpha": {"switch": "dynamic"})"), "use a runtime switch");
        row("cycle", nmat("", R"("a": {"type": "mix", "a": {"node": "b"}}, "b": {"type": "mix", "b": {"node": "a"}})"),
            "the wires form a cycle: a <- b <- a");
    }

    void mistakesAreNamedAndSurviveASave() {
        QFETCH(std::string, text);
        QFETCH(QString, message);
        const Scratch scratch;
        const Path file = scratch.write("wall.nmat", text);
        const QString problems = problemsIn(scratch);
        VERIFY_CONTAINS(problems, "wall.nmat: ");
        VERIFY_CONTAINS(problems, message);
        const Material material = loadMaterial(file);
        saveMaterial(material, file);
        QVERIFY(loadMaterial(file) == material);
        QCOMPARE(problemsIn(scratch), problems);
    }

    void filesFromWindowsReadTheSame() {
        const std::string plain = nmat(R"("normal": {"map": {"texture": "maps/wall.png"}})");
        QVERIFY(parse("\xEF\xBB\xBF" + plain) == parse(plain));
        QVERIFY(parse(QByteArray::fromStdString(plain).replace(' ', "\r\n").toStdString()) == parse(plain));
        QVERIFY(parse(QByteArray::fromStdString(plain).replace('/', "\\\\").toStdString()) == parse(plain));
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const std::string chinese = nmat(R"("normal": {"map": {"texture": "砖.png"}})");
            const QByteArray wide =
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromStdString(chinese));
            QVERIFY(parse(wide.toStdString()) == parse(chinese));
        }
    }

    void slipsOfHandsAndToolsAreToldPlainly() {
        const auto faultOf = [](std::string_view text) {
            return errorFrom([&] { parse(text); });
        };
        VERIFY_CONTAINS(faultOf("{\n\"features\": {},\r\n}"),
                        "no comma may follow the last item (parse error at line 3");
        VERIFY_CONTAINS(faultOf("{ // mine\n}"), "JSON has no comments");
        VERIFY_CONTAINS(faultOf("{\n<<<<<<< HEAD\n}"), "it holds a merge conflict");
        VERIFY_CONTAINS(faultOf("{\"parent\": \"caf\xE9\"}"), "it must be saved as UTF-8");
        VERIFY_CONTAINS(faultOf("{\"features\": {"), "it is cut short");
        VERIFY_CONTAINS(faultOf(" \n"), "it is empty");
        // The first two are no escapes of JSON, and the others are.
        for (const char* name : {"wall", "under", "brick", "normal", "tile", "rock", "fur"}) {
            VERIFY_CONTAINS(faultOf(fmt::format("{{\"parent\": \"base\\{}\"}}", name)),
                            "a backslash must be written as");
        }
    }

    void filesAreFoundInAnyLetterCaseAndSavedAsTheyAreSpelled() {
        const Scratch scratch;
        // As macOS stores an accent.
        const Path image = scratch.write("Maps/Cafe\u0301 ЖИР.PNG", "");
        const Path parent = scratch.write("Base/Gold.nmat", nmat(""));
        const auto textureOf = [&](const std::string& name) {
            const std::string text = nmat(fmt::format(R"("normal": {{"map": {{"texture": "{}"}}}})", name));
            return *parseMaterial(text, scratch / "a.nmat").find(address("normal", "map"));
        };
        QVERIFY(textureOf("maps/caf\u00E9 жир.png") == Input(TextureInput{image}));
        QVERIFY(textureOf("maps/gone.png") == Input(TextureInput{scratch / "maps/gone.png"}));
        const Path late = scratch.write("Maps/Gone.png", "");
        QVERIFY(textureOf("maps/gone.png") == Input(TextureInput{late}));

        const Path twin = scratch.write("Maps/GONE.png", "");
        QVERIFY(textureOf("Maps/GONE.png") == Input(TextureInput{twin}));
        VERIFY_CONTAINS(QString::fromStdString(std::get<Unreadable>(textureOf("maps/gone.png")).reason),
                        QRegularExpression("could be .*GONE.png or .*Gone.png"));

        const Path child = scratch.write("child.nmat", R"({"parent": "base\\gold"})");
        QCOMPARE(loadMaterial(child).parent, parent);
        saveMaterial(loadMaterial(child), child);
        VERIFY_CONTAINS(QString::fromStdString(readText(child)), "Base/Gold.nmat");
    }

    void settingsAndDefinitionsFromWindowsReadTheSame() {
        const Scratch scratch;
        const std::string mark = "\xEF\xBB\xBF";
        scratch.write("nacre.json", mark + "{\r\n\"budgets\": {\"programs\": 5}\r\n}\r\n");
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(u"// 湿");
        writeDefinition(scratch, "features/wet", mark + R"({"steps": [{"hook": "surface", "call": "soak"}]})",
                        wide.toStdString());
        const Project project = loadProject(scratch.folder());
        QCOMPARE(describeAll(project.problems), "");
        QCOMPARE(project.settings.programBudget, 5);
        QCOMPARE(project.schema->find(DefinitionKind::Feature, "wet")->source.text, "// 湿");
    }

    void whatIsNoMaterialIsRefused() {
        VERIFY_CONTAINS(errorFrom([] { parse(R"({"nacre": 2})"); }), "wall.nmat: nacre: this is format 2");
        VERIFY_CONTAINS(errorFrom([] { parse("{\n\n,}"); }), "line 3");
        VERIFY_CONTAINS(errorFrom([] { parse(""); }), "is not valid JSON");
        VERIFY_CONTAINS(errorFrom([] { parse("[]"); }), "expected an object");
        VERIFY_CONTAINS(errorFrom([] { parse(nmat(R"("uv": {}, "uv": {})")); }), "is given twice");
    }

    void limitsHoldExactly() {
        QCOMPARE(parse(manyNodes(10'000)).nodes.size(), 10'000U);
        VERIFY_CONTAINS(errorFrom([] { parse(manyNodes(10'001)); }), "more than the limit of 10000");

        const auto nested = [](int depth) {
            return R"({"notes": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + '}';
        };
        QCOMPARE(parse(nested(64)).extras.size(), 1U);
        VERIFY_CONTAINS(errorFrom([&] { parse(nested(65)); }), "nested more than 64 deep");

        const Scratch scratch;
        scratch.write("0.nmat", nmat(""));
        for (int level = 1; level <= 33; ++level) {
            scratch.write(fmt::format("{}.nmat", level), fmt::format(R"({{"parent": "{}"}})", level - 1));
        }
        const Diagnostics problems = validateProject(loadProject(scratch.folder()));
        QCOMPARE(problems.size(), 1U);
        VERIFY_CONTAINS(describeAll(problems), "33.nmat: parent: there are more than 32 levels");
    }

    void brokenParentsAreNamed() {
        const Scratch scratch;
        scratch.write("a.nmat", R"({"parent": "sub/b.nmat"})");
        scratch.write("sub/b.nmat", R"({"parent": "../a"})");
        scratch.write("orphan.nmat", R"({"parent": "gone"})");
        VERIFY_CONTAINS(problemsIn(scratch), "the parents form a cycle: a -> sub/b -> a");
        VERIFY_CONTAINS(problemsIn(scratch), "gone.nmat: cannot be read");
    }

    void aChildOverridesInputByInput() {
        const Scratch scratch;
        scratch.write(
            "base/wall.nmat",
            nmat(
                R"("surface": {"roughness": 0.2, "baseColor": {"texture": "a.png"}}, "emissive": {"switch": "runtime"})",
                R"("spots": {"type": "noise", "scale": 4, "seed": 7})"));
        const Path child = scratch.write("child.nmat", R"({"parent": "base/wall", "nodes": {"spots": {"scale": 9}},
            "features": {"surface": {"roughness": 0.9}, "emissive": {"enabled": false}}})");
        const std::string expected = nmat(R"("surface": {"roughness": 0.9, "baseColor": {"texture": "base/a.png"}},
                    "emissive": {"enabled": false, "switch": "runtime"})",
                                          R"("spots": {"type": "noise", "scale": 9, "seed": 7})");
        QVERIFY(loadProject(child).resolved(child) == parseMaterial(expected, child));
        QCOMPARE(problemsIn(scratch), "");
    }

    void retypingANodeMustKeepItsInheritedWires() {
        const Scratch scratch;
        scratch.write("base.nmat",
                      nmat(R"("surface": {"metallic": {"node": "a", "output": "mask"}})", R"("a": {"type": "tiles"})"));
        scratch.write("child.nmat", R"({"parent": "base", "nodes": {"a": {"type": "noise"}}})");
        VERIFY_CONTAINS(problemsIn(scratch), "child.nmat: features.surface.metallic: unknown output");
    }

    void editsLeaveNothingBehindWhenTakenBack() {
        const Material parent;
        Material own;
        MaterialEditor editor(own, parent, *Schema::builtIn());
        editor.setInput(address("emissive", "intensity"), Constant(3));
        QVERIFY(!own.features.at("emissive").enabled);
        editor.setEnabled("emissive", true);
        editor.setSwitchKind("emissive", SwitchKind::Runtime);
        QVERIFY(own == parse(nmat(R"("emissive": {"intensity": 3, "switch": "runtime"})")));
        editor.revertInput(address("emissive", "intensity"));
        editor.setSwitchKind("emissive", SwitchKind::Static);
        editor.setEnabled("emissive", false);
        QVERIFY(own == Material());
    }

    void nodesAreAddedWiredAndRemoved() {
        const Material parent = parse(nmat("", R"("mix": {"type": "mix"})"));
        Material own;
        MaterialEditor editor(own, parent, *Schema::builtIn());
        const std::string added = editor.addNode("mix", std::nullopt);
        QCOMPARE(added, "mix2");
        const InputAddress target{{DefinitionKind::Node, "mix"}, "a"};
        editor.setInput(target, Wire{added});
        QVERIFY(wouldCloseCycle(editor.resolved(), "mix", {DefinitionKind::Node, added}));
        QVERIFY(!wouldCloseCycle(editor.resolved(), added, target.block));
        editor.removeNode(added);
        QVERIFY(editor.resolved() == parent);
    }

    void movingABoxMendsItsUnreadablePosition() {
        const Material parent;
        Material own = parse(nmat(R"("uv": {"position": "left"})"));
        MaterialEditor(own, parent, *Schema::builtIn()).move({DefinitionKind::Feature, "uv"}, {1, 2});
        QVERIFY(own == parse(nmat(R"("uv": {"position": [1, 2]})")));
    }

    void changesAreToldApart() {
        const auto change = [](const char* before, const char* after) {
            const auto surface = [](const char* inputs) {
                return parse(nmat(fmt::format(R"("surface": {{{}}})", inputs)));
            };
            return changeBetween(surface(before), surface(after));
        };
        QCOMPARE(change("", R"("position": [1, 2])"), ChangeKind::Layout);
        QCOMPARE(change("", R"("roughness": 0.3, "doubleSided": true)"), ChangeKind::Value);
        QCOMPARE(change(R"("metallic": {"texture": "a.png"})", R"("metallic": {"texture": "b.png", "factor": 0.5})"),
                 ChangeKind::Value);
        QCOMPARE(change(R"("metallic": 1)", R"("metallic": {"texture": "a.png"})"), ChangeKind::Structure);
        QCOMPARE(change("", R"("workflow": "spec-gloss")"), ChangeKind::Structure);
        QCOMPARE(change(R"("metallic": {"texture": "a.png", "wrap": "clamp"})",
                        R"("metallic": {"texture": "a.png", "atlas": true})"),
                 ChangeKind::Structure);
        QCOMPARE(changeBetween(parse(nmat("", R"("m": {"type": "mix", "a": 1})")),
                               parse(nmat("", R"("m": {"type": "mix", "a": [1, 0, 0]})"))),
                 ChangeKind::Structure);
    }

    void hidingAnInheritedTextureChangesStructure() {
        const Material parent = parse(nmat(R"("surface": {"roughness": {"texture": "a.png"}})"));
        const Material before = parse(R"({"parent": "base", "features": {"surface": {"metallic": 1}}})");
        Material own = before;
        MaterialEditor editor(own, parent, *Schema::builtIn());
        editor.setInput(address("surface", "metallic"), Constant(0.5));
        QCOMPARE(changeBetween(before, own), ChangeKind::Value);
        editor.disconnect(address("surface", "roughness"));
        QVERIFY(*editor.resolved().find(address("surface", "roughness")) == Input(Constant(0.5)));
        QCOMPARE(changeBetween(before, own), ChangeKind::Structure);
    }

    void settingsAreFoundAboveAMaterial() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"targets": ["vulkan"], "budgets": {"programs": 5, "samplers": 8},
            "pipeline": {"passes": ["shadow", "forward"], "keywords": ["skinning", "fog", "fog"]}})");
        const Path file = scratch.write("walls/red.v2.nmat", nmat(""));
        const Project project = loadProject(file);
        QCOMPARE(describeAll(project.problems), "");
        QCOMPARE(project.nameOf(file), "walls/red.v2");
        QCOMPARE(project.settings.targets, std::vector{Target::Vulkan});
        QCOMPARE(project.settings.passes, (std::vector<std::string>{"forward", "shadow"}));
        QCOMPARE(project.settings.keywords, (std::vector<std::string>{"fog", "skinning"}));
        QCOMPARE(project.settings.programBudget, 5);
        QCOMPARE(project.settings.samplerBudget, 8);
    }

    void oneBadSettingSparesTheOthers() {
        const Scratch scratch;
        scratch.write("nacre.json",
                      R"({"budgets": {"programs": 0}, "pipeline": {"keywords": ["fog"], "note": 1}, "target": []})");
        QCOMPARE(loadProject(scratch.folder()).settings.keywords, std::vector<std::string>{"fog"});
        VERIFY_CONTAINS(problemsIn(scratch), "nacre.json: budgets.programs: expected a whole number");
        VERIFY_CONTAINS(problemsIn(scratch), R"(the nearest known is "targets")");
        VERIFY_CONTAINS(problemsIn(scratch), "\"note\"");
    }

    void aProjectsOwnFeaturesHaveRules() {
        const Scratch scratch;
        writeDefinition(scratch, "features/wet", R"({"requires": ["normal"], "conflicts": ["emissive"]})");
        scratch.write("shaders/features/._wet.json", "Mac OS X");
        scratch.write("._good.nmat", "Mac OS X");
        scratch.write("good.nmat", nmat(R"("wet": {}, "normal": {})"));
        QCOMPARE(problemsIn(scratch), "");
        scratch.write("flat.nmat", nmat(R"("wet": {})"));
        scratch.write("hot.nmat", nmat(R"("wet": {}, "normal": {}, "emissive": {})"));
        VERIFY_CONTAINS(problemsIn(scratch), R"(flat.nmat: features: "wet" needs "normal")");
        VERIFY_CONTAINS(problemsIn(scratch), R"(hot.nmat: features: "wet" cannot be on together with "emissive")");
    }

    void badDefinitionsAreNamed() {
        const std::vector<std::array<const char*, 3>> cases{
            {"features/surface", "{}", "is built in"},
            {"features/my-wet", "{}", "is not a name of letters and digits"},
            {"features/wet", R"({"requires": ["norml"]})", R"(the nearest known is "normal")"},
            {"features/wet", R"({"steps": [{"hook": "surface", "call": "soak"}]})", "wet.glsl: cannot be read"},
            {"features/wet", R"({"steps": [{"hook": "surface", "call": "soak", "with": ["x"]}]})", "steps.0.with.0"},
            {"features/wet", R"({"state": [{"passes": ["foward"]}]})", R"(the nearest known is "forward")"},
            {"features/wet", R"({"inputs": [{"id": "depth", "type": "float"}]})", R"("default" is missing)"},
            {"nodes/empty", "{}", "a node needs an output and a step"},
        };
        for (const auto& [name, json, message] : cases) {
            const Scratch scratch;
            writeDefinition(scratch, name, json);
            VERIFY_CONTAINS(problemsIn(scratch), name);
            VERIFY_CONTAINS(problemsIn(scratch), message);
        }
    }
};

QTEST_GUILESS_MAIN(MaterialTest)
#include "material_test.moc"
