#include "app/nacre/commands.h"
#include "core/document/starter_project.h"
#include "core/jobs/job.h"
#include "core/preview/qt3d_renderer.h"
#include "widgets/language/language.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/window/main_window.h"
#include "widgets/window/recent_files.h"

#include <QApplication>
#include <QStandardPaths>

namespace nacre {
namespace {

/// Without a display Qt aborts.
void requireDisplay() {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error({}, "the editor needs a display; nacre --help lists the commands that do not");
    }
#endif
}

Path projectToStartWith() {
    for (const Path& recent : recentFiles()) {
        if (std::error_code absent; std::filesystem::exists(recent, absent)) {
            return recent;
        }
    }
    Path starter = toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) / "Nacre" / "Starter";
    installStarterProject(starter);
    return starter;
}

ExitStatus edit(const Arguments& arguments) {
    if (arguments.has("version")) {
        fmt::print("nacre {}\n", NACRE_VERSION);
        return Done;
    }
    requireDisplay();
    configureQt3d();
    std::string name = "nacre";
    std::array line{name.data(), static_cast<char*>(nullptr)};
    int count = 1;
    QApplication application(count, line.data());
    QApplication::setOrganizationName("Nacre");
    installLanguage(chosenLanguage());
    theme::apply(application);

    Document document;
    MainWindow window(document);
    document.open(arguments.operand.empty() ? projectToStartWith() : fromUtf8(arguments.operand));
    window.show();
    QApplication::exec();
    // An export that is under way finishes its file.
    finishBackgroundJobs();
    return Done;
}

} // namespace

Command editorCommand() {
    return {"",
            "[PATH]",
            "Opens the editor on a material or a project folder.",
            {{"version", "", "Print the version"}},
            edit};
}

} // namespace nacre
