#include "tests/language/catalogue_update.h"

#include "core/convert/presets.h"
#include "core/document/templates.h"
#include "core/inspect/legend.h"
#include "core/interchange/texture_set.h"
#include "core/mesh/mesh.h"
#include "core/review/pbr_ranges.h"
#include "core/schema/json.h"
#include "core/setups/setups.h"
#include "core/shading/chart_materials.h"
#include "tests/support/fixtures.h"
#include "widgets/language/data_text.h"

#include <QDir>
#include <QProcess>

namespace nacre::test {
namespace {

/// The data's texts as C++, which is what lupdate reads.
struct Marks {
    template <typename Owner>
    void add(const Owner& owner, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            if (!text.empty()) {
                code += fmt::format("QT_TRANSLATE_NOOP({}, {});\n", Json(contextOf(owner)).dump(), Json(text).dump());
            }
        }
    }

    std::string code;
};

void markDefinition(Marks& marks, const Definition& definition) {
    marks.add(TextSource::Categories, {definition.category});
    marks.add(definition, {definition.label, definition.help});
    for (const InputDefinition& input : definition.inputs) {
        marks.add(definition, {input.label, input.help, input.unit});
        for (const Option& option : input.options) {
            marks.add(definition, {option.label});
        }
    }
    for (const OutputDefinition& output : definition.outputs) {
        marks.add(definition, {output.label});
    }
}

void markViews(Marks& marks) {
    for (const Inspection& view : allInspections(*Schema::builtIn())) {
        const Legend legend = legendOf(view);
        marks.add(TextSource::Views, {view.input.empty() ? view.label : "", view.help, legend.help, legend.absence});
    }
    marks.add(TextSource::Views, {chartLegend().title, chartLegend().help});
    for (const Workflow workflow : {Workflow::MetalRough, Workflow::SpecGloss}) {
        const PbrRanges ranges{workflow};
        for (const PbrFault fault : pbrFaultNames.values()) {
            const FaultWords words = wordsFor(fault, ranges);
            marks.add(TextSource::PbrCheck, {words.fault, NumberedText(words.range).pattern});
        }
    }
}

void markPresets(Marks& marks) {
    const Scratch project;
    project.write(".templates/own.nmat", "{}");
    Diagnostics problems;
    for (const MaterialTemplate& entry : loadTemplates(project.folder(), problems)) {
        marks.add(TextSource::Templates, {entry.label == "own" ? "" : entry.label, entry.help});
    }
    marks.add(TextSource::SurfacePresets, {surfacePresets().credit});
    for (const SurfacePreset& preset : surfacePresets().all) {
        marks.add(TextSource::SurfacePresets, {preset.label});
    }
    marks.add(TextSource::Setups, namesOf(builtInSetups().lighting));
    marks.add(TextSource::Setups, namesOf(builtInSetups().cameras));
    for (const std::string_view name : builtInMeshNames()) {
        marks.add(TextSource::Meshes, {std::string(name)});
    }
    for (const MapRole role : mapRoleNames.values()) {
        marks.add(TextSource::MapRoles, {labelOf(role)});
    }
}

std::string markedData() {
    Marks marks;
    // That of a node which the graph saves.
    marks.add(TextSource::Categories, {"Project"});
    for (const DefinitionKind kind : definitionFolders.values()) {
        for (const Definition& definition : Schema::builtIn()->all(kind)) {
            markDefinition(marks, definition);
        }
    }
    markViews(marks);
    markPresets(marks);
    return marks.code;
}

} // namespace

QStringList catalogueFiles() {
    QStringList files;
    for (const QFileInfo& file : QDir(NACRE_SOURCE "/resources/translations").entryInfoList({"*.ts"})) {
        files.push_back(file.filePath());
    }
    return files;
}

QString updateCatalogue(const QString& file) {
    const Scratch scratch;
    QProcess lupdate;
    lupdate.setWorkingDirectory(NACRE_SOURCE);
    lupdate.start(NACRE_LUPDATE, {"-silent", "-no-obsolete", "-locations", "none", "-I", ".", "app", "core", "widgets",
                                  toQString(scratch.write("data.cpp", markedData())), "-ts", file});
    const bool succeeded = lupdate.waitForFinished(-1) && lupdate.exitCode() == 0;
    return lupdate.readAllStandardError() + (succeeded ? "" : "lupdate failed\n");
}

} // namespace nacre::test
