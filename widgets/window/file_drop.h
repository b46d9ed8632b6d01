// Does the obvious thing with files that are dropped on the window or picked from the Import menu.
#pragma once

#include "core/document/document.h"

class QMenu;

namespace nacre {

class JobRunner;
class Viewport;

class FileDrop : public QObject {
    Q_OBJECT

public:
    FileDrop(Document& document, Viewport& viewport, JobRunner& jobs)
        : m_document(document), m_viewport(viewport), m_jobs(jobs) {}

    void addImportActions(QMenu& menu);

    /// Images go onto the current material, by their names. A texture folder becomes new materials. A model becomes
    /// the mesh, with its own materials if it has real ones. A panorama becomes the light.
    void take(const std::vector<Path>& files);

Q_SIGNALS:
    /// A material or a project was dropped.
    void openWanted(const nacre::Path& path);

private:
    void importFolder(const Path& folder);
    void importModel(const Path& model);
    void applyImages(const std::vector<Path>& images);
    /// False if another project was opened while the files were being written.
    bool adopt(const Path& projectFolder, const std::vector<Path>& materials, const Diagnostics& notes);

    Document& m_document;
    Viewport& m_viewport;
    JobRunner& m_jobs;
};

} // namespace nacre
