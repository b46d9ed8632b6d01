#include "core/material/material_file.h"
#include "tests/importing/dialog_rig.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/graph/graph_view.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

InputAddress input(const std::string& feature, const std::string& id) {
    return {{DefinitionKind::Feature, feature}, id};
}

template <typename Value>
Value valueAt(const EditorRig& editor, const InputAddress& address) {
    const auto* value = std::get_if<Value>(editor.document.current().resolved.find(address));
    if (value == nullptr) {
        throw std::logic_error(placeOf(address) + " does not hold that kind of value");
    }
    return *value;
}

Path writeBrickSet(const Scratch& scratch) {
    const auto isMortar = [](int x, int y) {
        return y % 16 < 2 || (x + y / 16 * 16) % 32 < 2;
    };
    const auto write = [&](const char* map, QRgb brick, QRgb mortar) {
        scratch.write(fmt::format("downloads/wall/wall_{}_1k.png", map),
                      paint(128, 128, [&](int x, int y) { return isMortar(x, y) ? mortar : brick; }));
    };
    write("diff", qRgb(170, 70, 50), qRgb(200, 200, 190));
    write("nor_gl", qRgb(170, 170, 240), qRgb(128, 200, 230));
    write("arm", qRgb(255, 150, 0), qRgb(90, 240, 0));
    return scratch / "downloads/wall";
}

QPoint portOf(GraphView& view, const BlockId& block, const std::string& port, bool isOutput) {
    const BlockItem& item = *view.graph().itemOf(block);
    return view.mapFromScene(item.portPosition(*item.findPort(port, isOutput)));
}

/// The counts as they last showed a change. That fades, and on a slow machine it does before the window is at rest.
QString changeAfterClick(EditorRig& editor, QWidget& control) {
    QString changed;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (const QString counts = editor.counts(); counts.contains('+') || counts.contains("−")) {
            changed = counts;
        }
    });
    watch.start(5);
    editor.click(control);
    return changed;
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aTextureFolderIsDroppedEditedSavedReopenedAndExported_data() {
        QTest::addColumn<bool>("fromCorpus");
        QTest::newRow("generated") << false;
        QTest::newRow("red_bricks_04_2k") << true;
    }

    void aTextureFolderIsDroppedEditedSavedReopenedAndExported() {
        QFETCH(const bool, fromCorpus);
        if (fromCorpus) {
            REQUIRE_CORPUS();
        }
        const Scratch scratch;
        scratch.write("game/plain.nmat", "{}");
        QImage saved;
        Path file;
        {
            EditorRig editor(scratch / "game", smallPicture);
            VERIFY_CONTAINS(editor.counts(), "3 needed › 2 programs");
            editor.drop(editor.find<PictureArea>(),
                        {fromCorpus ? corpus("texture-sets/red_bricks_04_2k") : writeBrickSet(scratch)});
            DialogRig(editor).import();
            file = editor.document.current().file;
            QCOMPARE(editor.find<QListWidget>().count(), 2);
            QVERIFY(std::filesystem::exists(valueAt<TextureInput>(editor, input("normal", "map")).file));
            VERIFY_CONTAINS(editor.counts(), "6 needed");
            const QImage imported = editor.picture();

            auto& strength = editor.find<ScrubField>("features.normal.strength");
            editor.drag(strength, {20, 10}, {20 + strength.width() / 4, 10});
            VERIFY_NEAR(valueAt<Constant>(editor, input("normal", "strength")).value.x, 1.5, 0.02);
            QVERIFY(editor.picture() != imported);

            // A cut-out needs a depth program of its own; switching it off again gives that back.
            VERIFY_CONTAINS(changeAfterClick(editor, editor.find<ToggleSwitch>("features.alpha")), "+1");
            VERIFY_CONTAINS(changeAfterClick(editor, editor.find<ToggleSwitch>("features.alpha")), "−1");

            QVERIFY(editor.window.isWindowModified());
            editor.press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!editor.window.isWindowModified());
            saved = editor.picture();
        }
        EditorRig editor(scratch / "game", smallPicture);
        auto& library = editor.find<QListWidget>();
        editor.click(*library.viewport(), library.visualItemRect(library.item(1)).center());
        QCOMPARE(editor.document.current().file, file);
        QCOMPARE(editor.picture(), saved);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);

        editor.answerFileDialog();
        editor.click(*editor.window.findChild<QPushButton*>("primary"));
        const PackContents contents = orThrow(Pack::open(scratch / "game/game.npack")).contents();
        QCOMPARE(contents.materials.size(), 2U);
        VERIFY_CONTAINS(editor.counts(), QString("› %1 programs").arg(contents.programs));
    }

    void aSliderDragCompilesNothingAndUndoesAsOneStep() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"metallic": 1})")), smallPicture);
        const Preview& preview = editor.find<Viewport>().preview();
        const QImage before = editor.picture();
        const std::size_t compiled = preview.compiledStages();
        const std::uint64_t program = preview.scene()->materials.front().program.fragment.hash;

        editor.drag(editor.find<ScrubField>("features.surface.roughness"), {100, 10}, {30, 10});
        QVERIFY(psnr(editor.picture(), before) < samePictureDecibels);
        QCOMPARE(preview.compiledStages(), compiled);
        QCOMPARE(preview.scene()->materials.front().program.fragment.hash, program);
        editor.undo();
        QCOMPARE(editor.picture(), before);
        QVERIFY(!editor.window.isWindowModified());

        editor.click(editor.find<ToggleSwitch>("features.emissive"));
        QVERIFY(preview.compiledStages() > compiled);
    }

    void numbersColoursAndChoicesAreEdited() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        editor.enter(editor.find<ScrubField>("features.surface.roughness"), "7");
        QCOMPARE(valueAt<Constant>(editor, input("surface", "roughness")), Constant(1));

        for (const bool accept : {false, true}) {
            editor.click(editor.find<ColorSwatch>("features.surface.baseColor"));
            QWidget& picker = *QApplication::activePopupWidget();
            picker.findChild<QLineEdit*>()->selectAll();
            QTest::keyClicks(picker.findChild<QLineEdit*>(), "#c86432");
            QTest::keyClick(&picker, accept ? Qt::Key_Return : Qt::Key_Escape);
            editor.settle();
            QCOMPARE(toQString(formatMaterial(editor.document.current().own, "a.nmat")).contains("#c86432"), accept);
        }

        auto& workflow = editor.find<SegmentedControl>("features.surface.workflow");
        editor.click(workflow, QPoint(workflow.width() * 3 / 4, 10));
        QVERIFY(editor.window.findChild<QWidget*>("features.surface.glossiness")->isVisible());
        QVERIFY(!editor.window.findChild<QWidget*>("features.surface.roughness")->isVisible());
    }

    void theViewportDrawsWhatTheRuntimeDraws() {
        const Scratch scratch;
        writeBrickSet(scratch);
        const std::string map = R"({"texture": "downloads/wall/wall_arm_1k.png", "wrap": "mirror"})";
        scratch.write("a.nmat",
                      nmat(R"("surface": {"doubleSided": true}, "alpha": {"mode": "blend", "opacity": 0.5})"));
        scratch.write("b.nmat", nmat(R"("uv": {"tiling": 2}, "alpha": {"opacity": )" + map + "}"));
        scratch.write("c.nmat", nmat(R"("surface": {"baseColor": )" + map + "}"));
        EditorRig editor(scratch.folder(), smallPicture);
        // Twice round, so that what was dropped from the engine comes back.
        for (const char* name : {"a", "b", "c", "a", "c", "b"}) {
            editor.document.setCurrent(scratch / (std::string(name) + ".nmat"));
            editor.settle();
            QVERIFY2(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels, name);
        }
    }

    /// At the whole size, where a machine with no GPU draws drafts during a drag.
    void theMouseOrbitsPansZoomsAndTurnsTheLight() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"metallic": 1, "roughness": 0.2})")));
        auto& area = editor.find<PictureArea>();
        const auto& viewport = editor.find<Viewport>();
        const QImage start = editor.picture();
        const auto target = [&] {
            return viewport.view().target.value_or(glm::vec3());
        };
        const auto offset = [&] {
            return viewport.view().eye.value_or(glm::vec3()) - target();
        };
        const glm::vec3 firstTarget = target();
        const glm::vec3 firstOffset = offset();

        editor.drag(area, {100, 100}, {200, 100});
        QVERIFY(offset().x < firstOffset.x - 0.5F);
        VERIFY_NEAR(glm::length(offset()), glm::length(firstOffset), 1e-4);
        editor.drag(area, {100, 100}, {100, 160}, Qt::MiddleButton);
        QVERIFY(target().y > firstTarget.y + 0.1F);
        editor.turnWheel(area, 2);
        QVERIFY(glm::length(offset()) < 0.9F * glm::length(firstOffset));
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        editor.press(Qt::Key_F);
        QCOMPARE(editor.picture(), start);
        editor.drag(area, {100, 100}, {260, 100}, Qt::RightButton);
        QCOMPARE(offset(), firstOffset);
        QVERIFY(psnr(editor.picture(), start) < 30);
    }

    void droppedFilesGoWhereTheyBelong() {
        const Scratch scratch;
        const Path set = writeBrickSet(scratch);
        EditorRig editor(scratch.write("game/a.nmat", nmat(R"("surface": {"metallic": 0.25})")), smallPicture);
        auto& area = editor.find<PictureArea>();

        editor.drop(area, {set / "wall_nor_gl_1k.png"});
        QCOMPARE(valueAt<TextureInput>(editor, input("normal", "map")).file, set / "wall_nor_gl_1k.png");
        QCOMPARE(valueAt<Constant>(editor, input("surface", "metallic")), Constant(0.25));
        editor.drop(*editor.window.findChild<QWidget*>("features.surface.roughness"), {set / "wall_arm_1k.png"});
        QCOMPARE(valueAt<TextureInput>(editor, input("surface", "roughness")).channel, Channel::Green);

        editor.drop(editor.find<GraphView>(), {scratch.write("tri.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n")});
        QCOMPARE(editor.find<Viewport>().preview().scene()->mesh->name, "tri");
        QCOMPARE(editor.document.project().members.size(), 1U);

        // Radiance texels of (1, 0.125, 0.125).
        std::string panorama = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n";
        for (int texel = 0; texel < 8; ++texel) {
            panorama += "\x80\x10\x10\x81";
        }
        editor.drop(area, {scratch.write("red.hdr", panorama)});
        const QColor corner = editor.picture().pixelColor(2, 2);
        QVERIFY(corner.red() > 2 * corner.green());

        editor.drop(area, {scratch.write("cut.hdr", "#?RADIANCE\n")});
        VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(*QApplication::activeModalWidget()).text(), "cut.hdr");
        QCOMPARE(editor.find<Viewport>().preview().scene()->environment.name, "red");

        // An edit asks for a second scene with that file before the first has failed.
        QApplication::activeModalWidget()->close();
        std::set<std::string> shown;
        const QObject listener;
        connect(&editor.find<Viewport>().preview(), &Preview::sceneBuilt, &listener,
                [&](const SceneRequest& request) { shown.insert(request.environment); });
        editor.find<Viewport>().chooseEnvironment(toUtf8(scratch / "cut.hdr"));
        editor.document.edit({}, [](MaterialEditor& material) { material.setEnabled("clearcoat", true); });
        editor.settle();
        QCOMPARE(shown, std::set{toUtf8(scratch / "red.hdr")});
    }

    void aModelBringsItsMaterials() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        EditorRig editor(scratch.folder(), smallPicture);
        editor.drop(editor.find<PictureArea>(), {corpus("models/AlphaBlendModeTest/AlphaBlendModeTest.gltf")});
        QCOMPARE(editor.document.project().members.size(), 6U);
        QCOMPARE(editor.find<Viewport>().preview().scene()->materials.size(), 6U);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
    }

    void theGraphEditsTheSameMaterialAsThePanel() {
        const Scratch scratch;
        EditorRig editor(
            scratch.write("a.nmat", nmat(R"("emissive": {})",
                                         R"("n": {"type": "noise"}, "m": {"type": "mix", "amount": {"node": "n"}})")),
            smallPicture);
        auto& graph = editor.find<GraphView>();
        QWidget& canvas = *graph.viewport();
        const BlockId surface{DefinitionKind::Feature, "surface"};
        const BlockId noise{DefinitionKind::Node, "n"};
        const BlockId mix{DefinitionKind::Node, "m"};

        editor.drag(canvas, portOf(graph, mix, "value", true), portOf(graph, surface, "roughness", false));
        QCOMPARE(valueAt<Wire>(editor, input("surface", "roughness")).node, "m");
        QCOMPARE(editor.find<QPushButton>("features.surface.roughness").text(), "Mix");
        editor.drag(canvas, portOf(graph, surface, "roughness", false), portOf(graph, surface, "metallic", false));
        QCOMPARE(valueAt<Wire>(editor, input("surface", "metallic")).node, "m");
        QCOMPARE(editor.document.current().own.find(input("surface", "roughness")), nullptr);

        const Material beforeCycle = editor.document.current().own;
        editor.drag(canvas, portOf(graph, mix, "value", true), portOf(graph, noise, "bump", false));
        QVERIFY(editor.document.current().own == beforeCycle);

        const BlockItem& emissive = *graph.graph().itemOf({DefinitionKind::Feature, "emissive"});
        editor.click(canvas, graph.mapFromScene(emissive.switchArea().value_or(QRectF()).center()));
        QVERIFY(!editor.find<ToggleSwitch>("features.emissive").isChecked());

        const QPointF place = graph.graph().itemOf(noise)->pos();
        const QPoint header = graph.mapFromScene(place + QPointF(60, 10));
        editor.drag(canvas, header, header - QPoint(40, 0));
        QVERIFY(editor.document.current().own.nodes.at("n").position.value_or(glm::dvec2(1e9)).x < place.x() - 30);
        QVERIFY(editor.find<ScrubField>("nodes.n.scale").isVisible());
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.document.current().own.nodes.contains("n"));
        QCOMPARE(editor.document.current().own.find({mix, "amount"}), nullptr);
    }

    void whatIsBrokenShowsAPlaceholderAndAProblem() {
        const Scratch scratch;
        writeDefinition(scratch, "features/broken", R"({"steps": [{"hook": "surface", "call": "breakIt"}]})",
                        "\nnonsense");
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "gone.png"}})"));
        const Path second = scratch.write("b.nmat", nmat(R"("broken": {})"));
        EditorRig editor(scratch.folder(), smallPicture);
        const auto showsMagenta = [&] {
            const QImage picture = editor.picture();
            int magenta = 0;
            for (int x = 0; x < picture.width(); ++x) {
                const QColor color = picture.pixelColor(x, picture.height() * 3 / 5);
                magenta += std::min(color.red(), color.blue()) > color.green() + 80 ? 1 : 0;
            }
            return magenta > 20;
        };
        QVERIFY(showsMagenta());
        QCOMPARE(editor.find<ProblemsPanel>().problems().size(), 1U);
        VERIFY_CONTAINS(describeAll(editor.find<ProblemsPanel>().problems()), "gone.png: cannot be read");

        editor.document.setCurrent(second);
        editor.settle();
        QVERIFY(showsMagenta());
        VERIFY_CONTAINS(describeAll(editor.find<ProblemsPanel>().problems()), "shaders/features/broken.glsl:2");

        editor.answerFileDialog();
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor.find<ProblemsPanel>().visibleRegion().boundingRect().isValid());
        QVERIFY(QDir(scratch.folder()).entryList({"*.npack"}).empty());
    }

    void noWorkIsLostWithoutAsking() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", "{}");
        EditorRig editor(file, smallPicture);
        editor.click(editor.find<ToggleSwitch>("features.emissive"));
        editor.answerNextBox(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());

        const std::string theirs = nmat(R"("uv": {})");
        scratch.write("a.nmat", theirs);
        editor.answerNextBox(QMessageBox::Cancel);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readText(file), theirs);
        editor.answerNextBox(QMessageBox::Yes);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadMaterial(file).features.contains("emissive"));
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
