// nacre: the editor, and the commands that need no display.
#include "app/nacre/commands.h"
#include "core/compile/build_cache.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <fmt/format.h>

namespace nacre {
namespace {

/// Qt finds its image plugins through the application object, and its fonts through a platform, which needs no display.
std::unique_ptr<QCoreApplication> startQt(const Command& command, int& count, char** words) {
    if (!command.drawsText) {
        return std::make_unique<QCoreApplication>(count, words);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // It would warn of what a desktop session lacks, such as XDG_RUNTIME_DIR.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QGuiApplication>(count, words);
    QLoggingCategory::setFilterRules({});
    return application;
}

ExitStatus dispatch(std::span<char*> line) {
    const std::vector<Command> commands{importCommand(),   renderCommand(),  sheetCommand(),   bakeCommand(),
                                        convertCommand(),  textureCommand(), bakeEnvCommand(), skyCommand(),
                                        variantsCommand(), checkCommand(),   exportCommand(),  inspectCommand(),
                                        shadersCommand(),  schemaCommand()};
    const std::string first = line.size() > 1 ? line[1] : "";
    if (const auto command = std::ranges::find(commands, first, &Command::name); command != commands.end()) {
        int count = 1;
        const std::unique_ptr<QCoreApplication> application = startQt(*command, count, line.data());
        return runCommand(*command, "nacre " + first, line.subspan(2));
    }

    Command editor = editorCommand();
    std::vector<std::string> names;
    editor.summary += "\n\nCommands, each with its own --help:";
    for (const Command& command : commands) {
        editor.summary += fmt::format("\n  nacre {:<9}{:<7} {}", command.name, command.operand, command.summary);
        names.push_back(command.name);
    }
    editor.summary += '\n';
    const bool mistyped = !first.empty() && first.find_first_of("-./\\") == std::string::npos &&
                          !std::filesystem::exists(fromUtf8(first));
    if (mistyped) {
        editor.run = [&](const Arguments&) -> ExitStatus {
            throw UsageError(unknownName("command", first, names));
        };
    }
    return runCommand(editor, "nacre", mistyped ? line.subspan(1, 1) : line.subspan(1));
}

} // namespace
} // namespace nacre

int main(int argc, char** argv) {
    nacre::defaultToUsersCache();
    return nacre::dispatch(std::span(argv, argc));
}
