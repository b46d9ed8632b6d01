// What the graph does to a selection, in the real window: delete, copy, frame, lay out, group and bake.
#include "core/material/validation.h"
#include "tests/gui/graph_rig.h"

#include <QClipboard>

using namespace nacre;
using namespace nacre::test;

class GraphCommandsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void deletingAParentsNodeAsksAndTakesItFromTheInstancesInOneStep() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(wiredSurface, twoNodes));
        const Path changes = scratch.write("b.nmat", R"({"parent": "a.nmat", "nodes": {"n": {"scale": 3}}})");
        const Path wired =
            scratch.write("c.nmat", R"({"parent": "b.nmat", "features": {"surface": {"metallic": {"node": "n"}}}})");
        const Path owns = scratch.write("d.nmat", R"({"parent": "a.nmat", "nodes": {"n": {"type": "worley"}}})");
        GraphRig editor(scratch.folder());
        const Project& project = editor.document.project();
        editor.click(editor.canvas, editor.header(node("n")));
        editor.answerNextBox(QMessageBox::Cancel);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.document.modifiedFiles().empty());

        editor.click(editor.canvas, editor.header(node("n")));
        editor.answerNextBox(QMessageBox::Yes);
        editor.press(Qt::Key_Delete);
        QVERIFY(!project.resolved(changes).nodes.contains("n"));
        QVERIFY(project.own(wired).find({surface, "metallic"}) == nullptr);
        QCOMPARE(project.resolved(owns).nodes.at("n").type, "worley");
        QCOMPARE(describeAll(validateProject(project)), "");
        editor.undo();
        QVERIFY(editor.document.modifiedFiles().empty());
    }

    void aBoxOfNodesIsDuplicatedAndPastedIntoAnotherMaterial() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(wiredSurface, twoNodes));
        const Path second = scratch.write("b.nmat", "{}");
        GraphRig editor(scratch.folder());
        editor.click(editor.canvas, editor.header(node("m")));
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.sourceOf({node("m-2"), "amount"}), "n");
        QCOMPARE(editor.document.project().members.size(), 2U);
        editor.undo();

        editor.selectInBox({node("n"), node("m")});
        QCOMPARE(editor.view.graph().selection().blocks.size(), 2U);
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(editor.material().nodes.empty());
        editor.document.setCurrent(second);
        editor.click(editor.canvas, QPoint(100, 100));
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "n");
        QCOMPARE(editor.item(node("m")).pos() - editor.item(node("n")).pos(), QPointF(240, 0));

        QGuiApplication::clipboard()->setText("a shopping list");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.status(), "The clipboard holds no nodes");
    }

    void aFrameIsTitledCarriesItsBoxesAndIsResized() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(wiredSurface, twoNodes)));
        const Material before = editor.material();
        editor.selectInBox({node("n"), node("m")});
        editor.press(Qt::Key_C);
        editor.answerPopup("Wear <b>");
        QCOMPARE(editor.material().frames.at("frame").text, "Wear <b>");

        const FrameItem& frame = *editor.view.graph().frameOf("frame");
        const QPoint heading = editor.view.mapFromScene(frame.heading().center());
        editor.drag(editor.canvas, heading, heading + QPoint(0, 48));
        QVERIFY(editor.material().nodes.at("m").position == glm::dvec2(-400, 48));
        const glm::dvec2 size = editor.material().frames.at("frame").size;
        const QPoint grip = editor.view.mapFromScene(frame.grip().center());
        editor.drag(editor.canvas, grip, grip + QPoint(24, 40));
        QVERIFY(editor.material().frames.at("frame").size == size + glm::dvec2(24, 40));
        for (int step = 0; step < 4; ++step) {
            editor.undo();
        }
        QVERIFY(editor.material() == before);
    }

    void boxesAreAlignedAndLaidOutWithoutOverlap() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(wiredSurface, R"("n": {"type": "noise", "position": [-300, 90]},
            "t": {"type": "tiles", "position": [-330, 60]}, "m": {"type": "mix", "a": {"node": "t"}, "amount": {"node": "n"}, "position": [-560, 0]})")));
        editor.selectInBox({node("n"), node("m"), node("t")});
        editor.press(Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(editor.item(node("n")).y(), 0);
        QCOMPARE(editor.item(node("t")).y(), 0);
        QVERIFY(!editor.item(node("n")).box().intersects(editor.item(node("t")).box()));
        editor.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(editor.item(node("n")).x(), -560);
        std::set<QKeySequence> keys;
        for (const QAction* action : editor.view.actions()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(keys.insert(key).second, qPrintable(action->text()));
            }
        }

        editor.click(editor.canvas, editor.empty());
        editor.press(Qt::Key_L);
        QCOMPARE(editor.view.graph().wires().wires().size(), 3U);
        for (const DrawnWire& wire : editor.view.graph().wires().wires()) {
            QVERIFY(wire.path.points.front().x() < wire.path.points.back().x());
        }
        QVERIFY(editor.item(node("t")).box().bottom() < editor.item(node("n")).box().top());
    }

    void aLayoutKeepsFramesToThemselvesAndWiresOutFromBehindBoxes() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", R"({"features": {"normal": {"map": {"node": "n", "output": "normal"}},
            "surface": {"baseColor": {"node": "g"}, "roughness": {"node": "c"}, "metallic": {"node": "m"}}},
            "nodes": {"n": {"type": "noise"}, "r": {"type": "reroute", "value": {"node": "n"}}, "g": {"type": "gradient", "value": {"node": "r"}},
                "c": {"type": "curve", "value": {"node": "n"}}, "p": {"type": "parameter", "position": [-600, 900]},
                "m": {"type": "mix", "amount": {"node": "p"}, "position": [-300, 900]}},
            "frames": {"f": {"text": "Metal", "position": [-650, 840], "size": [600, 300]}}})"));
        editor.press(Qt::Key_L);
        const GraphScene& scene = editor.view.graph();
        QCOMPARE(scene.blocks().size(), 8U);
        QCOMPARE(scene.wires().wires().size(), 8U);
        for (const BlockItem* item : scene.blocks()) {
            const bool belongs = item->block() == node("p") || item->block() == node("m");
            QCOMPARE(scene.frameOf("f")->box().intersects(item->box()), belongs);
            QCOMPARE(std::ranges::count_if(
                         scene.blocks(), [&](const BlockItem* other) { return other->box().intersects(item->box()); }),
                     1);
            for (const DrawnWire& wire : scene.wires().wires()) {
                for (int step = 0; step <= 200 && !item->isDot(); ++step) {
                    QVERIFY(!item->box().adjusted(4, 0, -4, 0).contains(wire.path.pointAt(step / 200.0)));
                }
            }
        }
    }

    void nodesAreSavedAsOneUsedElsewhereAndExpanded() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(wiredSurface, twoNodes));
        const Path second = scratch.write("b.nmat", "{}");
        GraphRig editor(scratch.folder());
        const QImage picture = editor.picture();
        editor.selectInBox({node("n"), node("m")});
        editor.onNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Worn patches");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(editor.material().nodes.size(), 1U);
        QCOMPARE(editor.sourceOf(roughness), "wornPatches");
        QVERIFY(psnr(editor.picture(), picture) > samePictureDecibels);

        editor.document.setCurrent(second);
        editor.settle();
        editor.drag(editor.canvas, editor.port(surface, "roughness", false),
                    editor.port(surface, "roughness", false) - QPoint(90, 0));
        editor.answerPopup("worn");
        QVERIFY(psnr(editor.picture(), picture) > samePictureDecibels);
        editor.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "n");
        QVERIFY(psnr(editor.picture(), picture) > samePictureDecibels);
        QVERIFY(!editor.boxesOverlap());
        editor.document.undoGroup().undo();
        QCOMPARE(editor.material().nodes.size(), 1U);
    }

    void aBakeTakesItsNodesPlaceAndReplacesNoFile() {
        const Scratch scratch;
        const Path taken = scratch.write("textures/a-mix-value.png", "mine");
        GraphRig editor(scratch.write("a.nmat", nmat(wiredSurface, twoNodes)));
        const QImage picture = editor.picture();
        editor.click(editor.canvas, editor.header(node("m")));
        editor.onNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.press(Qt::Key_B);
        QCOMPARE(editor.status(), "Baked a-mix-value-2.png");
        QCOMPARE(editor.sourceOf(roughness), "image");
        QCOMPARE(readText(taken), "mine");
        QVERIFY(!editor.boxesOverlap());
        QVERIFY(psnr(editor.picture(), picture) > 40);
    }
};

QTEST_MAIN(GraphCommandsTest)
#include "graph_commands_test.moc"
