#include "widgets/window/file_drop.h"

#include "core/base/files.h"
#include "core/material/material_file.h"
#include "core/mesh/mesh.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/import_run.h"
#include "widgets/import/model_report_dialog.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>

namespace nacre {
namespace {

/// Maps come as EXR too, but are seldom twice as wide as they are high.
bool isPanorama(const Path& file) {
    const std::string extension = lowerCaseExtension(file);
    if (extension != ".exr") {
        return extension == ".hdr";
    }
    try {
        const ImageInfo info = inspectImage(file);
        return info.width == 2 * info.height;
    } catch (const Error&) {
        return true;
    }
}

bool isProject(const Path& folder) {
    return !QDir(folder).entryList({"*.nmat", toQt(std::string(settingsFileName))}, QDir::Files).empty();
}

bool isColorless(const Input& input) {
    const auto* constant = std::get_if<Constant>(&input);
    return constant != nullptr ? constant->value == glm::dvec3(constant->value.x)
                               : !std::holds_alternative<TextureInput>(input);
}

/// One plain grey material is what a model has when it has none. The import adds the self-shadow to any.
bool hasRealMaterials(const Import& import) {
    return import.materials.size() > 1 ||
           std::ranges::any_of(import.materials.front().material.features, [](const auto& entry) {
               const auto& [id, feature] = entry;
               return (id != "surface" && id != "selfShadow") ||
                      !std::ranges::all_of(feature.inputs, isColorless, &Inputs::value_type::second);
           });
}

/// Of what a set would be as a new material, only the maps, and the choices that they need, go onto an existing one.
Material mapsOf(Material material) {
    for (auto& [id, feature] : material.features) {
        std::erase_if(feature.inputs, [](const auto& entry) { return std::holds_alternative<Constant>(entry.second); });
    }
    return material;
}

QString importedStatus(const std::vector<Path>& materials) {
    return FileDrop::tr("Imported %1")
        .arg(materials.size() == 1 ? toQt(materials.front().stem())
                                   : FileDrop::tr("%1 materials").arg(materials.size()));
}

} // namespace

void FileDrop::addImportActions(QMenu& menu) {
    QWidget* window = m_viewport.window();
    menu.addAction(tr("Import Texture &Folder…"), {Qt::CTRL | Qt::Key_I}, this, [this, window] {
        if (const QString folder = QFileDialog::getExistingDirectory(window, tr("Import a texture folder"));
            !folder.isEmpty()) {
            offerSets({toPath(folder)});
        }
    });
    menu.addAction(tr("Import Te&xtures, Model or HDR…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, this, [this, window] {
        std::vector<Path> files;
        std::ranges::transform(QFileDialog::getOpenFileNames(window, tr("Import")), std::back_inserter(files), toPath);
        take(files);
    });
}

void FileDrop::take(const std::vector<Path>& files) {
    std::vector<Path> sources;
    std::vector<Path> others;
    bool hasFolder = false;
    for (const Path& file : files) {
        std::error_code absent;
        const bool isFolder = std::filesystem::is_directory(file, absent);
        if (isFolder ? isProject(file) : lowerCaseExtension(file) == materialExtension) {
            Q_EMIT openWanted(file);
            return;
        }
        if (isFolder) {
            sources.push_back(file);
            hasFolder = true;
        } else if (isPanorama(file)) {
            m_viewport.chooseEnvironment(toUtf8(file));
        } else if (isImageFile(file)) {
            sources.push_back(file);
        } else if (isModelFile(file)) {
            takeModel(file);
        } else if (const std::vector<Assignment>& known = m_viewport.model().assignments().all();
                   std::ranges::count(known, file, &Assignment::file) > 0) {
            m_viewport.showModel(std::ranges::find(known, file, &Assignment::file)->model);
        } else {
            others.push_back(file);
        }
    }
    if (hasFolder || sources.size() > 1) {
        // The dialog says why they are left out.
        sources.insert(sources.end(), others.begin(), others.end());
        offerSets(sources);
    } else if (!sources.empty()) {
        takeImage(sources.front());
    } else if (!files.empty() && others.size() == files.size()) {
        showError(&m_viewport, tr("Cannot Use That"),
                  {Severity::Error, files.front(), {}, "is not an image, a model, a panorama or a material"});
    }
}

void FileDrop::offerSets(const std::vector<Path>& sources) {
    auto* dialog = new ImportDialog(*m_viewport.window(), sources, m_document.project().folder);
    const auto followCurrent = [this, dialog] {
        const Document::Current& current = m_document.current();
        dialog->setCurrentMaterial(current.readable ? toQt(current.file.stem()) : QString());
    };
    followCurrent();
    connect(&m_document, &Document::currentChanged, dialog, followCurrent);
    connect(&m_document, &Document::closing, dialog, &QDialog::reject);
    connect(dialog, &ImportDialog::importWanted, this, [this, dialog] { importTickedSets(*dialog); });
    connect(dialog, &ImportDialog::addWanted, this, [this, dialog] {
        addToCurrent([sets = dialog->tickedSets()] { return importSets({sets}); });
        dialog->accept();
    });
    dialog->show();
}

void FileDrop::importTickedSets(ImportDialog& dialog) {
    dialog.setImporting(true);
    auto* run = new ImportRun(*m_viewport.window(), m_document, m_jobs,
                              [sets = dialog.tickedSets()](const IsCancelled&) { return importSets({sets}); });
    connect(&dialog, &QDialog::rejected, run, &ImportRun::cancel);
    connect(run, &ImportRun::progressed, &dialog, &ImportDialog::showProgress);
    connect(run, &ImportRun::abandoned, &dialog, [&dialog] { dialog.setImporting(false); });
    connect(run, &ImportRun::imported, &dialog, &QDialog::accept);
    connect(run, &ImportRun::imported, this, [this](const Import&, const std::vector<Path>& materials) {
        m_jobs.report(importedStatus(materials), Diagnostics());
    });
}

void FileDrop::takeModel(const Path& model) {
    const auto read = [model, folder = m_document.project().folder](const IsCancelled& isCancelled) {
        Import import = importModel(model, loadNamingRules(folder), ModelUse::Show, isCancelled);
        if (!hasRealMaterials(import)) {
            import.materials.clear();
        }
        return import;
    };
    const auto* run = new ImportRun(*m_viewport.window(), m_document, m_jobs, read);
    connect(run, &ImportRun::imported, this, [this, model](const Import& import, const std::vector<Path>& materials) {
        if (import.loaded && !materials.empty()) {
            m_viewport.model().assignments().adopt(import.loaded->file, import.partNames, materials);
        }
        m_viewport.model().offer(import.loaded);
        m_viewport.showModel(model);
        QStringList status = materials.empty() ? QStringList() : QStringList{importedStatus(materials)};
        if (import.model) {
            status << summaryOf(*import.model);
            if (!import.model->findings.empty()) {
                (new ModelReportDialog(*m_viewport.window(), model, *import.model))->show();
            }
        }
        m_jobs.report(status.join(" · "), import.notes);
    });
}

void FileDrop::takeImage(const Path& image) {
    if (!m_document.current().readable) {
        offerSets({image});
        return;
    }
    addToCurrent([image, folder = m_document.project().folder] {
        return importTextureFiles({&image, 1}, loadNamingRules(folder));
    });
}

void FileDrop::addToCurrent(const std::function<Import()>& read) {
    m_jobs.run(tr("Importing…"), tr("Cannot Import"), [this, read, onto = m_document.current().file] {
        const Import import = read();
        return [this, onto, notes = import.notes, maps = mapsOf(import.materials.front().material)] {
            if (!m_document.project().members.contains(onto)) {
                m_jobs.report({});
                return;
            }
            m_document.setCurrent(onto);
            m_document.edit(tr("Add Textures"), [&](MaterialEditor& editor) { editor.adoptFeatures(maps); });
            m_jobs.report(tr("Added to %1").arg(toQt(onto.stem())), notes);
        };
    });
}

} // namespace nacre
