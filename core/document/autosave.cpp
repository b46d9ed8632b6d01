#include "core/document/autosave.h"

#include "core/base/files.h"
#include "core/base/folders.h"

#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>
#include <fmt/format.h>

namespace nacre {
namespace {

namespace fs = std::filesystem;

/// From an edit to its writing. The rest of the five seconds that a kill may cost is left for a slow disk.
constexpr std::chrono::seconds writeDelay(1);
constexpr std::string_view recoveryExtension = ".recovery";

/// True where the editor was killed between a save and the removal of its file.
bool isSavedAlready(const UnsavedMaterial& unsaved) {
    return unsaved.strokes.empty() && saveAlike(readFromDisk(unsaved.file).material, unsaved.edited, unsaved.file);
}

} // namespace

struct Autosave::Claim {
    explicit Claim(Path recoveryFile)
        : file(std::move(recoveryFile)), lock(QString::fromStdString(toUtf8(file) + ".lock")) {
        // A lock is stale when its process is gone, never by age.
        lock.setStaleLockTime(0);
    }

    void write(const std::vector<UnsavedMaterial>& unsaved) {
        std::error_code reportedBelow;
        fs::create_directories(file.parent_path(), reportedBelow);
        if (!lock.isLocked() && !lock.tryLock()) {
            throw Error(file, "cannot be written: its folder refuses a lock");
        }
        saveUnsavedWork(unsaved, file);
    }

    void remove() const {
        std::error_code absent;
        fs::remove(file, absent);
    }

    Path file;
    QLockFile lock;
    std::vector<UnsavedMaterial> work; ///< Of an abandoned file.
};

Autosave::Autosave(Document& document, Path folder) : m_document(document), m_folder(std::move(folder)) {
    m_writer.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    m_due.setInterval(writeDelay);
    connect(&m_due, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::closing, this, &Autosave::stop);
    connect(&document, &Document::opened, this, &Autosave::start);
    connect(&document, &Document::materialChanged, this, &Autosave::writeSoon);
    connect(&document, &Document::flowPainted, this, &Autosave::writeSoon);
    connect(&document, &Document::conflictsChanged, this, &Autosave::writeSoon);
    connect(&document, &Document::filesChanged, this, &Autosave::writeSoon);
    connect(&document, &Document::modifiedChanged, this, &Autosave::write);
}

Path Autosave::usualFolder() {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return fromUtf8(data.toStdString()) / "Nacre" / "recovery";
}

std::vector<Path> Autosave::recoverable() const {
    std::set<Path> files;
    for (const auto& claim : m_abandoned) {
        std::ranges::transform(claim->work, std::inserter(files, files.end()), &UnsavedMaterial::file);
    }
    return {files.begin(), files.end()};
}

void Autosave::recover() {
    const Claims claims = std::exchange(m_abandoned, {});
    for (const auto& claim : claims) {
        m_document.recover(std::exchange(claim->work, {}));
    }
    m_recovered.insert(m_recovered.end(), claims.begin(), claims.end());
    write();
    Q_EMIT recoverableChanged();
}

void Autosave::discardRecoverable() {
    std::ranges::for_each(std::exchange(m_abandoned, {}), &Claim::remove);
    Q_EMIT recoverableChanged();
}

void Autosave::stop() {
    m_due.stop();
    m_writer.clear();
    m_writer.waitForDone();
    if (const std::shared_ptr<Claim> own = std::exchange(m_own, nullptr)) {
        own->remove();
    }
    std::ranges::for_each(std::exchange(m_recovered, {}), &Claim::remove);
    m_abandoned.clear();
    Q_EMIT recoverableChanged();
}

Autosave::Claims Autosave::claimAbandoned(const Path& folder, Diagnostics& problems) {
    std::set<std::pair<fs::file_time_type, Path>> byAge;
    for (const Path& found : listFolder(folder).files) {
        // A lock that was left without its file goes when it is taken and let go.
        const Path file = found.extension() == ".lock" ? Path(found).replace_extension() : found;
        if (file.extension() == recoveryExtension) {
            byAge.emplace(stampOf(file).written, file);
        }
    }
    Claims claims;
    for (const auto& [written, file] : byAge) {
        const auto claim = std::make_shared<Claim>(file);
        if (!claim->lock.tryLock() || !isTaken(file)) {
            continue;
        }
        try {
            claim->work = loadUnsavedWork(file);
        } catch (const Error& error) {
            problems.push_back(error.diagnostic());
            continue;
        }
        std::erase_if(claim->work, isSavedAlready);
        if (claim->work.empty()) {
            claim->remove();
        } else {
            claims.push_back(claim);
        }
    }
    return claims;
}

void Autosave::start() {
    const Path folder = m_folder / fmt::format("{:016x}", hashBytes(bytesOf(toUtf8(m_document.project().folder))));
    const Path file = (folder / QUuid::createUuid().toString(QUuid::Id128).toStdString()).concat(recoveryExtension);
    m_own = std::make_shared<Claim>(file);
    ++m_searches;
    runInBackground(this, [this, folder] {
        Diagnostics problems;
        Claims claims = claimAbandoned(folder, problems);
        return [this, folder, problems, claims = std::move(claims)] {
            --m_searches;
            if (!m_own || m_own->file.parent_path() != folder) {
                return;
            }
            m_abandoned.insert(m_abandoned.end(), claims.begin(), claims.end());
            Q_EMIT recoverableChanged();
            for (const Diagnostic& problem : problems) {
                Q_EMIT failed(problem);
            }
        };
    });
}

void Autosave::writeSoon() {
    // Never restarted, so that edits without a pause do not put it off.
    if (m_own && !m_due.isActive()) {
        m_due.start();
    }
}

void Autosave::write() {
    if (!m_own) {
        return;
    }
    Job job = [own = m_own, recovered = m_recovered, work = m_document.unsavedWork()] {
        if (work.empty()) {
            own->remove();
        } else {
            own->write(work);
        }
        std::ranges::for_each(recovered, &Claim::remove);
        return Delivery();
    };
    m_writer.clear();
    m_writer.start(
        [this, job = catching(std::move(job), [this](const Diagnostic& problem) { Q_EMIT failed(problem); })] {
            if (const Delivery deliver = job()) {
                QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
            }
        });
}

} // namespace nacre
