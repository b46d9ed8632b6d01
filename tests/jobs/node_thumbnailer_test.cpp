// The pictures of nodes, which arrive after the material may have changed.
#include "core/material/material_file.h"
#include "core/preview/node_thumbnailer.h"
#include "tests/support/materials.h"
#include "tests/support/patience.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

class NodeThumbnailerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureOfTheLastMaterialIsNotTakenForThisOnes() {
        const auto subject = [](const Path& file, const std::string& color) {
            const std::string text = nmat("", fmt::format(R"("tint": {{"type": "color", "color": "{}"}})", color));
            return NodeThumbnailer::Subject{Project().schema, file, parseMaterial(text, file)};
        };
        NodeThumbnailer thumbnailer;
        QStringList shown;
        connect(&thumbnailer, &NodeThumbnailer::ready, this, [&](const std::string&, const QImage& picture) {
            shown.push_back(picture.pixelColor(picture.rect().center()).name());
        });
        thumbnailer.setSubject(subject("/p/a.nmat", "#ff0000"));
        thumbnailer.request({"tint"});
        thumbnailer.setSubject(subject("/p/b.nmat", "#0000ff"));
        thumbnailer.request({"tint"});
        EVENTUALLY(!thumbnailer.busy());
        QCOMPARE(shown, QStringList{"#0000ff"});
    }
};

QTEST_GUILESS_MAIN(NodeThumbnailerTest)
#include "node_thumbnailer_test.moc"
