// The graph's wires, boxes and view, in the real window.
#include "core/material/material_file.h"
#include "tests/gui/graph_rig.h"
#include "widgets/graph/minimap.h"

#include <QRegularExpression>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::string_view sevenFeatures = R"("surface": {"roughness": {"node": "m"}}, "uv": {}, "parallax": {},
    "normal": {"map": {"node": "m", "output": "normal"}}, "wetness": {}, "glitter": {}, "sheen": {})";

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theSearchAddsNodesAloneAndAtTheEndsOfWires() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", "{}"));
        editor.drag(editor.canvas, editor.port(surface, "roughness", false),
                    editor.port(surface, "roughness", false) - QPoint(90, 0));
        editor.answerPopup("voronoi");
        QCOMPARE(editor.sourceOf(roughness), "worley");
        QVERIFY(editor.item(node("worley")).box().right() < editor.item(surface).box().left());

        editor.drag(editor.canvas, editor.port(node("worley"), "random", true), editor.empty());
        editor.answerPopup("gradient");
        QVERIFY(*editor.material().find({node("gradient"), "value"}) == Input(Wire{"worley", "random"}));

        editor.click(editor.canvas, QPoint(120, 60));
        editor.press(Qt::Key_Tab);
        editor.answerPopup("overlay");
        QVERIFY(std::ranges::count(editor.material().nodes.at("blend").inputs, Input(Choice{"overlay"}),
                                   &Inputs::value_type::second) == 1);
        QVERIFY((editor.view.mapFromScene(editor.item(node("blend")).pos()) - QPoint(120, 60)).manhattanLength() < 3);

        editor.doubleClick(QPoint(editor.canvas.width() - 80, 40));
        editor.answerPopup("glitter");
        QVERIFY(editor.material().features.at("glitter").enabled);

        editor.press(Qt::Key_Tab);
        editor.answerPopup("color levels");
        QVERIFY(editor.material().nodes.contains("levels"));
    }

    void aParameterThatIsDraggedOutOfAnInputChangesNothing() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(R"("surface": {"baseColor": [0.8, 0.1, 0.1]})")));
        const QImage before = editor.picture();
        const QPoint port = editor.port(surface, "baseColor", false);
        editor.drag(editor.canvas, port, port - QPoint(90, 0));
        editor.answerPopup("parameter");
        QCOMPARE(editor.sourceOf({surface, "baseColor"}), "parameter");
        QVERIFY(*editor.material().find({node("parameter"), "name"}) == Input(Text{"Base colour"}));
        QCOMPARE(editor.picture(), before);
    }

    void sevenFeaturesAreLegibleOnASmallScreen() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(sevenFeatures, R"("m": {"type": "noise"})")), smallPicture);
        editor.window.resize(1366, 768);
        auto& view = editor.find<GraphView>();
        editor.window.resizeDocks({editor.window.findChild<QDockWidget*>("graph")}, {246}, Qt::Vertical);
        editor.settle();
        QVERIFY(view.height() < 260);
        QVERIFY2(view.transform().m11() > BlockItem::leastDetailedZoom,
                 qPrintable(QString::number(view.transform().m11())));
        QCOMPARE(view.graph().blocks().size(), 8U);
        for (const BlockItem* item : view.graph().blocks()) {
            QVERIFY(view.rect().contains(view.mapFromScene(item->box()).boundingRect()));
            QCOMPARE(view.graph().blockAt(item->box().center()), item);
        }
    }

    void aFoldedFeatureTakesAWireAndUnfolds() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(sevenFeatures, R"("m": {"type": "noise"})")));
        const BlockId glitter{DefinitionKind::Feature, "glitter"};
        const auto shownRows = [&] {
            return std::ranges::count(editor.item(glitter).ports(), false, &BlockItem::Port::folded);
        };
        QCOMPARE(shownRows(), 0);
        editor.drag(editor.canvas, editor.port(node("m"), "value", true), editor.header(glitter));
        QMenu& menu = openMenu();
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions()[1]).center());
        QCOMPARE(editor.sourceOf({glitter, "size"}), "m");
        QCOMPARE(shownRows(), 1);

        const Material wired = editor.material();
        const QPointF place = editor.item(glitter).pos();
        editor.click(editor.canvas, editor.view.mapFromScene(place + QPointF(11, 12)));
        QCOMPARE(shownRows(), 5);
        QCOMPARE(editor.item(glitter).pos(), place);
        editor.click(editor.canvas, editor.header(glitter));
        editor.press(Qt::Key_H);
        QCOMPARE(shownRows(), 1);
        QVERIFY(editor.material() == wired);
    }

    void fromAfarABoxHasNoHiddenControlsAndADoubleClickZoomsIn() {
        const Scratch scratch;
        GraphRig editor(scratch.write(
            "a.nmat", nmat(wiredSurface, R"("m": {"type": "mix", "amount": 0, "position": [-1800, 0]})")));
        editor.press(Qt::Key_F);
        QVERIFY(editor.view.transform().m11() < BlockItem::leastDetailedZoom);
        const BlockItem& mix = editor.item(node("m"));
        const QPoint number =
            editor.view.mapFromScene(mix.portPosition(*mix.findPort("amount", false)) + QPoint(130, 0));
        editor.drag(editor.canvas, number, number + QPoint(60, 0));
        QVERIFY(*editor.material().find({node("m"), "amount"}) == Input(Constant(0)));
        editor.doubleClick(editor.header(node("m")));
        QCOMPARE(editor.view.transform().m11(), 1.0);
    }

    void wiresAreLaidAndRemovedByKeysAlone() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(R"("normal": {})", twoNodes)));
        editor.press(Qt::Key_Right);
        QVERIFY(editor.view.graph().selectedBlock() == surface);
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.view.accessibleDescription(), "Mix");
        editor.press(Qt::Key_W);
        QVERIFY(editor.chooseByKeys({"Lead Result To", "Surface", "Roughness"}));
        QCOMPARE(editor.sourceOf(roughness), "m");

        editor.press(Qt::Key_Left);
        editor.press(Qt::Key_W);
        QVERIFY2(!editor.chooseByKeys({"Feed Bump From", "Mix"}), "it would close a loop");
        QCOMPARE(editor.view.graph().wires().wires().size(), 2U);

        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_W);
        QVERIFY(editor.chooseByKeys({"Feed Amount From", "Remove Wire"}));
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "");
        editor.press(Qt::Key_W);
        QVERIFY(editor.chooseByKeys({"Feed Amount From", "New Node…"}));
        editor.answerPopup("voronoi");
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "worley");
    }

    void aRefusedWireSaysWhyAndChangesNothing() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(R"("normal": {})", twoNodes)));
        const Material before = editor.material();
        const QPoint result = editor.port(node("m"), "value", true);
        editor.drag(editor.canvas, result, editor.port(node("n"), "bump", false));
        QCOMPARE(editor.status(), "Noise would depend on its own result.");
        editor.drag(editor.canvas, result, editor.port({DefinitionKind::Feature, "normal"}, "map", false));
        VERIFY_CONTAINS(editor.status(), "Height to normal");
        editor.drag(editor.canvas, result, editor.port(node("n"), "value", true));
        VERIFY_CONTAINS(editor.status(), "Both ends are outputs");
        QVERIFY(editor.material() == before);
    }

    void aNodeIsInsertedMutedAndRerouted() {
        const Scratch scratch;
        GraphRig editor(scratch.write(
            "a.nmat",
            nmat(wiredSurface, fmt::format(R"({}, "i": {{"type": "invert", "position": [-200, 260]}})", twoNodes))));
        const QImage plain = editor.picture();
        editor.drag(editor.canvas, editor.header(node("i")), editor.middleOfWire(roughness) - QPoint(20, 30));
        QCOMPARE(editor.sourceOf(roughness), "i");
        QCOMPARE(editor.sourceOf({node("i"), "value"}), "m");
        QVERIFY(editor.picture() != plain);
        editor.press(Qt::Key_M);
        QVERIFY(editor.material().nodes.at("i").isMuted());
        QCOMPARE(editor.picture(), plain);

        editor.doubleClick(editor.middleOfWire({node("m"), "amount"}));
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "reroute");
        QCOMPARE(editor.picture(), plain);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.sourceOf({node("m"), "amount"}), "n");
    }

    void aNumberIsScrubbedOnItsNodeAndTheThumbnailsFollow() {
        const Scratch scratch;
        GraphRig editor(
            scratch.write("a.nmat", nmat(wiredSurface, R"("n": {"type": "mix", "a": 0.2, "b": 0.6, "amount": 0},
            "m": {"type": "multiply", "a": {"node": "n"}, "b": 0.5})")));
        const auto grey = [&](const std::string& id) {
            return editor.item(node(id)).picture().toImage().pixelColor(9, 9).redF();
        };
        VERIFY_NEAR(grey("n"), 0.2, 0.005);
        const QPoint field = editor.port(node("n"), "amount", false) + QPoint(130, 0);
        editor.drag(editor.canvas, field, field + QPoint(100, 0));
        QVERIFY(*editor.material().find({node("n"), "amount"}) == Input(Constant(0.5)));
        VERIFY_NEAR(grey("n"), 0.4, 0.005);
        VERIFY_NEAR(grey("m"), 0.2, 0.005);
        editor.undo();
        QVERIFY(!editor.document.isModified(editor.document.current().file));
    }

    void badgesAndCostsShowOnTheBoxes() {
        const Scratch scratch;
        GraphRig editor(scratch.write(
            "a.nmat",
            nmat(
                R"("emissive": {"switch": "static"}, "alpha": {"mode": "mask"})",
                R"("c": {"type": "custom", "code": {"text": "\nreturn oops;"}}, "m": {"type": "mix", "amount": "high"}, "n": {"type": "noise"})")));
        QCOMPARE(editor.item(node("c")).problems().size(), 1U);
        VERIFY_CONTAINS(editor.item(node("c")).toolTip(), "line 2");
        VERIFY_CONTAINS(editor.item(node("m")).toolTip(), "expected a number");
        QVERIFY(editor.item(node("n")).problems().empty());
        // A lone material swaps its programs for as many others.
        VERIFY_CONTAINS(editor.item({DefinitionKind::Feature, "alpha"}).footer(),
                        QRegularExpression("^Costs \\d+ instructions$"));

        editor.document.create("twin", Material(editor.material()));
        editor.settle();
        QCOMPARE(editor.item({DefinitionKind::Feature, "emissive"}).footer(), "Off: +1 program");
        editor.document.edit({}, [](MaterialEditor& edit) { edit.revertInput({node("c"), "code"}); });
        editor.settle();
        QVERIFY(editor.item(node("c")).problems().empty());
    }

    void theMinimapShowsWhileSomethingIsOutOfSightAndLooksThere() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat("", R"("far": {"type": "mix", "position": [-3000, 0]})")));
        auto& minimap = editor.find<Minimap>();
        const auto isInSight = [&](const BlockId& block) {
            return editor.canvas.rect().contains(editor.header(block));
        };
        QVERIFY(!minimap.isVisible());
        editor.click(editor.canvas, editor.header(surface));
        editor.press(Qt::Key_F);
        QVERIFY(minimap.isVisible() && !isInSight(node("far")));
        editor.click(minimap, QPoint(10, minimap.height() / 2));
        QVERIFY(isInSight(node("far")) && !isInSight(surface));
        editor.click(editor.canvas, editor.empty());
        editor.press(Qt::Key_F);
        QVERIFY(isInSight(node("far")) && isInSight(surface));
    }

    void escapeTakesADragBack() {
        const Scratch scratch;
        GraphRig editor(scratch.write("a.nmat", nmat(wiredSurface, twoNodes)));
        const Material before = editor.material();
        for (const QPoint from : {editor.header(node("n")), editor.port(surface, "roughness", false),
                                  editor.port(node("n"), "bump", false) + QPoint(130, 0)}) {
            const QPoint start = editor.canvas.mapTo(&editor.window, from);
            QTest::mousePress(editor.window.windowHandle(), Qt::LeftButton, {}, start);
            QTest::mouseMove(editor.window.windowHandle(), start + QPoint(40, 240));
            editor.press(Qt::Key_Escape);
            QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {}, start + QPoint(40, 240));
            QVERIFY(editor.material() == before);
            QCOMPARE(editor.item(node("n")).pos(), QPointF(-640, 0));
            QCOMPARE(editor.view.graph().wires().wires().size(), 2U);
        }
    }

    void randomGesturesUndoToTheSameFile() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", nmat(wiredSurface, twoNodes));
        const std::string original = formatMaterial(loadMaterial(file), file);
        GraphRig editor(file);
        QWindow* window = editor.window.windowHandle();
        std::mt19937 random(4);
        const auto somewhere = [&] {
            const BlockItem& item = *editor.view.graph().blocks()[pick(random, editor.view.graph().blocks().size())];
            const std::array places{item.pos() + QPointF(40, 6),
                                    item.portPosition(item.ports()[pick(random, item.ports().size())]),
                                    item.box().center() + QPointF(pick(random, 400) - 200, pick(random, 400) - 200)};
            const QPoint place = editor.view.mapFromScene(places[pick(random, places.size())]);
            return editor.canvas.mapTo(
                &editor.window, editor.canvas.rect().adjusted(50, 5, -5, -5).contains(place) ? place : editor.empty());
        };
        const std::array<QKeyCombination, 11> keys{Qt::Key_Tab,
                                                   Qt::Key_Tab,
                                                   Qt::Key_M,
                                                   Qt::Key_C,
                                                   Qt::Key_L,
                                                   Qt::Key_Delete,
                                                   Qt::CTRL | Qt::Key_D,
                                                   Qt::CTRL | Qt::Key_C,
                                                   Qt::CTRL | Qt::Key_V,
                                                   Qt::SHIFT | Qt::Key_A,
                                                   Qt::CTRL | Qt::Key_Z};
        for (int step = 0; step < 300; ++step) {
            if (pick(random, 2) == 0) {
                const QPoint to = somewhere();
                QTest::mousePress(window, Qt::LeftButton, {}, somewhere());
                QTest::mouseMove(window, to);
                QTest::mouseRelease(window, Qt::LeftButton, {}, to);
            } else {
                const QKeyCombination key = keys[pick(random, keys.size())];
                editor.view.setFocus();
                QTest::keyClick(window, key.key(), key.keyboardModifiers());
            }
            if (QWidget* popup = QApplication::activePopupWidget()) {
                QWidget* field = popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
                QTest::keyClick(field, static_cast<char>("acmnst"[pick(random, 6)]));
                QTest::keyClick(field, Qt::Key_Return);
            }
        }
        QUndoStack& history = *editor.document.undoGroup().activeStack();
        QVERIFY2(history.index() > 80, qPrintable(QString::number(history.index())));
        const std::string edited = formatMaterial(editor.material(), file);
        QVERIFY(parseMaterial(edited, file) == editor.material());
        const int last = history.index();
        history.setIndex(0);
        QCOMPARE(formatMaterial(editor.material(), file), original);
        history.setIndex(last);
        QCOMPARE(formatMaterial(editor.material(), file), edited);
    }
};

QTEST_MAIN(GraphTest)
#include "graph_test.moc"
