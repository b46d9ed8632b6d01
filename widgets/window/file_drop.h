// Does the obvious thing with files that are dropped on the window or picked from the Import menu.
#pragma once

#include "core/document/document.h"

class QMenu;

namespace nacre {

class ImportDialog;
class JobRunner;
class Viewport;
struct Import;

class FileDrop : public QObject {
    Q_OBJECT

public:
    FileDrop(Document& document, Viewport& viewport, JobRunner& jobs)
        : m_document(document), m_viewport(viewport), m_jobs(jobs) {}

    void addImportActions(QMenu& menu);

    /// Folders and several images open the import dialog, and one image goes onto the current material. A model becomes
    /// the mesh, with its own materials if it has real ones. A panorama becomes the light.
    void take(const std::vector<Path>& files);

Q_SIGNALS:
    /// A material or a project was dropped.
    void openWanted(const nacre::Path& path);

private:
    void offerSets(const std::vector<Path>& sources);
    void importTickedSets(ImportDialog& dialog);
    void takeModel(const Path& model);
    void takeImage(const Path& image);
    /// Puts the maps of what `read` gives, on another thread, onto the current material.
    void addToCurrent(const std::function<Import()>& read);

    Document& m_document;
    Viewport& m_viewport;
    JobRunner& m_jobs;
};

} // namespace nacre
