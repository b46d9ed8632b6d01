// The language of the window: which one is chosen, its catalogues, and the menu that changes it.
#pragma once

#include <QLocale>

class QMenu;

namespace nacre {

/// The one of the setting. Without a setting, the first of `preferred` that Nacre has, or else English.
QLocale chosenLanguage(const QStringList& preferred = QLocale::system().uiLanguages());

/// For all that is made afterwards. Numbers go on following the system.
void installLanguage(const QLocale& language);
QLocale installedLanguage();

void addLanguageMenu(QMenu& menu, QWidget& window);

} // namespace nacre
