// Nacre does its main job from a prefix that it was installed into, and that has since been moved.
#include "tests/cli/editor_process.h"
#include "tests/cli/programs.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QMimeDatabase>
#include <QSettings>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

class InstallTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        // The top folder's rules would also replace install_manifest.txt, by which a real installation is removed.
        QProcess cmake;
        cmake.start(CMAKE_PROGRAM, {"--install", RULES_FOLDER, "--prefix", toQString(m_scratch / "prefix")});
        QVERIFY2(cmake.waitForFinished() && cmake.exitCode() == 0, cmake.readAllStandardError());
        fs::rename(m_scratch / "prefix", m_scratch / "moved");
        QDir::setCurrent(toQString(m_scratch.folder()));
        qputenv("XDG_DATA_DIRS", toQString(m_scratch / "moved/share").toUtf8());
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(name, toQString(m_scratch / "home").toUtf8());
        }
    }

    void aTextureSetGoesAllTheWayToThePlayer() {
        m_scratch.write("set/wall_color.png", solid(qRgb(200, 100, 50)));
        m_scratch.write("set/wall_roughness.png", solid(qRgb(90, 90, 90)));
        succeed(m_scratch, "nacre import set -o game");
        const QImage color = draw(m_scratch, "nacre render game/wall.nmat --size 32x32 --view base-color");
        QCOMPARE(color.pixel(16, 16), qRgb(200, 100, 50));
        succeed(m_scratch, "nacre export game --targets gl33 -o game.npack");
        QVERIFY(psnr(draw(m_scratch, "nacre render game/wall.nmat --size 32x32"),
                     draw(m_scratch, "nacre-player game.npack --material wall --size 32x32")) > sameFrameDecibels);
    }

    void theModelReaderIsFound() {
        m_scratch.write("red.mtl", "newmtl red\nKd 1 0 0\n");
        m_scratch.write("red.obj", "mtllib red.mtl\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nusemtl red\nf 1 2 3\n");
        QCOMPARE(draw(m_scratch, "nacre render red.obj --size 32x32 --view base-color").pixel(16, 16), qRgb(255, 0, 0));
        fs::rename("moved/libexec", "moved/aside");
        VERIFY_CONTAINS(run(m_scratch, "nacre import red.obj -o red").messages, "nacre-model-reader does not start");
        fs::rename("moved/aside", "moved/libexec");
    }

    void theFirstStartOpensTheExample() {
        QProcess editor;
        editor.setProgram(PROGRAM_FOLDER "/nacre");
        startUntilPicture(editor);
        editor.kill();
        editor.waitForFinished();
        QVERIFY(fs::exists(m_scratch / "home/Documents/Nacre/Starter/nacre.json"));
    }

    void theMenuEntriesNameWhatIsInstalled() {
        for (const char* name : {"nacre", "nacre-hockey"}) {
            const QSettings entry(QString("moved/share/applications/%1.desktop").arg(name), QSettings::IniFormat);
            const QString program = entry.value("Desktop Entry/Exec").toString().section(' ', 0, 0);
            QVERIFY(QFileInfo("moved/bin/" + program).isFile());
            const QString icon = entry.value("Desktop Entry/Icon").toString();
            QVERIFY(!QImage(QString("moved/share/icons/hicolor/scalable/apps/%1.svg").arg(icon)).isNull());
        }
    }

    void filesAreKnownByTheirTypes() {
        const QMimeDatabase types;
        const QString opened = types.mimeTypeForFile("wall.nmat", QMimeDatabase::MatchExtension).name();
        VERIFY_CONTAINS(QString::fromStdString(readText("moved/share/applications/nacre.desktop")),
                        "MimeType=" + opened + ';');
        QCOMPARE(types.mimeTypeForFile("moved/share/nacre/hockey.npack", QMimeDatabase::MatchContent).name(),
                 "application/x-nacre-pack");
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
