#include "core/document/document.h"
#include "core/flow/flow_file.h"
#include "core/flow/flow_settings.h"
#include "tests/flow/sample_maps.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

TextureInput textureOf(const Document& document) {
    return readFlowSettings(document.current().resolved, document.schema()).map.value_or(TextureInput{});
}

const FlowMap& mapOf(const Document& document) {
    const FlowMap* map = document.flowMapOf(document.current().file);
    return map != nullptr ? *map : throw std::logic_error("no flow map is open");
}

void finish(const Job& job) {
    job()();
}

/// Across the middle of the map, in several moves.
void comb(Document& document, float y) {
    Stroke stroke = flatStroke(mapOf(document), {});
    const Gesture gesture = newGesture();
    for (const float x : {0.3F, 0.4F, 0.5F, 0.7F}) {
        document.paintFlow(
            [&](FlowMap& map) { return stroke.moveTo(map, {{glm::vec2(x, y) * glm::vec2(map.size()), 0}}); }, gesture);
    }
}

void replaceFromOutside(const Path& file) {
    const auto written = std::filesystem::last_write_time(file);
    saveFlowMap(noisyMap({16, 16}), file);
    std::filesystem::last_write_time(file, written + std::chrono::hours(1));
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectsOwnFlowFeatureMayLackTheBuiltInInputs() {
        const Scratch scratch;
        writeDefinition(scratch, "features/flow", R"({"label": "Own flow"})");
        const Path file = scratch.write("a.nmat", nmat(R"("flow": {})"));
        const Project project = loadProject(scratch.folder());
        const FlowSettings settings = readFlowSettings(project.resolved(file), *project.schema);
        QVERIFY(settings.enabled && !settings.map);
        QCOMPARE(settings.periodSeconds, 1.0);
    }

    void aNewMapIsAtRestAndOverwritesNothing() {
        const Scratch scratch;
        scratch.write("water/river-flow.png", "precious");
        Document document;
        document.open(scratch.write("water/river.nmat", "{}"));
        finish(document.createFlowMap(FlowMap({64, 64})));
        QVERIFY(readFlowSettings(document.current().resolved, document.schema()).enabled);
        QVERIFY(textureOf(document).file == scratch / "water/river-flow-2.png");
        QVERIFY(readText(scratch / "water/river-flow.png") == "precious");
        QCOMPARE(QImage(toQString(textureOf(document).file)).pixel(63, 63), qRgb(128, 128, 0));
        document.undoGroup().undo();
        QVERIFY(document.flowMapOf(document.current().file) == nullptr);
        QVERIFY(document.modifiedFiles().empty());
    }

    void discardingTakesStrokesOffASharedMapUnlessAnotherMaterialHasSome() {
        const Scratch scratch;
        saveFlowMap(FlowMap({64, 64}), scratch / "flow.png");
        const std::string text = nmat(R"("flow": {"map": {"texture": "flow.png"}})");
        const std::array files{scratch.write("a.nmat", text), scratch.write("b.nmat", text)};
        Document document;
        document.open(scratch.folder());
        const auto paintIn = [&](const Path& file, float y) {
            document.setCurrent(file);
            finish(document.openFlowMap(textureOf(document)));
            comb(document, y);
            return mapOf(document);
        };
        const FlowMap saved = paintIn(files[0], 0.2F);
        document.save(files[0]);
        QVERIFY(paintIn(files[1], 0.5F) != saved);
        document.discardEdits(files[1]);
        QVERIFY(mapOf(document) == saved);
        QVERIFY(document.modifiedFiles().empty());

        paintIn(files[0], 0.5F);
        const FlowMap both = paintIn(files[1], 0.8F);
        document.discardEdits(files[1]);
        QVERIFY(mapOf(document) == both);
        QCOMPARE(document.modifiedFiles(), std::vector{files[0]});
    }

    void aStrokeIsOneStepAndIsSavedWithItsMaterial() {
        const Scratch scratch;
        const Path river = scratch.write("river.nmat", "{}");
        Document document;
        document.open(river);
        finish(document.createFlowMap(noisyMap({128, 128})));
        document.save(river);
        const Path png = textureOf(document).file;
        const FlowMap original = mapOf(document);
        comb(document, 0.5F);
        const FlowMap once = mapOf(document);
        comb(document, 0.52F);
        const FlowMap twice = mapOf(document);
        QVERIFY(once.rgba() != original.rgba() && twice.rgba() != once.rgba());
        QVERIFY(document.isModified(river) && loadFlowMap(png).rgba() == original.rgba());

        document.undoGroup().undo();
        QVERIFY(mapOf(document) == once);
        document.undoGroup().undo();
        QVERIFY(mapOf(document) == original && !document.isModified(river));
        document.undoGroup().redo();
        document.undoGroup().redo();
        QVERIFY(mapOf(document) == twice);

        document.save(river);
        QVERIFY(!document.isModified(river) && loadFlowMap(png).rgba() == twice.rgba());
        document.undoGroup().undo();
        QVERIFY(document.hasUnsavedPaint(river));
        document.save(river);
        QVERIFY(loadFlowMap(png).rgba() == once.rgba());
    }

    void anUndoStepHoldsOnlyTheStrokesTiles() {
        const Scratch scratch;
        Document document;
        document.open(scratch.write("river.nmat", "{}"));
        finish(document.createFlowMap(noisyMap({256, 256})));
        const FlowMap before = mapOf(document);
        const long holders = before.tile(0).use_count();
        comb(document, 0.5F);
        QVERIFY(mapOf(document) != before);
        QCOMPARE(before.tile(0).use_count(), holders);
    }

    void onlyAPlainPngInTheProjectIsPaintedInPlace_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isWide");
        QTest::addColumn<bool>("inPlace");
        QTest::newRow("PNG") << "maps/a.png" << false << true;
        QTest::newRow("16 bits") << "maps/a.png" << true << false;
        QTest::newRow("BMP") << "maps/a.bmp" << false << false;
        QTest::newRow("outside") << "../library/a.png" << false << false;
    }

    void onlyAPlainPngInTheProjectIsPaintedInPlace() {
        QFETCH(const QString, file);
        QFETCH(const bool, isWide);
        QFETCH(const bool, inPlace);
        const Scratch scratch;
        const Path river = scratch.write(
            "game/river.nmat", nmat(fmt::format(R"("flow": {{"map": {{"texture": "{}"}}}})", file.toStdString())));
        const QImage image = paint(64, 64, [](int, int) { return qRgb(10, 200, 30); });
        const Path source = scratch.write("game/" + file.toStdString(),
                                          image.convertToFormat(isWide ? QImage::Format_RGBX64 : QImage::Format_RGB32));
        const Bytes sourceBytes = readFile(source);
        Document document;
        document.open(river);
        finish(document.openFlowMap(textureOf(document)));
        QCOMPARE(document.isModified(river), !inPlace);
        QVERIFY(mapOf(document).at({0, 0}).bytes() == glm::u8vec4(10, 200, 30, 255));
        comb(document, 0.5F);
        document.save(river);
        QCOMPARE(readFile(source) != sourceBytes, inPlace);
        QVERIFY(textureOf(document).file == (inPlace ? source : scratch / "game/river-flow.png"));
    }

    void anotherProgramsChangeIsNoticed() {
        const Scratch scratch;
        const Path river = scratch.write("river.nmat", "{}");
        Document document;
        document.open(river);
        finish(document.createFlowMap(FlowMap({64, 64})));
        const Path png = textureOf(document).file;
        comb(document, 0.5F);
        QVERIFY(!document.changedOnDisk(river));
        replaceFromOutside(png);
        document.closeOutdatedFlowMaps();
        QVERIFY(document.hasUnsavedPaint(river) && document.changedOnDisk(river) == png);

        document.save(river);
        replaceFromOutside(png);
        document.closeOutdatedFlowMaps();
        finish(document.openFlowMap(textureOf(document)));
        // The old stroke is no longer on this map, so undoing it must leave the map alone.
        document.undoGroup().undo();
        QVERIFY(mapOf(document).rgba() == noisyMap({16, 16}).rgba());
    }

    void discardedStrokesAreGone() {
        const Scratch scratch;
        const Path river = scratch.write("river.nmat", "{}");
        Document document;
        document.open(river);
        finish(document.createFlowMap(FlowMap({64, 64})));
        document.save(river);
        comb(document, 0.5F);
        document.open(river);
        finish(document.openFlowMap(textureOf(document)));
        QVERIFY(mapOf(document).rgba() == FlowMap({64, 64}).rgba());
    }
};

QTEST_GUILESS_MAIN(PaintingTest)
#include "painting_test.moc"
