// Between the core's text and Qt's. Users' text stays text: none of it is taken for markup.
#pragma once

#include "core/base/diagnostic.h"

#include <QString>

class QLabel;

namespace nacre {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

QString toQt(const Path& path);
Path toPath(const QString& text);
/// The core's messages and names begin in lower case.
QString capitalised(const QString& text);

/// Wraps, and shows `text` as it is.
QString plainToolTip(const QString& text);
/// Keeps an ampersand from marking a shortcut.
QString plainMenuText(const QString& text);
/// `role` is one of the object names that resources/theme.qss styles.
QLabel* plainLabel(const QString& text = {}, const QString& role = {});

} // namespace nacre
