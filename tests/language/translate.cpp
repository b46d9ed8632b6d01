// nacre-translate, which `./run translate` starts.
#include "tests/language/catalogue_update.h"

#include <QCoreApplication>
#include <QFile>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QString complaints;
    for (const QString& name : nacre::test::catalogueFiles()) {
        complaints += nacre::test::updateCatalogue(name);
        QFile file(name);
        if (file.open(QIODevice::ReadOnly)) {
            fmt::print("{}: {} unfinished\n", name.toStdString(), file.readAll().count(R"(type="unfinished")"));
        }
    }
    fmt::print(stderr, "{}", complaints.toStdString());
    return complaints.isEmpty() ? 0 : 1;
}
