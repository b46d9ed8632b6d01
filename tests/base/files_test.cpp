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

    void failuresNameTheFileAndTheCause() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorFrom([&] { readFile(scratch / "gone.txt"); }), "gone.txt: cannot be read: No such file");
        scratch.write("plain", "");
        VERIFY_CONTAINS(errorFrom([&] { scratch.write("plain/inner.txt", ""); }), "inner.txt: cannot be written");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
