#include "tests/interchange/set_checks.h"

using namespace nacre;
using namespace nacre::test;

class TextureSetsTest : public QObject {
    Q_OBJECT

    static void addWholeDownloads() {
        QTest::newRow("Poly Haven, a download with its preview")
            << "rusty_metal.png, textures/rusty_metal_col_1_4k.jpg, textures/rusty_metal_col_2_4k.jpg, "
               "textures/rusty_metal_metal_4k.png, textures/rusty_metal_rough_ao_4k.jpg"
            << "rusty_metal: surface.baseColor=rusty_metal_col_1_4k.jpg surface.metallic=rusty_metal_metal_4k.png:r";
        QTest::newRow("ambientCG, two downloads of one set")
            << "B7_1K-PNG_Color.png, B7_4K-JPG_Color.jpg, B7_4K-JPG_Metalness.jpg, B7_4K-PNG_Metalness.png, "
               "B7_PREVIEW.jpg"
            << "B7: surface.baseColor=B7_4K-JPG_Color.jpg surface.metallic=B7_4K-PNG_Metalness.png:r";
        QTest::newRow("Substance Painter, tiles and colour spaces")
            << "m_s_BaseColor_Utility - sRGB - Texture.1001.png, m_s_Normal_DirectX_Raw.1001.png, "
               "m_s_BaseColor.1002.png, m_s_Mixed_AO.1002.png"
            << "m_s: normal.map=m_s_Normal_DirectX_Raw.1001.png(flipped) "
               "surface.baseColor=m_s_BaseColor_Utility - sRGB - Texture.1001.png; "
               "m_s_1002: occlusion.map=m_s_Mixed_AO.1002.png:r surface.baseColor=m_s_BaseColor.1002.png";
        QTest::newRow("Megascans, with all its extras")
            << "x_4K_Albedo.jpg, x_4K_Bump.png, x_4K_Displacement.jpg, x_4K_Gloss.jpg, x_4K_Roughness.jpg, "
               "x_4K_Specular.jpg, Thumbs/1k/x_1K_AO.jpg, previews/x_Normal.jpg"
            << "x: parallax.height=x_4K_Displacement.jpg:r surface.baseColor=x_4K_Albedo.jpg "
               "surface.roughness=x_4K_Roughness.jpg:r";
        QTest::newRow("Poliigon, a folder for each size")
            << "W/REGULAR/2K/W_COL_2K.jpg, W/REGULAR/2K/W_AO_2K.jpg, W/REGULAR/4K/W_COL_4K.jpg, W/W_Sphere.png"
            << "W: occlusion.map=W_AO_2K.jpg:r surface.baseColor=W_COL_4K.jpg";
        QTest::newRow("Unreal, four letters")
            << "T_Rock_BC.png, T_Rock_MRAOH.png"
            << "Rock: occlusion.map=T_Rock_MRAOH.png:b parallax.height=T_Rock_MRAOH.png:a "
               "surface.baseColor=T_Rock_BC.png surface.metallic=T_Rock_MRAOH.png:r "
               "surface.roughness=T_Rock_MRAOH.png:g";
        QTest::newRow("a studio's T_Owner_Part_Map, with parts that read like maps")
            << "T_Mei_Arm_D.png, T_Mei_Arm_ARM.png, T_Mei_Glove_R_D.png, T_Mei_Glove_R_M.png, T_Mei_Metal_R.png, "
               "T_Mei_Skirt_A_ORM.png, T_Mei_Skirt_A_D.png, T_Mei_Skirt_B_D.png"
            << "Mei_Arm: occlusion.map=T_Mei_Arm_ARM.png:r surface.baseColor=T_Mei_Arm_D.png "
               "surface.metallic=T_Mei_Arm_ARM.png:b surface.roughness=T_Mei_Arm_ARM.png:g; "
               "Mei_Glove_R: surface.baseColor=T_Mei_Glove_R_D.png surface.metallic=T_Mei_Glove_R_M.png:r; "
               "Mei_Metal: surface.roughness=T_Mei_Metal_R.png:r; "
               "Mei_Skirt_A: occlusion.map=T_Mei_Skirt_A_ORM.png:r surface.baseColor=T_Mei_Skirt_A_D.png "
               "surface.metallic=T_Mei_Skirt_A_ORM.png:b surface.roughness=T_Mei_Skirt_A_ORM.png:g; "
               "Mei_Skirt_B: surface.baseColor=T_Mei_Skirt_B_D.png";
        QTest::newRow("Unity, with opacity in the colour")
            << "u_AlbedoTransparency.png, u_MaskMap.png"
            << "u: alpha.opacity=u_AlbedoTransparency.png:a occlusion.map=u_MaskMap.png:g "
               "surface.baseColor=u_AlbedoTransparency.png surface.metallic=u_MaskMap.png:r "
               "surface.roughness=u_MaskMap.png:a(inverted)";
        QTest::newRow("Chinese throughout")
            << "旧 墙/红 砖_基础色.png, 旧 墙/红 砖_粗糙度.png"
            << "红 砖: surface.baseColor=红 砖_基础色.png surface.roughness=红 砖_粗糙度.png:r";
        QTest::newRow("sets at every depth, and one name twice")
            << "a_color.png, x/a_color.png, x/y/z/oak/textures/albedo.png"
            << "a: surface.baseColor=a_color.png; a-2: surface.baseColor=a_color.png; oak: "
               "surface.baseColor=albedo.png";
        QTest::newRow("bare maps in subfolders")
            << "oak/albedo.png, oak/thumbs/albedo.png, ash/albedo.jpg, ash/albedo.png, ash/._albedo.png"
            << "ash: surface.baseColor=albedo.png; oak: surface.baseColor=albedo.png";
    }

private Q_SLOTS:
    void namesAreUnderstood_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Poly Haven")
            << "a_diff_2k.jpg, a_nor_gl_2k.png, a_nor_dx_2k.png, a_rough_2k.jpg, a_arm_2k.jpg, a_spec_2k.jpg, "
               "a_disp_2k.png"
            << "a: normal.map=a_nor_gl_2k.png occlusion.map=a_arm_2k.jpg:r parallax.height=a_disp_2k.png:r "
               "surface.baseColor=a_diff_2k.jpg "
               "surface.metallic=a_arm_2k.jpg:b surface.roughness=a_rough_2k.jpg:r";
        QTest::newRow("ambientCG")
            << "Metal9.png, Metal9_2K-JPG_Color.jpg, Metal9_2K-JPG_NormalDX.jpg, Metal9_2K-JPG_AmbientOcclusion.jpg"
            << "Metal9: normal.map=Metal9_2K-JPG_NormalDX.jpg(flipped) "
               "occlusion.map=Metal9_2K-JPG_AmbientOcclusion.jpg:r surface.baseColor=Metal9_2K-JPG_Color.jpg";
        QTest::newRow("Substance Painter")
            << "m_a_Base_Color.png, m_a_OcclusionRoughnessMetallic.png, m_b_MetallicSmoothness.png, m_b_Emissive.png"
            << "m_a: occlusion.map=m_a_OcclusionRoughnessMetallic.png:r surface.baseColor=m_a_Base_Color.png "
               "surface.metallic=m_a_OcclusionRoughnessMetallic.png:b "
               "surface.roughness=m_a_OcclusionRoughnessMetallic.png:g; "
               "m_b: emissive.color=m_b_Emissive.png surface.metallic=m_b_MetallicSmoothness.png:r "
               "surface.roughness=m_b_MetallicSmoothness.png:a(inverted)";
        QTest::newRow("Megascans")
            << "x_4K_Albedo.jpg, x_4K_Normal_LOD0.jpg, x_4K_Normal_LOD1.jpg, x_4K_Cavity.jpg, x_4K_ORDp.jpg, "
               "x_4K_Opacity.jpg, x_Preview.png"
            << "x: alpha.opacity=x_4K_Opacity.jpg:r normal.map=x_4K_Normal_LOD0.jpg occlusion.map=x_4K_ORDp.jpg:r "
               "parallax.height=x_4K_ORDp.jpg:b specular.strength=x_4K_Cavity.jpg:r surface.baseColor=x_4K_Albedo.jpg "
               "surface.roughness=x_4K_ORDp.jpg:g";
        QTest::newRow("sheen")
            << "velvet_Color.png, velvet_Sheen_Color.png, velvet_SheenRoughness.png, velvet_SheenOpacity.png"
            << "velvet: sheen.color=velvet_Sheen_Color.png sheen.roughness=velvet_SheenRoughness.png:r "
               "surface.baseColor=velvet_Color.png";
        QTest::newRow("Poliigon, spec-gloss")
            << "W_COL_VAR1_3K.jpg, W_NRM_3K.png, W_NRM16_3K.png, W_GLOSS_3K.jpg, W_REFL_3K.jpg, W_DISP16_3K.png"
            << "W: normal.map=W_NRM16_3K.png parallax.height=W_DISP16_3K.png:r surface.diffuse=W_COL_VAR1_3K.jpg "
               "surface.glossiness=W_GLOSS_3K.jpg:r "
               "surface.specular=W_REFL_3K.jpg";
        QTest::newRow("Poliigon, both workflows")
            << "W_COL_2K_METALNESS.jpg, W_METALNESS_2K_METALNESS.jpg, W_COL_2K_SPECULAR.png, W_REFL_2K_SPECULAR.jpg"
            << "W: surface.baseColor=W_COL_2K_METALNESS.jpg surface.metallic=W_METALNESS_2K_METALNESS.jpg:r";
        QTest::newRow("Unreal") << "T_Rock_D.png, T_Rock_N.png, T_Rock_RMA.png"
                                << "Rock: normal.map=T_Rock_N.png(flipped) occlusion.map=T_Rock_RMA.png:b "
                                   "surface.baseColor=T_Rock_D.png surface.metallic=T_Rock_RMA.png:g "
                                   "surface.roughness=T_Rock_RMA.png:r";
        QTest::newRow("Unity, with a separate gloss")
            << "u_MaskMap.png, u_gloss.png"
            << "u: occlusion.map=u_MaskMap.png:g surface.metallic=u_MaskMap.png:r "
               "surface.roughness=u_gloss.png:r(inverted)";
        QTest::newRow("no alpha, no smoothness")
            << "u_MaskMap.jpg" << "u: occlusion.map=u_MaskMap.jpg:g surface.metallic=u_MaskMap.jpg:r";
        QTest::newRow("case and separators")
            << "Old Wall-ALBEDO.PNG, old_wall.roughness.png, OldWallAO.png"
            << "Old Wall: occlusion.map=OldWallAO.png:r surface.baseColor=Old Wall-ALBEDO.PNG "
               "surface.roughness=old_wall.roughness.png:r";
        QTest::newRow("a set named after a map")
            << "RustyMetal.png, rusty_metal_diff.png, rusty_metal_rough.png"
            << "rusty_metal: surface.baseColor=rusty_metal_diff.png surface.roughness=rusty_metal_rough.png:r";
        QTest::newRow("a set that ends in half a map's name")
            << "lamp_base_color.png, lamp_base_ao.png"
            << "lamp_base: occlusion.map=lamp_base_ao.png:r surface.baseColor=lamp_base_color.png";
        QTest::newRow("a bare colour") << "砖.png, 砖_ao.png"
                                       << "砖: occlusion.map=砖_ao.png:r surface.baseColor=砖.png";
        addWholeDownloads();
    }

    void namesAreUnderstood() {
        QFETCH(QString, files);
        QFETCH(QString, expected);
        const Import import = importNamed(files);
        QCOMPARE(summaryOf(import), expected);
        verifyFitsSchema(import);
    }

    void whatIsLeftOutIsNoted() {
        const Import import = importNamed("a.png, a_color.png, a_color.jpg, a_curvature.png, a_spec.png, notes.png");
        QCOMPARE(inputOf<Constant>(import.materials.at(0).material, "surface", "metallic"), Constant(0));
        QCOMPARE(import.notes.size(), 5);
        QVERIFY(!hasErrors(import.notes));
        for (const char* note :
             {"a.png: left out: it names no map", "a_color.jpg: left out: another file",
              "a_curvature.png: left out: import has no role", "a_spec.png: left out: the metal-rough",
              "notes.png: left out: its name does not say"}) {
            VERIFY_CONTAINS(notesOf(import), note);
        }
    }

    void aHeightMapWaitsOnAParallaxThatIsOff() {
        const Import import = importNamed("a_height.png");
        QCOMPARE(summaryOf(import), "a: parallax.height=a_height.png:r");
        const Material& imported = import.materials.at(0).material;
        QVERIFY(!imported.features.at("parallax").enabled);
        QVERIFY(import.notes.empty());
    }

    void glossWithSpecularIsTheSpecGlossWorkflow() {
        const Import import = importNamed("a_diffuse.png, a_specular.png, a_gloss.png");
        QCOMPARE(inputOf<Choice>(import.materials.at(0).material, "surface", "workflow").option, "spec-gloss");
    }

    void pixelsTellWhichWayGreenPoints() {
        const Scratch scratch;
        for (unsigned seed = 0; seed < 24; ++seed) {
            const bool greenDown = seed % 2 == 0;
            const Path file = scratch.write(seed % 4 < 2 ? "a_Normal.png" : "T_a_N.png", wavyNormals(seed, greenDown));
            const Import import = importSource(file);
            QCOMPARE(inputOf<TextureInput>(import.materials.at(0).material, "normal", "map").flipGreen, greenDown);
            VERIFY_CONTAINS(notesOf(import), "judging by its pixels");
        }
        const Import named = importSource(scratch.write("a_NormalGL.png", wavyNormals(0, true)));
        QCOMPARE(summaryOf(named), "a: normal.map=a_NormalGL.png");
    }

    void looseFilesAreImported() {
        const Scratch scratch;
        const Path photo = scratch.write("photo.png", solid(qRgb(1, 2, 3)));
        QCOMPARE(summaryOf(importSource(photo)), "photo: surface.baseColor=photo.png");
        const Import import = importTextureFiles(std::vector{scratch.write("a_ao.png", solid(0)), photo,
                                                             scratch.write("a_color.png", "not an image"),
                                                             scratch.write("read me.txt", "")});
        QCOMPARE(summaryOf(import), "a: occlusion.map=a_ao.png:r");
        QCOMPARE(import.notes.size(), 3);
    }

    void aSourceWithNoSetIsAnError() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorFrom([&] { importSource(scratch.folder()); }), "材质: no texture set was found");
        VERIFY_CONTAINS(errorFrom([] { importNamed("a_curvature.png"); }), "no role for this kind of map");
        VERIFY_CONTAINS(errorFrom([&] { importSource(scratch / "gone"); }), "gone: cannot be read");
        VERIFY_CONTAINS(errorFrom([&] { surveyTextureSets(std::array{scratch / "gone"}); }), "gone: cannot be read");
        VERIFY_CONTAINS(errorFrom([&] { importSource(scratch.write("a.txt", "")); }), "a.txt: is neither");
    }

    void realSetsComeOutRight() {
        REQUIRE_CORPUS();
        QCOMPARE(summaryOf(importSource(corpus("texture-sets"))),
                 "Fabric_001: normal.map=Fabric_001_NORM.jpg occlusion.map=Fabric_001_OCC.jpg:r "
                 "parallax.height=Fabric_001_DISP.png:r "
                 "surface.baseColor=Fabric_001_COLOR.jpg surface.roughness=Fabric_001_ROUGH.jpg:r; "
                 "Metal025: normal.map=Metal025_1K-JPG_NormalGL.jpg "
                 "parallax.height=Metal025_1K-JPG_Displacement.jpg:r surface.baseColor=Metal025_1K-JPG_Color.jpg "
                 "surface.metallic=Metal025_1K-JPG_Metalness.jpg:r surface.roughness=Metal025_1K-JPG_Roughness.jpg:r; "
                 "Water_1_M: normal.map=Water_1_M_Normal.jpg; "
                 "Water_2_M: normal.map=Water_2_M_Normal.jpg; "
                 "metal_plate: normal.map=metal_plate_nor_gl_1k.jpg parallax.height=metal_plate_disp_1k.png:r "
                 "surface.baseColor=metal_plate_diff_1k.jpg "
                 "surface.metallic=metal_plate_metal_1k.jpg:r surface.roughness=metal_plate_rough_1k.jpg:r; "
                 "red_bricks_04: normal.map=red_bricks_04_nor_gl_2k.jpg occlusion.map=red_bricks_04_arm_2k.jpg:r "
                 "parallax.height=red_bricks_04_disp_2k.jpg:r "
                 "surface.baseColor=red_bricks_04_diff_2k.jpg surface.metallic=red_bricks_04_arm_2k.jpg:b "
                 "surface.roughness=red_bricks_04_rough_2k.jpg:r");
    }

    void realNormalMapsTellTheirHandedness() {
        REQUIRE_CORPUS();
        const auto evidenceOf = [](const std::string& name) {
            const double evidence = greenDownEvidence(loadImage(corpus("texture-sets/" + name))).correlation;
            qInfo("%s: %.2f", name.c_str(), evidence);
            return evidence;
        };
        QVERIFY(evidenceOf("Metal025_1K-JPG/Metal025_1K-JPG_NormalDX.jpg") > 0.4);
        QVERIFY(evidenceOf("Metal025_1K-JPG/Metal025_1K-JPG_NormalGL.jpg") < -0.4);
        QVERIFY(evidenceOf("metal_plate_1k/metal_plate_nor_gl_1k.jpg") < -0.4);
        QVERIFY(evidenceOf("red_bricks_04_2k/red_bricks_04_nor_gl_2k.jpg") < -0.4);
        VERIFY_NEAR(evidenceOf("Fabric_001/Fabric_001_NORM.jpg"), 0, 0.2);
    }
};

QTEST_GUILESS_MAIN(TextureSetsTest)
#include "texture_sets_test.moc"
