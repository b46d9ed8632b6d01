#include "widgets/viewport/texture_card.h"

#include "tests/gui/editor_rig.h"
#include "tests/gui/label_texts.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/segmented_control.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

using namespace nacre;
using namespace nacre::test;

class TextureCardTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theViewportShowsWhatTheSettingsShip() {
        const Scratch scratch;
        std::mt19937 random(1);
        scratch.write("grit.png", paint(128, 128, [&](int, int) {
                          return qRgb(90 + pick(random, 90), 90 + pick(random, 90), 100);
                      }));
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "grit.png"}})"));
        EditorRig editor(scratch.folder(), mediumPicture);
        const QImage source = editor.picture();
        const auto& card = editor.find<TextureCard>();
        QVERIFY(!card.isVisible());

        QAbstractButton& toggle = *editor.window.findChild<QAbstractButton*>("compression");
        editor.click(toggle);
        QVERIFY(card.isVisible());
        VERIFY_CONTAINS(textOf(card), QRegularExpression(R"(^grit\|128×128\|BC7\|21.9 kB\|\d\d\.\d dB\|In all)"));
        const QImage desktop = editor.picture();
        QVERIFY(desktop != source);
        editor.click(*card.findChildren<QAbstractButton*>().at(3));
        VERIFY_CONTAINS(textOf(card), "ETC2-RGB|10.9 kB");
        QVERIFY(psnr(editor.picture(), source) < psnr(desktop, source));
        editor.click(toggle);
        QVERIFY(!card.isVisible());
        QCOMPARE(editor.picture(), source);

        editor.onNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(&named<QComboBox>(dialog, "Ship textures as"), "A");
            QTest::keyClicks(&named<QLineEdit>(dialog, "Largest side, ASTC"), "64");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(loadProject(scratch.folder()).settings.textures, TextureFamily::Astc);
        editor.click(toggle);
        VERIFY_CONTAINS(textOf(card), "64×64|ASTC6×6");
    }
};

QTEST_MAIN(TextureCardTest)
#include "texture_card_test.moc"
