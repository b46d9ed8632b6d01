// The ledger against the exporter's plan, and the causes, budgets, tiers and advice that are built on it.
#include "core/material/material_file.h"
#include "core/material/quality.h"
#include "core/material/validation.h"
#include "core/pack/export.h"
#include "core/shadergen/variant_plan.h"
#include "core/variants/report.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::string_view lowTier = R"({"pipeline": {"passes": ["forward"], "quality": [
    {"name": "low", "drop": ["emissive"], "limit": {"parallax": {"mode": "steep", "steps": 5}}}]}})";

Project projectOf(const Scratch& scratch, const std::map<std::string, std::string>& features,
                  std::string_view settings = "{}") {
    scratch.write("map.png", paint(16, 16, [](int x, int y) { return qRgb(x * 16, y * 16, (x ^ y) * 16); }));
    scratch.write("nacre.json", settings);
    for (const auto& [name, text] : features) {
        scratch.write(name + ".nmat", text.starts_with('{') ? text : nmat(text));
    }
    return loadProject(scratch.folder());
}

Project applied(Project project, const Suggestion& suggestion) {
    if (suggestion.whiteImage) {
        writeWhiteImage(*suggestion.whiteImage);
    }
    for (const auto& [file, material] : suggestion.edited) {
        project.put(file, material);
    }
    return project;
}

std::ptrdiff_t programsOf(const Project& project) {
    return std::ssize(planVariants(project).programs);
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    SceneBuilder m_builder;
    ProgramCache m_compiler{std::vector<Target>()};

    static View litView() {
        View view = viewFrom({1.5, 1, 2.5}, 40, 48);
        view.keyLight.emplace();
        view.timeSeconds = 0.7F;
        return view;
    }

    LinearImage pictureOf(const Project& project, const Path& file, const std::string& quality = {}) {
        const BuiltScene built =
            m_builder.build({project, {file}, "sphere", defaultEnvironment, ToneMap::None, 0, quality});
        if (!built.problems.empty()) {
            throw Error(built.problems.front());
        }
        return m_rig.linear(built.scene, litView());
    }

    /// Applies each suggestion by itself, holds it to its word, and returns the titles.
    QStringList checkAdvice(const Project& project) {
        QStringList titles;
        std::map<Path, LinearImage> before;
        for (const Suggestion& suggestion : advise(VariantLedger(project), m_compiler)) {
            const Project after = applied(project, suggestion);
            QString title = QString::fromStdString(suggestion.title);
            title +=
                programsOf(project) - programsOf(after) == suggestion.programsSaved ? "" : " [saves another number]";
            title += hasErrors(validateProject(after)) ? " [is invalid]" : "";
            for (const Path& file : project.members) {
                const bool isEdited = project.resolved(file) != after.resolved(file);
                if (isEdited && !before.contains(file)) {
                    before.emplace(file, pictureOf(project, file));
                }
                const double change = isEdited ? largestDifference(before.at(file), pictureOf(after, file)) : 0;
                title += change < 2e-3
                             ? ""
                             : QString(" [changes a picture by %1: %2]").arg(change).arg(suggestion.reason.c_str());
            }
            titles.push_back(title);
        }
        titles.sort();
        return titles;
    }

private Q_SLOTS:
    void throughAnySequenceOfEditsTheLedgerCountsWhatThePlanShips() {
        std::mt19937 random(11);
        Project project{"/p"};
        project.settings.keywords = {"fog"};
        auto ledger = std::make_shared<const VariantLedger>(project);
        for (int step = 0; step < 40; ++step) {
            const Path file = fmt::format("/p/{}.nmat", pick(random, 5));
            const Path other = fmt::format("/p/{}.nmat", pick(random, 5));
            const int kind = pick(random, 8);
            if (kind == 0 && project.members.contains(other)) {
                project.put(file, Material{other});
            } else if (kind == 1 && project.members.contains(other)) {
                project.put(file, Material(project.own(other)));
            } else if (kind == 2) {
                project.members.erase(file);
            } else if (kind == 3) {
                project.settings.tiers.resize(pick(random, 2), {"low", {"glitter", "normal"}});
            } else {
                project.put(file, randomMaterial(random, "/p/a.png", 2));
            }
            ledger = std::make_shared<const VariantLedger>(project, ledger.get());
            const VariantPlan plan = planVariants(project);
            QCOMPARE(ledger->counts().programs, plan.programs.size());
            QCOMPARE(ledger->counts().needed, plan.keys.size());
            QCOMPARE(ledger->problems().size(), validateProject(project).size());
        }
    }

    /// The ledger lowers only the first of the materials that look alike to it.
    void anEntryIsTheSameWhateverWasCountedBeforeIt() {
        const auto summary = [](const LedgerEntry& entry) {
            std::map<std::string, TextureRecipe> recipes;
            for (const auto& [place, texture] : entry.maps) {
                recipes.emplace(place, texture.recipe);
            }
            return std::tuple(entry.programs, entry.settings.size(), recipes);
        };
        const std::string map = R"({"texture": "a.png")";
        const auto glowing = [&](const std::string& color, const std::string& node = "") {
            return nmat(R"("emissive": {"switch": "runtime", "enabled": false, "color": )" + color + "}", node);
        };
        const auto masked = [&](const std::string& settings) {
            return nmat(R"("alpha": {"mode": "mask", "opacity": )" + map + settings + "}");
        };
        const auto added = [&](const std::string& inputs) {
            return glowing(R"({"node": "n"})", R"("n": {"type": "add", )" + inputs + "}");
        };
        const auto paired = [&](const std::string& settings) {
            return nmat(R"("surface": {"metallic": )" + map + R"(}, "roughness": )" + map + settings + "}}");
        };
        Project project{"/p"};
        auto ledger = std::make_shared<const VariantLedger>(project);
        for (const std::string& text :
             {glowing(map + "}"), glowing(R"({"texture": "b.png", "factor": 0.5})"), glowing(map + R"(, "uv": 1})"),
              glowing(map + R"(, "channel": "g"})"), glowing(map + R"(, "tiling": 2})"),
              glowing(map + R"(, "wrap": "clamp"})"), glowing(map + R"(, "atlas": true})"),
              glowing(map + R"(, "flipGreen": true})"), masked(R"(}, "cutoff": 0.25)"), masked(R"(}, "cutoff": 0.75)"),
              added(R"("a": 1)"), added(R"("a": [1, 2, 3])"), added(R"("a": 1, "enabled": false)"), paired(""),
              paired(R"(, "filter": "nearest")"), paired(R"(, "wrap": "clamp")")}) {
            project.put("/p/a.nmat", parseMaterial(text, "/p/a.nmat"));
            ledger = std::make_shared<const VariantLedger>(project, ledger.get());
            QVERIFY2(summary(*ledger->entries().front()) == summary(*VariantLedger(project).entries().front()),
                     text.c_str());
        }
    }

    void anEditLeavesTheOtherMaterialsEntriesAsTheyAre() {
        const Scratch scratch;
        Project project = projectOf(scratch, {{"a", ""}, {"b", ""}, {"c", R"({"parent": "a.nmat"})"}});
        const VariantLedger before(project);
        project.put(scratch / "a.nmat", parseMaterial(nmat(R"("uv": {})"), "a.nmat"));
        const VariantLedger after(project, &before);
        QVERIFY(after.entries()[1] == before.entries()[1]);
        QVERIFY(after.entries()[2]->resolved->features.contains("uv"));
    }

    void aSwitchCostsWhatFlippingItChanges() {
        for (const unsigned seed : {1U, 2U}) {
            std::mt19937 random(seed);
            Project project{"/p"};
            project.put("/p/a.nmat", randomMaterial(random, "/p/a.png", 2));
            project.put("/p/twin.nmat", Material(project.own("/p/a.nmat")));
            project.put("/p/child.nmat",
                        parseMaterial(R"({"parent": "a.nmat", "features": {"uv": {}}})", "/p/child.nmat"));
            const SwitchCosts costs = switchCosts(VariantLedger(project), "/p/a.nmat", m_compiler);
            QCOMPARE(costs.size(), project.schema->features().size() - 1);
            for (const auto& [id, cost] : costs) {
                Material own = project.own("/p/a.nmat");
                const bool wasOn = isEnabled(own, *project.schema->find(DefinitionKind::Feature, id));
                own.features[id].enabled = !wasOn;
                Project flipped = project;
                flipped.put("/p/a.nmat", own);
                QCOMPARE(programsOf(flipped) - programsOf(project), cost.programs);
            }
        }
        const Scratch scratch;
        const Project project = projectOf(scratch, {{"a", R"("occlusion": {"map": {"texture": "map.png"}})"}});
        const SwitchCosts costs = switchCosts(VariantLedger(project), scratch / "a.nmat", m_compiler);
        QCOMPARE(costs.at("occlusion").textureFetches, -1);
        QVERIFY(costs.at("occlusion").instructions < 0 && costs.at("glitter").instructions > 100);
    }

    void programsCostTheSameCompiledTogetherAsAlone() {
        std::mt19937 random(5);
        Project project{"/p"};
        project.settings.keywords = {"fog"};
        const Schema& schema = *project.schema;
        ProgramCache together({}, {});
        ProgramCache alone({}, {});
        for (const char* file : {"/p/a.nmat", "/p/b.nmat", "/p/c.nmat"}) {
            project.put(file, randomMaterial(random, "/p/a.png", 2));
            for (const char* feature : {"emissive", "normal"}) {
                Material flipped = project.own(file);
                flipped.features[feature].enabled = !isEnabled(flipped, *schema.find(DefinitionKind::Feature, feature));
                const SwitchCost paired = shaderChangeOfPair(project.own(file), flipped, schema, together);
                const SwitchCost expected = shaderChange(project.own(file), flipped, schema, alone);
                QVERIFY(expected.instructions != 0);
                QCOMPARE(paired.instructions, expected.instructions);
                QCOMPARE(paired.textureFetches, expected.textureFetches);
            }
        }
        const VariantLedger ledger(project);
        const std::vector<VariantLedger::ProgramUse> programs = ledger.programs();
        const std::vector<std::optional<ShaderCost>> costs = costsOf(ledger, programs, together, false);
        QVERIFY(costs.size() > ledger.entries().size());
        for (std::size_t index = 0; index < programs.size(); ++index) {
            QVERIFY(costs[index] && costs[index] == costOf(ledger.sourceOf(programs[index]), alone));
        }
    }

    void aCauseCountsTheProgramsThatWouldGoWithIt() {
        const Scratch scratch;
        const Project project = projectOf(
            scratch, {{"a", R"("emissive": {"switch": "runtime"}, "alpha": {})"}, {"b", R"("glitter": {})"}},
            R"({"pipeline": {"keywords": ["fog", "skinning"], "quality": [{"name": "low", "drop": ["glitter"]}]}})");
        std::map<std::string, std::ptrdiff_t> causes;
        for (const Cause& cause : findCauses(VariantLedger(project))) {
            causes[cause.label] = static_cast<std::ptrdiff_t>(cause.programs);
        }
        const auto savedBy = [&](const std::function<void(Project&)>& change) {
            Project changed = project;
            change(changed);
            return programsOf(project) - programsOf(changed);
        };
        QCOMPARE(causes.at("Fog keyword"), savedBy([](Project& changed) { changed.settings.keywords = {"skinning"}; }));
        QCOMPARE(causes.at("Skinning keyword"), savedBy([](Project& changed) { changed.settings.keywords = {"fog"}; }));
        QCOMPARE(causes.at("Quality low"), savedBy([](Project& changed) { changed.settings.tiers.clear(); }));
        QCOMPARE(causes.at("Emissive at runtime"), savedBy([&](Project& changed) {
                     changed.put(scratch / "a.nmat", parseMaterial(nmat(R"("emissive": {}, "alpha": {})"), "a.nmat"));
                 }));
    }

    void everyIdleValueReallyChangesNoPicture() {
        const Scratch scratch;
        const Path file = scratch / "a.nmat";
        // Read through a UV node, the map is filtered alike with and without a feature that moves the pixel.
        Project project = projectOf(
            scratch,
            {{"a",
              nmat(
                  R"("surface": {"baseColor": {"node": "map"}})",
                  R"("at": {"type": "uv"}, "map": {"type": "image", "uv": {"node": "at"}, "image": {"texture": "map.png"}})")}});
        const Material plain = project.own(file);
        const LinearImage expected = pictureOf(project, file);
        int checked = 0;
        for (const Definition& feature : project.schema->features()) {
            for (const auto& values : feature.idleValues) {
                // Whatever the rule leaves open is as busy as it can be.
                Material material = plain;
                Inputs& inputs = material.features[feature.id].inputs;
                for (const InputDefinition& input : feature.inputs) {
                    if (values.contains(input.id) || input.takesTextures()) {
                        inputs[input.id] = values.contains(input.id) ? toInput(values.at(input.id))
                                                                     : TextureInput{scratch / "map.png"};
                    }
                }
                project.put(file, material);
                const double change = largestDifference(pictureOf(project, file), expected);
                QVERIFY2(change < 2e-3, qPrintable(QString("%1: %2").arg(feature.id.c_str()).arg(change)));
                ++checked;
            }
        }
        QVERIFY(checked >= 12);
    }

    void theAdvisorFindsEachKindOfSavingAndKeepsItsWord() {
        const Scratch scratch;
        const std::string textured =
            R"("surface": {"baseColor": {"texture": "map.png"}, "roughness": {"texture": "map.png", "channel": "g"}})";
        scratch.write("textures/white.png", solid(qRgb(255, 250, 255)));
        const Project project = projectOf(
            scratch, {{"brick", textured + R"(, "occlusion": {"map": {"texture": "map.png"}})"},
                      {"stone", textured + R"(, "occlusion": {"map": {"texture": "map.png", "channel": "b"}})"},
                      {"tile", R"("surface": {"baseColor": {"texture": "map.png"}, "roughness": 0.3})"},
                      {"dark", R"("emissive": {"intensity": 0}, "glitter": {})"},
                      {"gown", R"("glitter": {})"},
                      {"lamp", R"("uv": {"tiling": [2, 2]}, "emissive": {"switch": "runtime", "enabled": false})"}});
        const QStringList titles = checkAdvice(project);
        QCOMPARE(titles, QStringList({"Let gown share the programs of dark", "Let tile share the programs of brick",
                                      "Make Emissive dynamic in lamp", "Switch off Emissive in dark"}));
        QVERIFY(std::filesystem::exists(scratch / "textures/white-2.png"));
    }

    void cancelledAdviceCompilesNothing() {
        const Scratch scratch;
        const VariantLedger ledger(projectOf(scratch, {{"dark", R"("emissive": {"intensity": 0})"}}));
        ProgramCache compiler{std::vector<Target>()};
        QVERIFY(advise(ledger, compiler, true).empty());
        QCOMPARE(compiler.compiledStages(), 0U);
        QCOMPARE(advise(ledger, compiler).size(), 1U);
        QVERIFY(compiler.compiledStages() > 0);
    }

    void adviceNeverReachesAnInstanceThatItWouldChange() {
        const Scratch scratch;
        const Project project = projectOf(
            scratch, {{"model", R"("emissive": {"intensity": 2})"},
                      {"parent", ""},
                      {"child", R"({"parent": "parent.nmat", "features": {"emissive": {"color": [1, 0, 0]}}})"}});
        QCOMPARE(checkAdvice(project), QStringList());
    }

    void adviceOnRandomProjectsChangesNoPicture() {
        qsizetype checked = 0;
        for (unsigned seed = 1; seed <= 8; ++seed) {
            std::mt19937 random(seed);
            const Scratch scratch;
            Project project =
                projectOf(scratch, {}, R"({"pipeline": {"passes": ["forward"]}, "budgets": {"samplers": 32}})");
            Material material = randomMaterial(random, scratch / "map.png", 0);
            material.features.erase("layers");
            for (int copy = 0; copy < 4; ++copy) {
                project.put(scratch / fmt::format("{}.nmat", copy), material);
                const auto feature = std::next(material.features.begin(), pick(random, material.features.size()));
                if (feature->first != "surface" && pick(random, 2) == 0) {
                    material.features.erase(feature);
                } else {
                    std::erase_if(feature->second.inputs,
                                  [](const auto& input) { return std::holds_alternative<TextureInput>(input.second); });
                }
            }
            const QStringList titles = checkAdvice(project);
            QCOMPARE(titles.filter("[").join(", "), "");
            checked += titles.size();
        }
        QVERIFY(checked >= 4);
    }

    void everyCutSavesWhatThePlanThenLacksAndCountsTheLooksThatChange() {
        const Scratch scratch;
        const Project project =
            projectOf(scratch,
                      {{"plain", "{}"},
                       {"lamp", R"("emissive": {})"},
                       {"lampChild", R"({"parent": "lamp.nmat"})"},
                       {"spare", R"("rim": {"switch": "runtime", "enabled": false})"},
                       {"coated", R"("clearcoat": {}, "emissive": {})"},
                       {"velvet", R"("sheen": {}, "emissive": {})"},
                       {"velvet2", R"("sheen": {})"}},
                      R"({"pipeline": {"passes": ["forward", "depth"], "keywords": ["fog", "skinning"],
                "quality": [{"name": "low", "drop": ["emissive"]}]}})");
        std::set<Cut::Kind> kinds;
        for (const Cut& cut : findCuts(VariantLedger(project))) {
            kinds.insert(cut.kind);
            Project after = applied(project, {.edited = cut.edited});
            if (cut.edited.empty()) {
                applyCut(cut, after.settings);
            }
            QCOMPARE(programsOf(project) - programsOf(after), cut.programsSaved);
            QCOMPARE(std::ranges::count_if(project.members,
                                           [&](const Path& file) {
                                               return !cut.edited.empty() && pictureOf(project, file).bottomUp !=
                                                                                 pictureOf(after, file).bottomUp;
                                           }),
                     cut.looksChanged);
            if (cut.edited.empty()) {
                revertCut(cut, project.settings, after.settings);
                QVERIFY(after.settings == project.settings);
            }
        }
        QCOMPARE(kinds.size(), cutKindNames.all.size());
    }

    void aTierShipsAndIsDrawnAsThePreviewDrawsIt() {
        const Scratch scratch;
        const std::string relief =
            R"("surface": {"baseColor": {"texture": "map.png"}}, "parallax": {"height": {"texture": "map.png"}, "depth": 0.1)";
        const Project project =
            projectOf(scratch,
                      {{"a", relief + R"(}, "emissive": {"switch": "runtime"}, "uv": {"switch": "runtime"})"},
                       {"asLow", relief + R"(, "mode": "steep", "steps": 5}, "uv": {})"},
                       {"steep", relief + R"(, "mode": "steep"}, "uv": {})"},
                       {"cheap", relief + R"(, "mode": "offset", "shadows": "off"})"}},
                      lowTier);
        QCOMPARE(describeAll(exportPack(project, scratch / "a.npack").problems), "");
        const auto shipped = [&](const std::string& material, const std::string& quality) {
            PackSelection selection{{material}};
            selection.variant.quality = quality;
            return m_rig.linear(loadScene(scratch / "a.npack", selection), litView());
        };
        const LinearImage low = pictureOf(project, scratch / "asLow.nmat");
        QCOMPARE(largestDifference(shipped("a", "low"), low), 0);
        QCOMPARE(largestDifference(shipped("steep", "low"), low), 0);
        QCOMPARE(largestDifference(pictureOf(project, scratch / "a.nmat", "low"), low), 0);
        QVERIFY(largestDifference(shipped("steep", "full"), low) > 0.01);
        QCOMPARE(largestDifference(shipped("a", "full"), pictureOf(project, scratch / "a.nmat")), 0);
        QCOMPARE(largestDifference(shipped("cheap", "low"), shipped("cheap", "full")), 0);
        VERIFY_CONTAINS(errorFrom([&] { shipped("a", "medium"); }), "without the quality \"medium\"");
        QCOMPARE(orThrow(Pack::open(scratch / "a.npack")).contents().qualities,
                 (std::vector<std::string>{"full", "low"}));
    }

    void aTierThatMakesNoSenseSaysWhy() {
        const auto faultOf = [](std::string_view tier) {
            return describeAll(
                projectOf(Scratch(), {}, fmt::format(R"({{"pipeline": {{"quality": [{}]}}}})", tier)).problems);
        };
        VERIFY_CONTAINS(faultOf(R"({"name": "low", "drop": ["gliter"]})"), "the nearest known is \"glitter\"");
        VERIFY_CONTAINS(faultOf(R"({"name": "low", "drop": ["surface"]})"), "always on");
        VERIFY_CONTAINS(faultOf(R"({"name": "full"})"), "a name of its own");
        VERIFY_CONTAINS(faultOf(R"({"name": "low", "limit": {"parallax": {"depth": 0}}})"), "cannot be limited");
        VERIFY_CONTAINS(faultOf(R"({"name": "low", "limit": {"parallax": {"steps": "few"}}})"), "expected a number");
    }

    void aBudgetThatIsExceededFailsTheCheckWithItsCauses() {
        const auto faultOf = [](std::string_view budgets) {
            const Scratch scratch;
            return describeAll(checkProject(projectOf(
                scratch,
                {{"gown",
                  R"("glitter": {}, "occlusion": {"map": {"texture": "map.png"}}, "emissive": {"switch": "runtime"})"},
                 {"plain", ""}},
                fmt::format(R"({{"pipeline": {{"keywords": ["skinning"]}}, "budgets": {}}})", budgets))));
        };
        QCOMPARE(faultOf(R"({"programs": 8, "samplers": 4, "instructions": 5000})"), "");
        VERIFY_CONTAINS(
            faultOf(R"({"programs": 7})"),
            "needs 8 programs, more than its budget of 7 programs. Most are there for: Skinning keyword (4)");
        VERIFY_CONTAINS(faultOf(R"({"samplers": 3})"), "gown.nmat: its shader reads 4 textures, the lighting's "
                                                       "included; the budget is 3. They are for: occlusion (1)");
        const QString instructions = faultOf(R"({"instructions": 400})");
        VERIFY_CONTAINS(instructions, "the budget is 400. The dearest features, with their nodes: Glitter (");
        QVERIFY(!instructions.contains("plain.nmat"));
    }

    void savingSettingsLeavesWhatWasNotChanged() {
        const Scratch scratch;
        const Project project =
            projectOf(scratch, {}, R"({"studio": "ours", "targets": ["vulcan"], "budgets": {"instructions": 9}})");
        ProjectSettings wanted = projectOf(Scratch(), {}, lowTier).settings;
        saveProjectSettings(project.settings, wanted, scratch / "nacre.json");
        QVERIFY(loadProject(scratch.folder()).settings == wanted);
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "nacre.json")), R"("studio": "ours")");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "nacre.json")), "vulcan");
        scratch.write("nacre.json", "{broken");
        VERIFY_CONTAINS(errorFrom([&] { saveProjectSettings(project.settings, wanted, scratch / "nacre.json"); }),
                        "nacre.json");
        QCOMPARE(readText(scratch / "nacre.json"), "{broken");
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "variants_test.moc"
