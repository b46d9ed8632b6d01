#include "widgets/language/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Language)
};

struct Language {
    const char* locale;
    const char* ownName;
};

/// The first is that of the source. Each other has a file in resources/translations.
constexpr std::array languages{Language{"en_GB", "English"}, Language{"zh_CN", "简体中文"}};
constexpr const char* languageKey = "window/language";
constexpr const char* installedProperty = "nacreLanguage";

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

void tellOfNextStart(QWidget& window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Words::tr("Language"),
                                Words::tr("The language changes when Nacre next starts."), QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

QLocale chosenLanguage(const QStringList& preferred) {
    for (const QString& name : QStringList(QSettings().value(languageKey).toString()) + preferred) {
        const QLocale wanted(name);
        for (const Language& language : languages) {
            if (const QLocale known(language.locale);
                known.language() == wanted.language() && known.script() == wanted.script()) {
                return known;
            }
        }
    }
    return QLocale(languages.front().locale);
}

void installLanguage(const QLocale& language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    qApp->setProperty(installedProperty, language.name());
    if (language.name() != languages.front().locale) {
        installCatalogue("qtbase_" + language.name(), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("nacre_" + language.name(), ":/translations");
    }
}

QLocale installedLanguage() {
    const QVariant name = qApp->property(installedProperty);
    return QLocale(name.isValid() ? name.toString() : languages.front().locale);
}

void addLanguageMenu(QMenu& menu, QWidget& window) {
    //: Keep the English word beside yours, for those who cannot read the language that is shown.
    QMenu* choices = menu.addMenu(Words::tr("&Language"));
    auto* group = new QActionGroup(choices);
    const auto offer = [&](const QString& text, const QString& setting) {
        QAction* action = choices->addAction(text, &window, [&window, setting] {
            QSettings().setValue(languageKey, setting);
            if (chosenLanguage() != installedLanguage()) {
                tellOfNextStart(window);
            }
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(setting.isEmpty() || QSettings().value(languageKey).toString() == setting);
    };
    offer(Words::tr("As the &System"), {});
    for (const Language& language : languages) {
        offer(language.ownName, language.locale);
    }
}

} // namespace nacre
