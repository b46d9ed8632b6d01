#include "widgets/theme/text.h"

#include "core/base/files.h"

#include <QLabel>
#include <QLocale>
#include <QMessageBox>
#include <QMimeData>
#include <QStyle>
#include <QUrl>
#include <fmt/format.h>

namespace nacre {

QString toQt(const Path& path) {
    return toQt(toUtf8(path));
}

Path toPath(const QString& text) {
    return fromUtf8(text.toStdString());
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

bool isRefused(const QWidget& field) {
    return field.property("refused").toBool();
}

void setRefused(QWidget& field, bool refused) {
    if (isRefused(field) != refused) {
        field.setProperty("refused", refused);
        field.style()->polish(&field);
        field.update();
    }
}

void discard(QWidget& widget) {
    widget.hide();
    widget.deleteLater();
}

QString formatCount(const std::string& digits) {
    constexpr std::size_t mostDigits = 12;
    if (digits.size() > mostDigits) {
        QString text = toQt(fmt::format("{}.{} × 10", digits[0], digits.substr(1, 2)));
        for (const char digit : std::to_string(digits.size() - 1)) {
            text += QString("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit - '0'];
        }
        return text;
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(toQt(digits).toLongLong());
}

QString formatBytes(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString withSign(int change) {
    return (change > 0 ? "+" : change < 0 ? "−" : "±") + QLocale().toString(std::abs(change));
}

void showError(QWidget* parent, const QString& title, const Diagnostic& problem) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, toQt(describe(problem)), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

std::vector<Path> localFilesOf(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(absolutePath(toPath(url.toLocalFile())));
        }
    }
    return files;
}

} // namespace nacre
