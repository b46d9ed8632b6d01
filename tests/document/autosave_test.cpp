// Recovery after a real kill. This program is its own victim: `autosave_test --edit PROJECT FOLDER` edits for ever,
// and with --save it dies in the middle of a save.
#include "core/base/folders.h"
#include "core/document/autosave.h"
#include "core/flow/flow_file.h"
#include "core/flow/flow_settings.h"
#include "core/material/material_file.h"
#include "tests/document/roughness.h"
#include "tests/flow/sample_maps.h"
#include "tests/support/hardships.h"
#include "tests/support/patience.h"

#include <QProcess>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr int mapSide = 64;
constexpr double roughnessPerSecond = 0.001;

struct Editor {
    Editor(const Path& project, const Path& recoveryFolder) : autosave(document, recoveryFolder) {
        document.open(project);
        if (!QTest::qWaitFor([&] { return !autosave.searching(); }, patienceMilliseconds)) {
            throw std::runtime_error("the search never ended");
        }
    }

    Document document;
    Autosave autosave;
};

FlowTiles comb(FlowMap& map) {
    Stroke stroke = flatStroke(map, {});
    FlowTiles replaced = stroke.moveTo(map, {{10, 30, 0}});
    replaced.merge(stroke.moveTo(map, {{50, 30, 0}}));
    return replaced;
}

/// Paints a stroke, and then drags without a pause. The roughness tells the time, and each value is printed.
int editForEver(const Path& project, const Path& recoveryFolder) {
    Editor editor(project, recoveryFolder);
    Document& document = editor.document;
    document.openFlowMap(
        readFlowSettings(document.current().resolved, document.schema()).map.value_or(TextureInput{}))()();
    document.paintFlow(comb, newGesture());
    QElapsedTimer clock;
    clock.start();
    QTimer moves;
    QObject::connect(&moves, &QTimer::timeout, [&, drag = newGesture()] {
        const double value = static_cast<double>(clock.elapsed()) / 1000 * roughnessPerSecond;
        setRoughness(document, value, drag);
        fmt::print("{}\n", value);
        std::fflush(stdout);
    });
    moves.start(20);
    return QCoreApplication::exec();
}

int dieWhileSaving(const Path& project, const Path& recoveryFolder) {
    Editor editor(project, recoveryFolder);
    setRoughness(editor.document, 0.25);
    const auto isKept = [&] {
        return std::ranges::count(listFolder(recoveryFolder).files, ".recovery", &Path::extension) > 0;
    };
    if (QTest::qWaitFor(isKept, patienceMilliseconds)) {
        const FullDisk afterAFewBytes(20, [](int) { std::raise(SIGKILL); });
        editor.document.save(editor.document.current().file);
    }
    return 1;
}

std::string river(double roughness) {
    return nmat(
        fmt::format(R"("surface": {{"roughness": {}}}, "flow": {{"map": {{"texture": "flow.png"}}}})", roughness));
}

struct Site {
    Site() { saveFlowMap(FlowMap({mapSide, mapSide}), project / "flow.png"); }

    std::vector<Path> recoveryFiles() const {
        std::vector<Path> files = listFolder(recovery).files;
        std::erase_if(files, [](const Path& found) { return found.extension() != ".recovery"; });
        return files;
    }

    /// Returns once the victim has kept its stroke and an edit, and has been editing for that long.
    void startVictim(double seconds) {
        victim.start(QCoreApplication::applicationFilePath(), {"--edit", toQString(project), toQString(recovery)});
        const auto isReady = [&] {
            while (victim.canReadLine()) {
                lastRoughness = victim.readLine().toDouble();
            }
            const auto holdsBoth = [](const Path& kept) {
                const UnsavedMaterial work = loadUnsavedWork(kept).at(0);
                return !work.strokes.empty() && *work.edited != *work.saved;
            };
            return lastRoughness > seconds * roughnessPerSecond && std::ranges::any_of(recoveryFiles(), holdsBoth);
        };
        if (!QTest::qWaitFor(isReady, patienceMilliseconds)) {
            throw std::runtime_error("the victim saved nothing");
        }
    }

    void killVictim() {
        victim.kill();
        victim.waitForFinished();
    }

    Scratch scratch;
    Path project = scratch / "game";
    Path recovery = scratch / "recovery";
    Path file = scratch.write("game/river.nmat", river(0.5));
    QProcess victim;
    double lastRoughness = 0;
};

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillInTheMiddleOfADragLosesUnderFiveSeconds() {
        Site site;
        site.startVictim(6.5);
        QVERIFY2(Editor(site.project, site.recovery).autosave.recoverable().empty(),
                 "a living editor's work is its own");
        site.killVictim();
        QCOMPARE(site.victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(readText(site.file), river(0.5));
        QCOMPARE(QDir(site.project).entryList(QDir::Files | QDir::Hidden), (QStringList{"flow.png", "river.nmat"}));

        Editor editor(site.project, site.recovery);
        Document& document = editor.document;
        QCOMPARE(editor.autosave.recoverable(), std::vector{site.file});
        QVERIFY(Editor(site.project, site.recovery).autosave.recoverable().empty());
        editor.autosave.recover();
        VERIFY_NEAR(roughnessOf(document.current().own) / roughnessPerSecond, site.lastRoughness / roughnessPerSecond,
                    5);
        FlowMap painted({mapSide, mapSide});
        comb(painted);
        QVERIFY(document.hasUnsavedPaint(site.file) && document.flowMapOf(site.file)->rgba() == painted.rgba());
        QVERIFY(document.conflictOf(site.file) == nullptr && !document.changedOnDisk(site.file));

        QUndoStack& stack = *document.undoGroup().activeStack();
        stack.setIndex(0);
        QVERIFY(roughnessOf(document.current().own) == 0.5 && !document.isModified(site.file));
        stack.setIndex(stack.count());
        document.save(site.file);
        QVERIFY(loadFlowMap(site.project / "flow.png").rgba() == painted.rgba());
        EVENTUALLY(site.recoveryFiles().empty());
    }

    void aKillInTheMiddleOfASaveLeavesTheFileWholeAndTheEditRecoverable() {
        Site site;
        site.victim.start(QCoreApplication::applicationFilePath(),
                          {"--save", toQString(site.project), toQString(site.recovery)});
        QVERIFY(site.victim.waitForFinished(patienceMilliseconds));
        QCOMPARE(site.victim.exitStatus(), QProcess::CrashExit);
        const QFileInfoList halves = QDir(site.project).entryInfoList({".nacre-*"}, QDir::Files | QDir::Hidden);
        QVERIFY(halves.size() == 1 && halves.front().size() == 20);
        QCOMPARE(readText(site.file), river(0.5));

        Editor editor(site.project, site.recovery);
        editor.autosave.recover();
        editor.document.save(site.file);
        QCOMPARE(roughnessOf(loadMaterial(site.file)), 0.25);
    }

    void aSaveThatFailsKeepsTheFileTheEditAndItsRecovery() {
        const Site site;
        Editor editor(site.project, site.recovery);
        Document& document = editor.document;
        setRoughness(document, 0.25);
        EVENTUALLY_EQUAL(site.recoveryFiles().size(), 1U);
        const auto save = [&] {
            return errorFrom([&] { document.save(site.file); });
        };
        VERIFY_CONTAINS((FullDisk(20), save()), "river.nmat: cannot be written: File too large");
        VERIFY_CONTAINS((ReadOnlyFolder(site.project), save()), "river.nmat: cannot be written: Permission denied");
        QCOMPARE(readText(site.file), river(0.5));
        QCOMPARE(QDir(site.project).entryList(QDir::Files | QDir::Hidden).size(), 2);
        QVERIFY(document.isModified(site.file));
        QCOMPARE(roughnessOf(*loadUnsavedWork(site.recoveryFiles().at(0)).at(0).edited), 0.25);
        QCOMPARE(save(), "");
        QCOMPARE(roughnessOf(loadMaterial(site.file)), 0.25);
    }

    void twoEditorsOnOneProjectLoseNeithersWork() {
        const Site site;
        Editor first(site.project, site.recovery);
        Editor second(site.project, site.recovery);
        setRoughness(first.document, 0.25);
        setRoughness(second.document, 0.75);
        EVENTUALLY_EQUAL(site.recoveryFiles().size(), 2U);
        first.document.save(site.file);
        EVENTUALLY_EQUAL(site.recoveryFiles().size(), 1U);
        QCOMPARE(roughnessOf(*loadUnsavedWork(site.recoveryFiles().at(0)).at(0).edited), 0.75);
        QCOMPARE(second.document.changedOnDisk(site.file), site.file);

        second.document.followDisk({readFromDisk(site.file)});
        QCOMPARE(roughnessOf(second.document.current().own), 0.75);
        second.document.keepMine(site.file);
        second.document.save(site.file);
        first.document.followDisk({readFromDisk(site.file)});
        QCOMPARE(roughnessOf(first.document.current().own), 0.75);
        first.document.undoGroup().undo();
        QCOMPARE(roughnessOf(first.document.current().own), 0.25);

        first.document.create("new", parseMaterial(withRoughness(0.125), site.file));
        second.document.create("new", {});
        QCOMPARE(roughnessOf(loadMaterial(site.project / "new.nmat")), 0.125);
        QCOMPARE(second.document.current().file, site.project / "new-2.nmat");
        VERIFY_CONTAINS(errorFrom([&] { first.document.create("../out", {}); }), "leads out of");
    }

    void filesThatChangedAfterTheKillAreNotOverwrittenSilently() {
        Site site;
        site.startVictim(0);
        site.killVictim();
        site.scratch.write("game/river.nmat", river(0.75));
        saveFlowMap(noisyMap({16, 16}), site.project / "flow.png");
        Editor editor(site.project, site.recovery);
        editor.autosave.recover();
        QVERIFY(roughnessOf(editor.document.current().own) < 0.5);
        QVERIFY(editor.document.conflictOf(site.file) != nullptr);
        QCOMPARE(editor.document.changedOnDisk(site.file), site.project / "flow.png");
        editor.document.undoGroup().undo();
        QCOMPARE(editor.document.changedOnDisk(site.file), site.file);
        QCOMPARE(readText(site.file), river(0.75));
    }

    void anOfferStandsUntilItIsAnswered() {
        Site site;
        site.startVictim(0);
        site.killVictim();
        Editor(site.project, site.recovery).autosave.stop();
        std::filesystem::remove(site.file);
        {
            Editor editor(site.project, site.recovery);
            const std::vector<Path> abandoned = site.recoveryFiles();
            editor.autosave.recover();
            QVERIFY(editor.document.current().readable && editor.document.isModified(site.file));
            EVENTUALLY(site.recoveryFiles().size() == 1 && site.recoveryFiles() != abandoned);
        }
        Editor editor(site.project, site.recovery);
        QCOMPARE(editor.autosave.recoverable(), std::vector{site.file});
        editor.autosave.discardRecoverable();
        QVERIFY(site.recoveryFiles().empty());
    }

    void discardedWorkLeavesNoFile() {
        const Site site;
        Editor editor(site.project, site.recovery);
        setRoughness(editor.document, 0.9);
        EVENTUALLY_EQUAL(site.recoveryFiles().size(), 1U);
        editor.document.discardEdits(site.file);
        QCOMPARE(roughnessOf(editor.document.current().own), 0.5);
        EVENTUALLY(site.recoveryFiles().empty());
        setRoughness(editor.document, 0.9);
        EVENTUALLY_EQUAL(site.recoveryFiles().size(), 1U);
        editor.document.open(site.project);
        QVERIFY(listFolder(site.recovery).files.empty());
    }

    void aCutRecoveryFileIsRefused() {
        const Site site;
        const auto material = std::make_shared<const Material>();
        const FlowMap map = noisyMap({8, 8});
        const Path whole = site.scratch / "whole";
        saveUnsavedWork({{site.file, nullptr, material, {{site.project / "flow.png", {}, {8, 8}, {{0, map.tile(0)}}}}}},
                        whole);
        QVERIFY(*loadUnsavedWork(whole).at(0).strokes.at(0).tiles.at(0) == *map.tile(0));
        const std::string bytes = readText(whole);
        for (std::size_t length = 0; length < bytes.size(); length += 397) {
            VERIFY_CONTAINS(errorFrom([&] { loadUnsavedWork(site.scratch.write("cut", bytes.substr(0, length))); }),
                            "is damaged");
        }
    }
};

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1).startsWith("--")) {
        const auto victim = arguments[1] == "--edit" ? editForEver : dieWhileSaving;
        return victim(fromUtf8(arguments[2].toStdString()), fromUtf8(arguments[3].toStdString()));
    }
    AutosaveTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}

#include "autosave_test.moc"
