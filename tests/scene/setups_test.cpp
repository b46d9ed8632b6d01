// The file of set-ups, and the flags of `nacre render` that read it.
#include "app/nacre/setup_options.h"
#include "core/setups/setups.h"
#include "tests/support/fixtures.h"

using namespace nacre;
using namespace nacre::test;

namespace {

struct Staged {
    View view;
    SceneRequest request;
    std::optional<OrbitCamera> camera;
};

Staged stage(const Path& input, const std::map<std::string, std::vector<std::string>>& flags) {
    Staged staged;
    staged.camera = useSetups({toUtf8(input), flags}, staged.view, staged.request);
    return staged;
}

} // namespace

class SetupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyValueSurvivesSavingAndMoving() {
        const Scratch scratch;
        Lighting lighting{.shadows = true,
                          .ground = {{0.25F}, false},
                          .environmentTurnDegrees = -40,
                          .environmentStops = -1.5F,
                          .backdropBlur = 0,
                          .backdropBrightness = 2,
                          .weather = {0.75F, 0.5F, 30, -45, true}};
        lighting.lamp(LampRole::Fill) = {
            {Bearing{-120, 90}.direction(), 7, LampKind::Spot, 2700, {1, 0.5, 0}, 1.1F, 25, 1}, true};
        lighting.lamp(LampRole::Rim).value.intensity = 1;
        lighting.sky = {5.25F, -33, 0.75F, 120, {0.5F, 1, 40, -45, 77, 0}, 90};
        lighting.sunShadows = false;
        lighting.fogDensity = 0.125F;
        const OrbitCamera camera{-170, -89, 0.01F, {1, -2, 0.125}, 55, 300};
        const Effects effects{AntiAliasing::Temporal, 7, Bloom{0.5F, 0}, AmbientOcclusion{2, 3},
                              DepthOfField{1, 2e-6F}};
        editSetups(scratch / "here", [&](Setups& setups) {
            setups.lighting["夜 <b>"] = {lighting, toUtf8(scratch / "here/maps/night.hdr"), effects};
            setups.lighting["open air"] = {{}, "sky", Effects()};
        });
        editSetups(scratch / "here", [&](Setups& setups) { setups.cameras["sole"] = camera; });
        std::filesystem::rename(scratch / "here", scratch / "there");
        const Setups expected{{{"夜 <b>", {lighting, toUtf8(scratch / "there/maps/night.hdr"), effects}},
                               {"open air", {{}, "sky", Effects()}}},
                              {{"sole", camera}}};
        QVERIFY(loadSetups(scratch / "there") == expected);
    }

    /// The editor of that release wrote it.
    void theFileOfRelease04OpensWhole() {
        const Scratch scratch;
        const std::string text = readText(Path(STORED_FOLDER) / "0.4" / setupsFileName);
        scratch.write(setupsFileName, text);
        Lighting shop{.shadows = true,
                      .ground = {{0.25F}, true},
                      .environmentTurnDegrees = -40,
                      .environmentStops = -1.5F,
                      .backdropBlur = 0.25F,
                      .backdropBrightness = 2,
                      .weather = {0.75F, 0.5F, 30, -45, true},
                      .sky = {5.25F, -33, 0.75F, 120, {0.5F, 1, 40, -45, 77, 0}, 90},
                      .sunShadows = false,
                      .fogDensity = 0.125F};
        shop.lamp(LampRole::Key) = {{Bearing{-120, 50}.direction(), 7, LampKind::Spot, 2700, {1, 0.5, 0}, 1.5F, 25, 1},
                                    true};
        shop.lamp(LampRole::Fill).on = true;
        shop.lamp(LampRole::Fill).value.kind = LampKind::Point;
        shop.lamp(LampRole::Rim).value.intensity = 1;
        const Lighting openAir{.ground = {{}, true}, .backdropBlur = 0, .backdropBrightness = 1};
        const Setups expected{
            {{"夜 shop", {shop, toUtf8(scratch / "maps/street.hdr")}}, {"open air", {openAir, "sky"}}},
            {{"sole", {-170, -60, 0.5F, {1, -2, 0.125}, 55, 300}}}};
        QVERIFY(loadSetups(scratch.folder()) == expected);
        editSetups(scratch.folder(), [](Setups&) {});
        QCOMPARE(readText(scratch / setupsFileName), text);
    }

    void renderTakesASetupsEffectsOnlyWhenAsked() {
        const Scratch scratch;
        scratch.write(setupsFileName, R"({"lighting": {"glow": {"effects": {"aa": "fxaa", "bloom": {"spread": 1}}}}})");
        const std::string input = toUtf8(scratch.write("a.nmat", "{}"));
        QVERIFY(chosenEffects({input, {{"lighting", {"glow"}}}}) == Effects());
        QVERIFY(stage(fromUtf8(input), {{"lighting", {"glow"}}}).view.effects == Effects());
        const Effects flagged = chosenEffects({input, {{"effects", {"glow"}}, {"bloom-strength", {"0.5"}}}});
        QVERIFY(flagged == (Effects{.antiAliasing = AntiAliasing::Fxaa, .bloom = Bloom{0.5F, 1}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, chosenEffects({input, {{"effects", {"sunset"}}}}));
    }

    void savingAgainChangesNothing() {
        const Scratch scratch;
        editSetups(scratch.folder(), [](Setups& setups) { setups = builtInSetups(); });
        QVERIFY(loadSetups(scratch.folder()) == builtInSetups());
        editSetups(scratch.folder(), [](Setups& setups) {
            setups.lighting["key"].lighting.lamp(LampRole::Key).value.toLight = {0.123, -0.456, -0.789};
        });
        const std::string text = readText(scratch / setupsFileName);
        editSetups(scratch.folder(), [](Setups&) {});
        QCOMPARE(readText(scratch / setupsFileName), text);
    }

    void aBadFileIsNamedAndNeverOverwritten_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("name") << R"({"lighting": {"a": {"key": {"intensty": 1}}}})" << R"("intensity")";
        QTest::newRow("range") << R"({"lighting": {"a": {"rim": {"temperature": 20}}}})" << "between 1000 and 15000";
        QTest::newRow("weather") << R"({"lighting": {"a": {"weather": {"rain": 2}}}})" << "lighting.a.weather.rain";
        QTest::newRow("huge") << R"({"cameras": {"a": {"fov": 1e300}}})" << "cameras.a.fov";
        QTest::newRow("type") << R"({"lighting": {"a": {"fill": {"type": "area"}}}})" << R"("area")";
        QTest::newRow("shape") << R"({"lighting": {"a": {"key": 3}}})" << "lighting.a.key";
        QTest::newRow("hour") << R"({"lighting": {"a": {"sky": {"hour": 30}}}})" << "lighting.a.sky.hour";
        QTest::newRow("effect") << R"({"lighting": {"a": {"effects": {"blom": {}}}}})" << R"("bloom")";
        QTest::newRow("focus") << R"({"lighting": {"a": {"effects": {"dof": {"focus": 0}}}}})" << "effects.dof.focus";
        QTest::newRow("steps") << R"({"lighting": {"a": {"effects": {"aa-steps": 1}}}})" << "effects.aa-steps";
        QTest::newRow("later") << R"({"nacre": 2, "rigs": []})" << "a later Nacre";
    }

    void aBadFileIsNamedAndNeverOverwritten() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Scratch scratch;
        const Path file = scratch.write(setupsFileName, text.toStdString());
        const QString error = errorFrom([&] { editSetups(scratch.folder(), [](Setups& setups) { setups = {}; }); });
        VERIFY_CONTAINS(error, "nacre-scene.json");
        VERIFY_CONTAINS(error, message);
        QCOMPARE(readText(file), text.toStdString());
    }

    void aFileFromWindowsReadsTheSame() {
        const Scratch scratch;
        const Path panorama = scratch.write("Maps/Street.hdr", "");
        scratch.write(setupsFileName, "\xEF\xBB\xBF{\r\n"
                                      R"("lighting": {"shop": {"environment": "maps\\street.HDR"}}})");
        QCOMPARE(loadSetups(scratch.folder()).lighting.at("shop").environment, toUtf8(panorama));
    }

    void renderFindsTheProjectsOwnAndLetsFlagsWin() {
        const Scratch scratch;
        scratch.write("nacre.json", "{}");
        scratch.write(setupsFileName,
                      R"({"cameras": {"low": {"pitch": -20}}, "lighting": {"sunset": {"environment": "sky",
            "rotation": 10, "exposure": -1, "key": {"azimuth": 90, "elevation": 0, "temperature": 2000}, "shadows": true}}})");
        const Path input = scratch.write("deep/a.nmat", "{}");

        const Staged own = stage(input, {{"lighting", {"sunset"}}, {"camera", {"low"}}});
        const Lamp key = own.view.keyLight.value_or(Lamp());
        VERIFY_NEAR(glm::distance(key.toLight, {1, 0, 0}), 0, 1e-6);
        QVERIFY(!own.view.fillLight && !own.view.ground);
        QCOMPARE(own.request.environment, "sky");
        QCOMPARE(own.request.keywords, std::vector<std::string>{"shadows"});
        QVERIFY(own.camera == OrbitCamera{.pitchDegrees = -20});

        const Staged flagged = stage(input, {{"lighting", {"sunset"}},
                                             {"env", {"studio"}},
                                             {"env-rotation", {"5"}},
                                             {"light-intensity", {"9"}},
                                             {"ground", {""}}});
        QCOMPARE(flagged.request.environment, "studio");
        QCOMPARE(flagged.view.environmentTurnDegrees, 5.0F);
        QCOMPARE(flagged.view.environmentStops, -1.0F);
        QVERIFY(flagged.view.keyLight == (Lamp{key.toLight, 9, key.kind, 2000}));
        QVERIFY(flagged.view.ground && flagged.view.shadows);

        const Staged dusk =
            stage(input, {{"lighting", {"daylight"}}, {"sky", {"storm"}}, {"hour", {"18"}}, {"rain", {"0"}}});
        QVERIFY(dusk.request.sky.hour == 18 && dusk.request.sky.clouds.type == 1);
        QVERIFY(dusk.view.shadows && !dusk.view.keyLight && dusk.view.weather == Weather{.wetness = 1});

        QVERIFY(stage(input, {{"lighting", {"three-point"}}}).view.rimLight);
        QVERIFY(stage(input, {}).view == View());
        QVERIFY_THROWS_EXCEPTION(UsageError, stage(input, {{"lighting", {"sunrise"}}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, stage(input, {{"camera", {"low"}}, {"fov", {"20"}}}));
    }
};

QTEST_GUILESS_MAIN(SetupsTest)
#include "setups_test.moc"
