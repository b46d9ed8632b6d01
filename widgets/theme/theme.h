// The one dark theme: its colours, its icons, and the call that applies it.
#pragma once

#include "core/schema/definition.h"

#include <QColor>
#include <QIcon>

class QApplication;
class QLabel;
class QToolButton;
class QWidget;

namespace nacre::theme {

inline constexpr QColor canvas(0x17, 0x18, 0x1c);
inline constexpr QColor field(0x18, 0x1a, 0x1e);
inline constexpr QColor panel(0x22, 0x24, 0x29);
inline constexpr QColor raised(0x2d, 0x30, 0x37);
inline constexpr QColor hover(0x3b, 0x3f, 0x48);
inline constexpr QColor outline(0x41, 0x45, 0x4f);
inline constexpr QColor text(0xdd, 0xe0, 0xe5);
inline constexpr QColor dimText(0x9d, 0xa3, 0xae);
inline constexpr QColor faintText(0x6b, 0x71, 0x7c);
inline constexpr QColor accent(0x62, 0xc6, 0xc0);
inline constexpr QColor onAccent(0x14, 0x26, 0x2a);
inline constexpr QColor error(0xf0, 0x7a, 0x72);
inline constexpr QColor warning(0xe8, 0xbf, 0x62);

inline constexpr int controlHeight = 24;
inline constexpr double cornerRadius = 4;

/// Of ports and wires.
QColor colorOf(ValueType type);
/// A muted colour for a node's header.
QColor colorOfCategory(const std::string& category);
QColor withAlpha(QColor color, int alpha);

/// From resources/icons.
QIcon icon(const QString& name);
QToolButton* iconButton(const QString& iconName, const QString& purpose);
/// Over a group of a dialog's controls.
QLabel* groupTitle(const QString& title);

/// Outlines a line edit whose text is of no use.
void setRefused(QWidget& edit, bool refused);
bool isRefused(const QWidget& edit);

void apply(QApplication& application);

} // namespace nacre::theme
