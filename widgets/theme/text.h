// Between the core's text and Qt's. Users' text stays text: none of it is taken for markup.
#pragma once

#include "core/base/diagnostic.h"

#include <QString>

class QLabel;
class QMimeData;
class QWidget;

namespace nacre {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

QString toQt(const Path& path);
Path toPath(const QString& text);

/// Wraps, and shows `text` as it is.
QString plainToolTip(const QString& text);
/// Keeps an ampersand from marking a shortcut.
QString plainMenuText(const QString& text);
/// `role` is one of the object names that resources/theme.qss styles.
QLabel* plainLabel(const QString& text = {}, const QString& role = {});
/// Outlines a line edit whose text is of no use.
void setRefused(QWidget& field, bool refused);
bool isRefused(const QWidget& field);
/// Hides a widget now and deletes it later, since one of its own handlers may be running.
void discard(QWidget& widget);

/// With the locale's digit groups; past twelve digits, as a power of ten.
QString formatCount(const std::string& digits);

/// Such as "5.6 MB".
QString formatBytes(std::uint64_t bytes);

/// Such as "+12", "−3" or "±0".
QString withSign(int change);

void showError(QWidget* parent, const QString& title, const Diagnostic& problem);

std::vector<Path> localFilesOf(const QMimeData& data);

} // namespace nacre
