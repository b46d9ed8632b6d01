#include "widgets/theme/text.h"

#include "core/base/files.h"

#include <QLabel>

namespace nacre {

QString toQt(const Path& path) {
    return toQt(toUtf8(path));
}

Path toPath(const QString& text) {
    return fromUtf8(text.toStdString());
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString plainMenuText(const QString& text) {
    return QString(text).replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const QString& role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(role);
    return label;
}

} // namespace nacre
