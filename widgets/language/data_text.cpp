#include "widgets/language/data_text.h"

#include "core/inspect/inspection.h"
#include "core/schema/schema.h"
#include "widgets/theme/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace nacre {
namespace {

constexpr Names<TextSource, 8> sourceNames{
    {"categories", "views", "templates", "surface-presets", "setups", "meshes", "map-roles", "pbr-check"}};

/// A project's own definition may have the id of a built-in one.
bool isBuiltIn(const Definition& definition) {
    const auto marks = [](const Definition& of) {
        return std::tie(of.label, of.help, of.source.text, of.graphJson);
    };
    const Definition* known = Schema::builtIn()->find(definition.kind, definition.id);
    return known != nullptr && marks(*known) == marks(definition);
}

QString lookUp(const std::string& context, const std::string& text) {
    return text.empty() ? QString() : QCoreApplication::translate(context.c_str(), text.c_str());
}

} // namespace

std::string contextOf(const Definition& owner) {
    return fmt::format("{}/{}", definitionFolders[owner.kind], owner.id);
}

std::string contextOf(TextSource source) {
    return fmt::format("data/{}", sourceNames[source]);
}

QString translated(const Definition& owner, const std::string& text) {
    return isBuiltIn(owner) ? lookUp(contextOf(owner), text) : toQt(text);
}

InputDefinition translated(const Definition& owner, InputDefinition input) {
    for (std::string* text : {&input.label, &input.help, &input.unit}) {
        *text = translated(owner, *text).toStdString();
    }
    for (Option& option : input.options) {
        option.label = translated(owner, option.label).toStdString();
    }
    return input;
}

QString translated(TextSource source, const std::string& text) {
    return lookUp(contextOf(source), text);
}

QString shownLabel(const Definition& definition) {
    return translated(definition, definition.label);
}

QString shownHelp(const Definition& definition) {
    return translated(definition, definition.help);
}

QString shownLabel(const Inspection& view, const Schema& schema) {
    if (view.input.empty()) {
        return translated(TextSource::Views, view.label);
    }
    const Definition* feature = schema.find(DefinitionKind::Feature, view.feature);
    const InputDefinition* input = feature == nullptr ? nullptr : feature->findInput(view.input);
    return input == nullptr ? toQt(view.label) : shownLabel(*feature, *input);
}

QString shownLabel(const Definition& owner, const InputDefinition& input) {
    QStringList parts = toQt(inputInspection(owner, input).label).split(": ");
    for (QString& part : parts) {
        part = translated(owner, part.toStdString());
    }
    return parts.join(": ");
}

NumberedText::NumberedText(const std::string& text) {
    static const QRegularExpression number(R"(\d+(\.\d+)?)");
    const QStringList between = toQt(text).split(number);
    pattern = between.front().toStdString();
    for (const QRegularExpressionMatch& match : number.globalMatch(toQt(text))) {
        numbers.push_back(match.captured());
        pattern += fmt::format("%{}{}", numbers.size(), between[numbers.size()].toStdString());
    }
}

QString NumberedText::translatedAs(TextSource source) const {
    QString text = translated(source, pattern);
    for (const QString& number : numbers) {
        text = text.arg(number);
    }
    return text;
}

} // namespace nacre
