// The editor's end of the live link: keeps a pack up to date with a document, unsaved edits included.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"
#include "core/live/linked_scene.h"

#include <QTimer>

namespace nacre {

/// One export runs at a time, on another thread. Changes that come meanwhile make one more, so a game follows a drag.
/// The pack and its scene are remembered for each project, and the link starts again when that project opens.
class ExportOnChange : public QObject {
    Q_OBJECT

public:
    enum class State { Off, Exporting, UpToDate, Failed };

    /// `options` is asked before each export. Its meshes and its light count only as the link is switched on, and for
    /// `sendScene`: an artist who tries another light does not mean to relight the game.
    ExportOnChange(Document& document, std::function<ExportOptions()> options);
    ~ExportOnChange() override;

    /// An empty path switches it off.
    void setPack(const Path& pack);
    const Path& pack() const { return m_pack; }

    /// Empty while the link is off.
    const LinkedScene& scene() const { return m_scene; }
    /// Whether the link is on, and `options` now has another scene than the pack.
    bool canSendScene() const;
    void sendScene();

    State state() const;
    /// Of the last export. If one is an error, the pack on disk is an older one.
    const Diagnostics& problems() const { return m_problems; }
    /// Those that the packed models were read from, as of the last export that got so far.
    const std::set<Path>& modelFiles() const { return m_modelFiles; }

    /// For a change that the document does not announce.
    void exportSoon();

Q_SIGNALS:
    void stateChanged();

private:
    void follow(const Path& pack);
    void start();
    void finish(const ExportReport& report);

    Document& m_document;
    std::function<ExportOptions()> m_options;
    Path m_pack;
    LinkedScene m_scene;
    Diagnostics m_problems;
    std::set<Path> m_modelFiles;
    bool m_isOutdated = false; ///< Whether something has changed since the last export began.
    std::shared_ptr<std::atomic<bool>> m_cancel = std::make_shared<std::atomic<bool>>();
    bool m_isRunning = false;
    QTimer m_due;
    LatestJob m_job;
};

} // namespace nacre
