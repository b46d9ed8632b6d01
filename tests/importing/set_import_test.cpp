// Changing guesses, a project's own names, handedness, and imports onto what is already there.
#include "core/material/material_file.h"
#include "tests/interchange/set_checks.h"

#include <QPainter>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

SetSurvey surveyOf(const Path& folder) {
    return surveyTextureSets({&folder, 1});
}

std::size_t indexOf(const TextureSet& set, const char* file) {
    return std::ranges::find_if(set.maps, [&](const MapGuess& map) { return map.file.filename() == file; }) -
           set.maps.begin();
}

/// A project with the sets "a" and "b", of which "a" has been edited, and the colour of "b" painted over.
struct EditedProject {
    EditedProject() {
        writeNamed(source, "a_color.png, b_color.png");
        storeImport(importSource(source.folder()), project.folder(), OnClash::Refuse);
        project.write("a.nmat", "{}");
        painted = readFile(project.write("textures/b/b_color.png", solid(qRgb(9, 9, 9))));
        writeNamed(source, "a_ao.png, c_color.png");
        import = importSource(source.folder());
    }

    Scratch source;
    Scratch project;
    Bytes painted;
    Import import;
};

} // namespace

class SetImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aColoursAlphaIsACutOutOnlyIfItLooksLikeOne() {
        const auto importWith = [](int left, int right) {
            const Scratch scratch;
            scratch.write("leaf_BaseColor.png",
                          paint(8, 8, [&](int x, int) { return qRgba(0, 200, 0, x < 4 ? left : right); }));
            return importSource(scratch.folder()).materials.at(0).material;
        };
        QCOMPARE(inputOf<TextureInput>(importWith(0, 255), "alpha", "opacity").channel, Channel::Alpha);
        for (const auto& [left, right] : {std::pair(255, 255), {0, 0}, {0, 140}}) {
            QVERIFY(!importWith(left, right).features.contains("alpha"));
        }
    }

    void theLettersGiveTheChannelOrder() {
        const std::map<char, std::pair<std::string, std::string>> inputs{
            {'M', {"surface", "metallic"}}, {'O', {"occlusion", "map"}}, {'R', {"surface", "roughness"}}};
        std::string letters = "MOR";
        do {
            const Import import = importNamed(QString("T_Rock_%1.png").arg(letters.c_str()));
            for (int channel = 0; channel < 3; ++channel) {
                const auto& [feature, input] = inputs.at(letters[channel]);
                QCOMPARE(inputOf<TextureInput>(import.materials.at(0).material, feature, input).channel,
                         static_cast<Channel>(channel));
            }
        } while (std::ranges::next_permutation(letters).found);
    }

    void anyCaseAndSeparatorGivesTheSameMaterial() {
        const std::array<QStringList, 4> maps{
            {{"base", "color"}, {"normal", "dx"}, {"roughness"}, {"ambient", "occlusion"}}};
        std::mt19937 random(3);
        for (int round = 0; round < 20; ++round) {
            QStringList names;
            for (const QStringList& map : maps) {
                QStringList words = QStringList{"old", "wall"} + map + QStringList{"2k"};
                const std::size_t style = random() % 3;
                for (QString& word : words) {
                    word = style == 0 ? word : style == 1 ? word.toUpper() : word.left(1).toUpper() + word.mid(1);
                }
                names << words.join("_-. "[random() % 4]) + (random() % 2 == 0 ? ".png" : ".PNG");
            }
            const Import import = importNamed(names.join(", "));
            QCOMPARE(import.materials.size(), 1);
            QCOMPARE(texturesIn(import.materials[0].material),
                     QString("normal.map=%2(flipped) occlusion.map=%4:r surface.baseColor=%1 surface.roughness=%3:r")
                         .arg(names[0], names[1], names[2], names[3]));
        }
    }

    void ofGlAndDxOneIsTakenTheRightWayUp() {
        for (const bool dxIsDeeper : {false, true}) {
            const Scratch scratch;
            const Path upright = scratch.write("a_NormalGL.png", wavyNormals(1, false));
            scratch.write("a_NormalDX.png", wavyNormals(1, true).convertToFormat(dxIsDeeper ? QImage::Format_RGBA64
                                                                                            : QImage::Format_RGB32));
            const Import import = importSource(scratch.folder());
            QCOMPARE(import.materials.size(), 1);
            const auto& map = inputOf<TextureInput>(import.materials[0].material, "normal", "map");
            QCOMPARE(map.file != upright, dxIsDeeper);
            const float green = loadImage(map.file).at(7, 9).g;
            const float wanted = loadImage(upright).at(7, 9).g;
            QVERIFY(std::abs(wanted - 0.5) > 0.05);
            VERIFY_NEAR(map.flipGreen ? 1 - green : green, wanted, 0.005);
        }
    }

    void aSixteenBitHeightKeepsEveryStep() {
        const Scratch scratch;
        QImage ramp(4096, 1, QImage::Format_Grayscale16);
        std::iota(reinterpret_cast<quint16*>(ramp.bits()), reinterpret_cast<quint16*>(ramp.bits()) + 4096, 0);
        scratch.write("set/a_disp.png", ramp);
        scratch.write("set/a_height.png", paint(4096, 2, [](int, int) { return qRgb(1, 1, 1); }));
        const Import import = importSource(scratch / "set");
        VERIFY_CONTAINS(notesOf(import), "another file serves: a_disp.png, which has more bits");
        const Material stored = loadMaterial(storeImport(import, scratch / "game", OnClash::Refuse).at(0));
        const Image height = loadImage(inputOf<TextureInput>(stored, "parallax", "height").file);
        for (int x = 1; x < 4096; ++x) {
            QVERIFY(height.at(x, 0).r > height.at(x - 1, 0).r);
        }
    }

    void aPackedMapWithNoMetalLeavesMetallicAtZero() {
        const Import import = importNamed("x_ORDp.png");
        QCOMPARE(inputOf<Constant>(import.materials.at(0).material, "surface", "metallic"), Constant(0));
    }

    void aStripThatDoesNotTellYieldsToTheWholeMap() {
        // The top holds one small patch of the wrong handedness, as a decal in an atlas's padding might.
        QImage atlas = paint(128, 384, [](int, int) { return qRgb(128, 128, 255); });
        QPainter painter(&atlas);
        painter.drawImage(8, 8, wavyNormals(2, false, {12, 12}));
        painter.drawImage(0, 160, wavyNormals(2, true, {128, 224}));
        painter.end();
        const Scratch scratch;
        for (const char* name : {"a.png", "a.jpg", "a.bmp"}) {
            const Handedness found = judgeHandedness(scratch.write(name, atlas), {});
            QVERIFY(found.isGreenDown);
            QCOMPARE(found.clue, GreenClue::Pixels);
        }
    }

    void noiseIsUndecided() {
        const Scratch scratch;
        std::mt19937 random(4);
        for (const int side : {4, 6, 8, 12, 64}) {
            const QImage noise = paint(side, side, [&](int, int) {
                return qRgb(static_cast<int>(96 + random() % 64), static_cast<int>(96 + random() % 64), 250);
            });
            const Handedness found = judgeHandedness(scratch.write("a.png", noise), {.isGreenDown = side > 6});
            QCOMPARE(found.clue, GreenClue::Undecided);
            QCOMPARE(found.isGreenDown, side > 6);
        }
    }

    void realNormalMapsAreJudgedRightWithoutTheirNames() {
        REQUIRE_CORPUS();
        for (const char* name :
             {"texture-sets/Metal025_1K-JPG/Metal025_1K-JPG_NormalDX.jpg",
              "texture-sets/Metal025_1K-JPG/Metal025_1K-JPG_NormalGL.jpg",
              "texture-sets/metal_plate_1k/metal_plate_nor_gl_1k.jpg",
              "texture-sets/red_bricks_04_2k/red_bricks_04_nor_gl_2k.jpg", "models/BoomBox/BoomBox_normal.png",
              "models/AlphaBlendModeTest/MatBed_normal.jpg", "models/NormalTangentTest/NormalTangentTest_Normal.png"}) {
            const bool isGreenDown = QString(name).contains("DX");
            const Handedness found = judgeHandedness(corpus(name), {.isGreenDown = !isGreenDown});
            QVERIFY2(found.clue == GreenClue::Pixels && found.isGreenDown == isGreenDown, name);
        }
        QCOMPARE(judgeHandedness(corpus("texture-sets/Fabric_001/Fabric_001_NORM.jpg"), {}).clue, GreenClue::Undecided);
    }

    void anUnknownImageWaitsInItsSetForARole() {
        const Scratch scratch;
        writeNamed(scratch, "wall_color.png, wall_metal.png, wall_rough.png, wall_2k_pak.png, wallpaper.png");
        std::vector<TextureSet> sets = surveyOf(scratch.folder()).sets;
        QCOMPARE(sets.size(), 2);
        QVERIFY(sets[1].name == "wallpaper" && sets[1].isSkipped && sets[1].has(MapRole::BaseColor));

        TextureSet& wall = sets[0];
        const std::size_t packed = indexOf(wall, "wall_2k_pak.png");
        assignRole(wall, packed, MapRole::Occlusion);
        addUse(wall, packed);
        assignRole(wall, packed + 1, MapRole::Glossiness);
        QCOMPARE(texturesIn(materialOf(wall)),
                 "occlusion.map=wall_2k_pak.png:r surface.baseColor=wall_color.png surface.metallic=wall_metal.png:r "
                 "surface.roughness=wall_2k_pak.png:g(inverted)");
        QCOMPARE(wall.maps[indexOf(wall, "wall_rough.png")].remark, "wall_2k_pak.png took its place");

        assignRole(wall, packed, MapRole::Specular);
        assignRole(wall, indexOf(wall, "wall_rough.png"), MapRole::Roughness);
        QCOMPARE(texturesIn(materialOf(wall)), "surface.diffuse=wall_color.png "
                                               "surface.glossiness=wall_rough.png:r(inverted) "
                                               "surface.specular=wall_2k_pak.png");
    }

    void anyEditsGiveAValidMaterialWithEveryMapInIt() {
        const Scratch scratch;
        writeNamed(scratch, "a_color.png, a_color.jpg, a_orm.png, a_normal.png, a_spec.png");
        TextureSet set = surveyOf(scratch.folder()).sets.at(0);
        std::mt19937 random(6);
        for (int round = 0; round < 300; ++round) {
            const std::size_t index = random() % set.maps.size();
            if (round % 30 == 0) {
                addUse(set, index);
            }
            assignRole(set, index, round % 7 == 0 ? std::nullopt : std::optional(mapRoleNames.values()[random() % 11]));
            const Import import{{{"a", materialOf(set)}}};
            verifyFitsSchema(import);
            QCOMPARE(texturesIn(import.materials[0].material).count('='),
                     std::ranges::count_if(set.maps, [](const MapGuess& map) { return map.role.has_value(); }));
        }
    }

    void whatCannotBeReadIsLeftOutWithItsCause() {
        const Scratch scratch;
        writeNamed(scratch, "a_color.jpg, game/b_color.png, 1/2/3/4/5/6/7/c_color.png");
        scratch.write("a_color.png", "not an image");
        scratch.write("a_rough.psd", "8BPS");
        scratch.write("game/b.nmat", "{}");
        fs::resize_file(scratch.write("a_normal.png", wavyNormals(1, false)), 400);
        fs::create_directory_symlink(scratch.folder(), scratch / "loop");
        const Import import = importSource(scratch.folder());
        QCOMPARE(summaryOf(import), "a: surface.baseColor=a_color.jpg");
        for (const char* note : {"a_color.png: left out: it is not a PNG", "a_rough.psd: left out: it is not a PNG",
                                 "a_normal.png: left out: it cannot be read as PNG: the file is cut short",
                                 "game: left out: it holds materials", "7: left out: it lies more than 6"}) {
            VERIFY_CONTAINS(notesOf(import), note);
        }
    }

    void anImageWhoseNameIsNotUtf8IsCopiedToOneThatIs() {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        const Path image = scratch / "\xD7\xD3_color.png";
        fs::rename(scratch.write("a.png", solid(qRgb(1, 2, 3))), image);
        const Material stored = loadMaterial(storeImport(importSource(image), scratch.folder(), OnClash::Refuse).at(0));
        QCOMPARE(readFile(inputOf<TextureInput>(stored, "surface", "baseColor").file), readFile(image));
        fs::remove(image); // Qt cannot.
#else
        QSKIP("Other systems allow no such name");
#endif
    }

    void aProjectAddsNamesAndOverridesBuiltInOnes() {
        const Scratch scratch;
        writeNamed(scratch, "ACME_wall_Grund Farbe_v02.png, ACME_wall_M_v02.png, ACME_wall_N.png, ACME_wall_rough.png, "
                            "WIP/old_color.png");
        scratch.write("game/texture-names.json", R"({"prefixes": ["acme"], "mapQualifiers": ["v[0-9]+"],
            "skippedFolders": ["wip"], "maps": [{"names": ["Grund_Farbe"], "gives": {"baseColor": "rgb"}},
            {"names": ["m"], "gives": {"metallic": "b", "opacity": "r"}},
            {"names": ["n"], "gives": {"normal": "rgb"}, "green": "up"}]})");
        QCOMPARE(summaryOf(importSource(scratch.folder(), loadNamingRules(scratch / "game"))),
                 "wall: alpha.opacity=ACME_wall_M_v02.png:r normal.map=ACME_wall_N.png "
                 "surface.baseColor=ACME_wall_Grund Farbe_v02.png surface.metallic=ACME_wall_M_v02.png:b "
                 "surface.roughness=ACME_wall_rough.png:r");
    }

    void faultyNamesAreRefusedWithTheirPlace() {
        const Scratch scratch;
        for (const auto& [text, message] : std::map<std::string, QString>{
                 {R"({"prefixs": []})", "\"prefixes\""},
                 {R"({"previews": ["*"]})", "is not a regular expression"},
                 {R"({"maps": [{"names": ["x"], "gives": {"rougness": "r"}}]})", "\"roughness\""},
                 {R"({"maps": [{"names": ["x"], "gives": {"normal": "g"}}]})", "gives.normal: must be \"rgb\""},
                 {R"({"maps": [{"names": ["x_y", "XY"], "gives": {}}]})", "given twice"}}) {
            scratch.write("texture-names.json", text);
            const QString error = errorFrom([&] { loadNamingRules(scratch.folder()); });
            VERIFY_CONTAINS(error, "texture-names.json: ");
            VERIFY_CONTAINS(error, message);
        }
    }

    void editedMaterialsAndImagesAreFoundAndKept() {
        const EditedProject edited;
        const Scratch& project = edited.project;
        const std::vector<ImportClash> clashes = findClashes(edited.import, project.folder());
        QCOMPARE(clashes.size(), 2);
        QCOMPARE(clashes[0].files, std::vector{project / "a.nmat"});
        QCOMPARE(clashes[1].files, std::vector{project / "textures/b/b_color.png"});

        QCOMPARE(storeImport(edited.import, project.folder(), OnClash::Keep),
                 std::vector({project / "a.nmat", project / "b.nmat", project / "c.nmat"}));
        QCOMPARE(readText(project / "a.nmat"), "{}");
        QCOMPARE(readFile(project / "textures/b/b_color.png"), edited.painted);
        QVERIFY(!fs::exists(project / "textures/a/a_ao.png") && fs::exists(project / "c.nmat"));
    }

    void eachMaterialHasItsOwnAnswerAndNoneMeansRefusal() {
        const EditedProject edited;
        const Scratch& project = edited.project;
        StoreOptions options{{{"a", OnClash::Replace}}};
        VERIFY_CONTAINS(errorFrom([&] { storeImport(edited.import, project.folder(), OnClash::Refuse, options); }),
                        "b_color.png: already exists");
        QCOMPARE(readText(project / "a.nmat"), "{}");
        options.answers["b"] = OnClash::Rename;
        QCOMPARE(storeImport(edited.import, project.folder(), OnClash::Refuse, options).at(1), project / "b-2.nmat");
        QVERIFY(loadMaterial(project / "a.nmat").features.contains("occlusion"));
        QCOMPARE(readFile(project / "textures/b/b_color.png"), edited.painted);
    }

    void cancellingTakesBackWhatWasWritten() {
        const EditedProject edited;
        const Scratch& project = edited.project;
        std::stop_source stop;
        const StoreOptions options{.progress = [&](std::size_t, std::size_t) { stop.request_stop(); },
                                   .cancellation = stop.get_token()};
        VERIFY_CONTAINS(errorFrom([&] { storeImport(edited.import, project.folder(), OnClash::Replace, options); }),
                        "cancelled");
        QCOMPARE(readText(project / "a.nmat"), "{}");
        QVERIFY(!fs::exists(project / "textures/a/a_ao.png") && !fs::exists(project / "textures/c"));
    }
};

QTEST_GUILESS_MAIN(SetImportTest)
#include "set_import_test.moc"
