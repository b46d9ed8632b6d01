// What other programs do to a project's files: changing, moving and removing them.
#include "core/document/disk_watcher.h"
#include "core/document/relink.h"
#include "core/document/templates.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "core/schema/json.h"
#include "tests/document/roughness.h"
#include "tests/support/patience.h"
#include "tests/support/write_in_place.h"

#include <QSignalSpy>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

namespace fs = std::filesystem;

Path textureOf(const Document& document, const Path& material) {
    return texturesOf(document.project().own(material)).begin()->second.file;
}

struct Watched {
    explicit Watched(const Path& path, std::size_t mostWatches = DiskWatcher::usualMostWatches)
        : watcher(document, mostWatches) {
        QObject::connect(&document, &Document::filesChanged,
                         [this](const std::set<Path>& files) { changed.insert(files.begin(), files.end()); });
        document.open(path);
        rest();
    }

    /// Until the watcher has seen all that was done so far, and has nothing more to do.
    void rest() {
        QTest::qWait(50);
        if (!QTest::qWaitFor([&] { return !watcher.busy(); }, patienceMilliseconds)) {
            throw std::runtime_error("the watcher never came to rest");
        }
    }

    bool notices(const Path& file) {
        const bool noticed = QTest::qWaitFor([&] { return changed.contains(file); }, patienceMilliseconds);
        rest();
        changed.clear();
        return noticed;
    }

    std::multiset<Path> changed;
    Document document;
    DiskWatcher watcher;
};

} // namespace

class OutsideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTextureIsNoticedHoweverItIsWritten() {
        const Scratch scratch;
        const Path texture = scratch / "art/maps/wall.png";
        scratch.write("game/a.nmat", withTexture("../art/maps/wall.png"));
        Watched watched(scratch / "game");
        scratch.write("art/maps/wall.png", "in a new folder");
        QVERIFY(watched.notices(texture));
        writeFile(texture, bytesOf(std::string("by rename")));
        QVERIFY(watched.notices(texture));
        writeInPlace(texture, "in place, after a rename");
        QVERIFY(watched.notices(texture));
        fs::rename(scratch / "art", scratch / "moved");
        QVERIFY(watched.notices(texture));
    }

    void aSlowlyWrittenMaterialIsNeverTakenHalfDone() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        Watched watched(file);
        const std::string text = withRoughness(0.25);
        writeInPlace(file, text.substr(0, 20));
        EVENTUALLY(watched.document.conflictOf(file) != nullptr);
        QCOMPARE(roughnessOf(watched.document.current().own), 0.5);
        QVERIFY(watched.document.changedOnDisk(file));
        writeInPlace(file, text.substr(20), std::ios::app);
        EVENTUALLY_EQUAL(roughnessOf(watched.document.current().own), 0.25);
        QVERIFY(watched.document.conflictOf(file) == nullptr);
    }

    void manyReloadsAreToldOnceAndEachCanBeUndone() {
        const Scratch scratch;
        std::vector<Path> files(40);
        std::ranges::generate(files, [&, number = 0]() mutable {
            return scratch.write(fmt::format("{}.nmat", ++number), withRoughness(0.5));
        });
        Document document;
        document.open(scratch.folder());
        std::vector<DiskMaterial> found;
        for (const Path& file : files) {
            document.setCurrent(file);
            writeInPlace(file, withRoughness(0.25));
            found.push_back(readFromDisk(file));
        }
        const QSignalSpy changes(&document, &Document::materialChanged);
        document.followDisk(found);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(roughnessOf(document.current().own), 0.25);
        QVERIFY(document.modifiedFiles().empty());
        document.undoGroup().undo();
        QCOMPARE(roughnessOf(document.current().own), 0.5);
        QCOMPARE(roughnessOf(document.project().own(files.front())), 0.25);
    }

    void aReloadCanBeUndoneAndOurOwnSaveIsNone() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        Watched watched(file);
        Document& document = watched.document;
        setRoughness(document, 1.0 / 3);
        document.save(file);
        setRoughness(document, 0.6);
        watched.rest();
        QVERIFY(document.conflictOf(file) == nullptr);
        document.undoGroup().undo();

        scratch.write("a.nmat", withRoughness(0.25));
        EVENTUALLY_EQUAL(roughnessOf(document.current().own), 0.25);
        QVERIFY(!document.isModified(file) && !document.changedOnDisk(file));
        document.undoGroup().undo();
        QCOMPARE(roughnessOf(document.current().own), 1.0 / 3);
        QVERIFY(document.isModified(file));
    }

    void unsavedEditsOutliveAChangeAndARemoval() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        Watched watched(scratch.folder());
        Document& document = watched.document;
        setRoughness(document, 0.9);
        scratch.write("a.nmat", withRoughness(0.25));
        EVENTUALLY(document.conflictOf(file) != nullptr);
        QCOMPARE(roughnessOf(document.current().own), 0.9);
        QVERIFY(document.changedOnDisk(file));
        document.takeTheirs(file);
        QVERIFY(roughnessOf(document.current().own) == 0.25 && !document.isModified(file));
        document.undoGroup().undo();
        QCOMPARE(roughnessOf(document.current().own), 0.9);

        fs::remove(file);
        EVENTUALLY(document.conflictOf(file) != nullptr);
        document.keepMine(file);
        QVERIFY(document.isModified(file));
        document.save(file);
        QCOMPARE(roughnessOf(loadMaterial(file)), 0.9);
    }

    void membersComeAndGoAndInstancesFollow() {
        const Scratch scratch;
        const Path child = scratch.write("a.nmat", R"({"parent": "base/b.nmat"})");
        Watched watched(scratch.folder());
        const Document& document = watched.document;
        QVERIFY(!document.current().readable);
        const Path parent = scratch.write("base/b.nmat", withRoughness(0.25));
        EVENTUALLY(document.current().readable);
        QCOMPARE(document.project().members, (std::set{child, parent}));
        writeInPlace(parent, withRoughness(0.75));
        EVENTUALLY_EQUAL(roughnessOf(document.current().resolved), 0.75);
        fs::remove(parent);
        EVENTUALLY(!document.current().readable);
        QCOMPARE(document.project().members, std::set{child});
        fs::remove(child);
        EVENTUALLY(document.current().file.empty());
        QVERIFY(document.project().files.size() < 2);
    }

    void definitionsAndSettingsAreWatched() {
        const Scratch scratch;
        Watched watched(scratch.write("a.nmat", "{}"));
        const QSignalSpy reloads(&watched.document, &Document::definitionsChanged);
        writeDefinition(scratch, "features/tint", "{}");
        EVENTUALLY(watched.document.schema().find(DefinitionKind::Feature, "tint") != nullptr);
        scratch.write("nacre.json", R"({"budgets": {"programs": 7}})");
        EVENTUALLY_EQUAL(watched.document.project().settings.programBudget, 7);
        watched.rest();
        QCOMPARE(reloads.size(), 2);
    }

    void pastItsLimitTheWatcherFavoursTheCurrentMaterial() {
        const Scratch scratch;
        for (int number = 0; number < 30; ++number) {
            scratch.write(fmt::format("m{:02}.nmat", number), withTexture(fmt::format("t{}.png", number)));
            scratch.write(fmt::format("t{}.png", number), "old");
        }
        Watched watched(scratch.folder(), 4);
        watched.document.setCurrent(scratch / "m29.nmat");
        watched.rest();
        writeInPlace(scratch / "t20.png", "unwatched");
        watched.rest();
        QVERIFY(watched.changed.empty());
        writeInPlace(scratch / "t29.png", "watched");
        EVENTUALLY_EQUAL(watched.changed, (std::multiset{scratch / "t20.png", scratch / "t29.png"}));
    }

    void movedTexturesAreFoundByNameAndRelinkedInOneStep() {
        const Scratch scratch;
        const Path first = scratch.write("game/a.nmat", "{}");
        const Path brick = scratch.write("game/b.nmat", withTexture("old/brick/color.png"));
        const Path moss = scratch.write("game/c.nmat", withTexture("old/moss.png"));
        scratch.write("game/d.nmat", withTexture("old/sand.png"));
        scratch.write("game/e.nmat", withTexture("old/zinc.png"));
        for (const char* name : {"adobe/color.png", "brick/color.png", "MOSS.png", "x/sand.png", "y/sand.png"}) {
            scratch.write(std::string("art/") + name, "image");
        }
        Document document;
        document.open(scratch / "game");
        const std::vector<MissingTexture> missing = findMissingTextures(document.project(), scratch / "art");
        QCOMPARE(missing.size(), 4U);
        QVERIFY(missing[0].isDecided && missing[0].candidates.front() == scratch / "art/brick/color.png");
        QVERIFY(missing[1].isDecided && missing[1].users == std::vector{moss});
        QVERIFY(!missing[2].isDecided && missing[2].candidates.size() == 2);
        QVERIFY(!missing[3].isDecided && missing[3].candidates.empty());

        relinkTextures(document,
                       {{missing[0].file, missing[0].candidates[0]}, {missing[1].file, missing[1].candidates[0]}});
        QCOMPARE(textureOf(document, moss), scratch / "art/MOSS.png");
        QCOMPARE(document.modifiedFiles(), (std::vector{brick, moss}));
        QCOMPARE(document.current().file, first);
        document.undoGroup().undo();
        QCOMPARE(textureOf(document, brick), scratch / "game/old/brick/color.png");
        QVERIFY(document.modifiedFiles().empty());
    }

    void subgraphsAndTemplatesAreRelinkedInTheirFiles() {
        const Scratch scratch;
        scratch.write("a.nmat", "{}");
        const Path cloth = scratch.write(".templates/cloth.nmat", withTexture("../old/moss.png"));
        const Path node =
            scratch.write("shaders/nodes/moss.json", "\xEF\xBB\xBF" + subgraphWithTexture("../../old/moss.png"));
        const Path found = scratch.write("art/moss.png", "image");
        Document document;
        document.open(scratch.folder());
        const std::vector<MissingTexture> missing = findMissingTextures(document.project(), scratch / "art");
        QCOMPARE(missing.size(), 1U);
        QCOMPARE(missing[0].users, (std::vector{cloth, node}));

        relinkTextures(document, {{missing[0].file, found}});
        QVERIFY(findMissingTextures(document.project(), scratch / "art").empty());
        QCOMPARE(texturesOf(loadMaterial(cloth)).begin()->second.file, found);
        QCOMPARE(OrderedJson::parse(textOf(readFile(node))).dump(),
                 OrderedJson::parse(subgraphWithTexture("../../art/moss.png")).dump());
        QVERIFY(document.modifiedFiles().empty());
    }

    void templatesAreValidAndAProjectAddsItsOwn() {
        const Scratch scratch;
        scratch.write(".templates/cloth.nmat", withTexture("../weave.png"));
        scratch.write(".templates/torn.nmat", "{ half");
        Diagnostics problems;
        const std::vector<MaterialTemplate> templates = loadTemplates(scratch.folder(), problems);
        VERIFY_CONTAINS(describeAll(problems), "torn.nmat");
        QCOMPARE(templates.back().label, "cloth");
        Document document;
        document.open(scratch.folder());
        for (const MaterialTemplate& entry : templates) {
            document.create(entry.label, entry.material);
        }
        const Project project = loadProject(scratch.folder());
        QVERIFY(templates.size() > 8 && project.members.size() == templates.size());
        QCOMPARE(describeAll(validateProject(project)), QString());
        QCOMPARE(textureOf(document, scratch / "cloth.nmat"), scratch / "weave.png");
    }
};

QTEST_GUILESS_MAIN(OutsideTest)
#include "outside_test.moc"
