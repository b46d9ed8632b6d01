#include "widgets/window/file_drop.h"

#include "core/base/files.h"
#include "core/interchange/import.h"
#include "core/material/material_file.h"
#include "core/mesh/mesh.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/job_runner.h"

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

/// One plain material is what a model has when it has none.
bool hasRealMaterials(const Import& import) {
    bool textured = false;
    for (const ImportedMaterial& imported : import.materials) {
        forEachBlock(imported.material, [&](const BlockId&, const Block& block) {
            for (const auto& [id, input] : block.inputs) {
                textured = textured || std::holds_alternative<TextureInput>(input);
            }
        });
    }
    return textured || import.materials.size() > 1;
}

/// Of what a set would be as a new material, only the maps, and the choices that they need, go onto an existing one.
Material mapsOf(Material material) {
    for (auto& [id, feature] : material.features) {
        std::erase_if(feature.inputs, [](const auto& entry) { return std::holds_alternative<Constant>(entry.second); });
    }
    return material;
}

} // namespace

void FileDrop::addImportActions(QMenu& menu) {
    QWidget* window = m_viewport.window();
    menu.addAction(tr("Import Texture &Folder…"), {Qt::CTRL | Qt::Key_I}, this, [this, window] {
        if (const QString folder = QFileDialog::getExistingDirectory(window, tr("Import a texture folder"));
            !folder.isEmpty()) {
            importFolder(toPath(folder));
        }
    });
    menu.addAction(tr("Import Te&xtures, Model or HDR…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, this, [this, window] {
        std::vector<Path> files;
        std::ranges::transform(QFileDialog::getOpenFileNames(window, tr("Import")), std::back_inserter(files), toPath);
        take(files);
    });
}

void FileDrop::take(const std::vector<Path>& files) {
    std::vector<Path> images;
    for (const Path& file : files) {
        std::error_code absent;
        const bool isFolder = std::filesystem::is_directory(file, absent);
        if (isFolder ? isProject(file) : lowerCaseExtension(file) == materialExtension) {
            Q_EMIT openWanted(file);
            return;
        }
        if (isFolder) {
            importFolder(file);
        } else if (isPanorama(file)) {
            ViewportSettings settings = m_viewport.settings();
            settings.environment = toUtf8(file);
            m_viewport.setSettings(settings);
        } else if (isImageFile(file)) {
            images.push_back(file);
        } else if (isModelFile(file)) {
            importModel(file);
        } else if (files.size() == 1) {
            showError(&m_viewport, tr("Cannot Use That"),
                      {Severity::Error, file, {}, "is not an image, a model, a panorama or a material"});
        }
    }
    if (!images.empty()) {
        applyImages(images);
    }
}

void FileDrop::importFolder(const Path& folder) {
    m_jobs.run(tr("Importing…"), tr("Cannot Import"), [this, folder, target = m_document.project().folder] {
        const Import import = importTextureSets(folder);
        return [this, target, notes = import.notes, files = storeImport(import, target, OnClash::Rename)] {
            adopt(target, files, notes);
        };
    });
}

void FileDrop::importModel(const Path& model) {
    m_jobs.run(
        tr("Importing…"), tr("Cannot Import"), [this, model, target = m_document.project().folder]() -> Delivery {
            const Import import = importModelMaterials(model);
            if (!hasRealMaterials(import)) {
                return [this, model] {
                    m_viewport.showModel(model, {});
                    m_jobs.report({});
                };
            }
            return [this, model, target, notes = import.notes, files = storeImport(import, target, OnClash::Rename)] {
                if (adopt(target, files, notes)) {
                    m_viewport.showModel(model, files);
                }
            };
        });
}

void FileDrop::applyImages(const std::vector<Path>& images) {
    const Document::Current& current = m_document.current();
    const Path onto = current.readable ? current.file : Path();
    m_jobs.run(tr("Importing…"), tr("Cannot Import"),
               [this, images, onto, target = m_document.project().folder]() -> Delivery {
                   const Import import = importTextureFiles(images);
                   if (onto.empty() || import.materials.size() > 1) {
                       return
                           [this, target, notes = import.notes, files = storeImport(import, target, OnClash::Rename)] {
                               adopt(target, files, notes);
                           };
                   }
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

bool FileDrop::adopt(const Path& projectFolder, const std::vector<Path>& materials, const Diagnostics& notes) {
    const QString what =
        materials.size() == 1 ? toQt(materials.front().stem()) : tr("%1 materials").arg(materials.size());
    m_jobs.report(tr("Imported %1").arg(what), notes);
    if (projectFolder != m_document.project().folder) {
        return false;
    }
    m_document.adopt(materials);
    return true;
}

} // namespace nacre
