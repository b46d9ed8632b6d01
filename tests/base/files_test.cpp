#include "core/base/paths.h"
#include "tests/support/fixtures.h"

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUncommittedFileLeavesTheOldOneAndNoTrace() {
        const Scratch scratch;
        const Path path = scratch.write("a.txt", "old");
        {
            AtomicFile file(path);
            file.append(bytesOf(std::string("half of the n")));
            QCOMPARE(readText(path), "old");
        }
        QCOMPARE(readText(path), "old");
        QCOMPARE(std::distance(fs::directory_iterator(scratch.folder()), {}), 1);
    }

    void savingKeepsLinksAndPermissions() {
        const Scratch scratch;
        const Path target = scratch.write("target.txt", "old");
        const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(target, ownerOnly);
        fs::create_symlink(target, scratch / "link.txt");
        scratch.write("link.txt", "new");
        QVERIFY(fs::is_symlink(scratch / "link.txt"));
        QCOMPARE(readText(target), "new");
        QCOMPARE(fs::status(target).permissions(), ownerOnly);
    }

    void aReadOnlyFileIsNotReplaced() {
        const Scratch scratch;
        const Path path = scratch.write("locked.txt", "old");
        fs::permissions(path, fs::perms::owner_read);
        VERIFY_CONTAINS(errorFrom([&] { scratch.write("locked.txt", "new"); }), "read-only");
        QCOMPARE(readText(path), "old");
    }

    void onlyTheTemporaryFilesOfDeadWritersAreRemoved() {
        const Scratch scratch;
        AtomicFile living(scratch / "before/slow.txt");
        // Under another name the folder is one that this process has not swept yet.
        const Path held = fs::directory_iterator(scratch / "before")->path().filename();
        for (const char* name : {".nacre-0123abcd.tmp", ".nacre-fresh.tmp", "mine.tmp", ".nacre-notes"}) {
            scratch.write(std::string("before/") + name, "half");
        }
        fs::rename(scratch / "before", scratch / "after");
        for (const fs::directory_entry& entry : fs::directory_iterator(scratch / "after")) {
            const std::chrono::hours age(entry.path().stem() == ".nacre-fresh" ? -1 : 1);
            fs::last_write_time(entry, fs::file_time_type::clock::now() - age);
        }
        scratch.write("after/next.txt", "new");
        QVERIFY(!fs::exists(scratch / "after/.nacre-0123abcd.tmp") && fs::exists(scratch / "after" / held));
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "after"), {}), 5);
    }

    void pathsAreComparedByWhereTheyLead() {
        const Scratch scratch;
        const Path file = scratch.write("game/a.txt", "");
        scratch.write("game2/b.txt", "");
        fs::create_hard_link(file, scratch / "hard.txt");
        fs::create_directory_symlink(scratch / "game2", scratch / "game/out");
        fs::create_directory_symlink(scratch / "game", scratch / "alias");
        QVERIFY(isSameFile(file, scratch / "hard.txt") && isSameFile(file, scratch / "alias/a.txt"));
        QVERIFY(isSameFile(scratch / "game/new.txt", scratch / "alias/./new.txt"));
        QVERIFY(!isSameFile(file, scratch / "game2/b.txt"));
        QVERIFY(leadsInto(scratch / "game/new/c.txt", scratch / "alias/"));
        for (const char* name : {"game2/b.txt", "game/../c.txt", "game/new/../../c.txt", "game/out/new.txt"}) {
            QVERIFY2(!leadsInto(scratch / name, scratch / "game"), name);
        }
    }

    void failuresNameTheFileAndTheCause() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorFrom([&] { readFile(scratch / "gone.txt"); }), "gone.txt: cannot be read: No such file");
        scratch.write("plain", "");
        VERIFY_CONTAINS(errorFrom([&] { scratch.write("plain/inner.txt", ""); }), "inner.txt: cannot be written");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
