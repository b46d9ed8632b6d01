// Keeps a document's unsaved work in a recovery file, and finds the work of editors that were killed.
#pragma once

#include "core/document/document.h"
#include "core/document/unsaved_work.h"

#include <QThreadPool>
#include <QTimer>

namespace nacre {

/// Each editor has a file of its own, and holds a lock beside it. A file whose lock can be taken has been abandoned.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `document` has no project yet. The files go under `folder`.
    Autosave(Document& document, Path folder);

    /// In the user's application data.
    static Path usualFolder();

    /// The materials of this project that abandoned files have work for.
    std::vector<Path> recoverable() const;
    /// These two deal with that work. Until then it stays on disk, and no other editor is offered it.
    void recover();
    void discardRecoverable();

    /// For when the artist has saved or given up every edit. It waits until the file is gone.
    void stop();
    /// Whether abandoned files are still being looked for.
    bool searching() const { return m_searches > 0; }

Q_SIGNALS:
    void recoverableChanged();
    void failed(const nacre::Diagnostic& problem);

private:
    struct Claim;
    using Claims = std::vector<std::shared_ptr<Claim>>;

    static Claims claimAbandoned(const Path& folder, Diagnostics& problems);
    void start();
    void writeSoon();
    void write();

    Document& m_document;
    Path m_folder;
    std::shared_ptr<Claim> m_own; ///< Null while stopped.
    Claims m_abandoned;           ///< The oldest first.
    Claims m_recovered;           ///< Removed once their work is in our own file.
    int m_searches = 0;
    QTimer m_due;
    QThreadPool m_writer;
};

} // namespace nacre
