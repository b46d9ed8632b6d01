#include "core/live/watch.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/document/disk.h"
#include "core/material/material_file.h"
#include "core/models/assignment.h"
#include "core/pack/export_files.h"

#include <thread>

namespace nacre {
namespace {

using namespace std::chrono_literals;
using FileTime = std::filesystem::file_time_type;

/// Between two looks. A file must stay the same for this long before it is read.
constexpr auto shortestRest = 60ms;
/// However large the project, looking takes at most a fifth of a core.
constexpr int restPerWork = 4;
/// How far the clock that stamps files may lag the one that is read here.
constexpr auto stampLag = 20ms;

/// Missing files too, since their coming is a change.
std::set<Path> filesNamedBy(const Project& project, const ExportOptions& options, const ExportReport& report) {
    std::set<Path> files = report.images;
    files.insert(report.models.begin(), report.models.end());
    for (const auto& [file, entry] : project.files) {
        files.insert(file);
        if (const SharedMaterial material = findMaterial(project, file)) {
            for (const auto& [address, texture] : texturesOf(*material)) {
                files.insert(texture.file);
            }
        }
    }
    for (const Diagnostic& problem : report.problems) {
        files.insert(absolutePath(problem.file));
    }
    files.merge(namedFiles(options));
    return files;
}

/// Those that are found by searching the project's folder, rather than by being named.
FileStamps stampProject(const Path& path) {
    std::error_code absent;
    const bool isFolder = std::filesystem::is_directory(path, absent);
    FileStamps stamps = stampDefinitions(isFolder ? path : projectFolderOf(path));
    for (const Path& file : isFolder ? listFolder(path).files : std::vector{path}) {
        if (lowerCaseExtension(file) == materialExtension || isAssignmentFile(file)) {
            stamps.emplace(file, stampOf(file));
        }
    }
    return stamps;
}

class WatchedFiles {
public:
    explicit WatchedFiles(Path path) : m_path(std::move(path)), m_seen{stampProject(m_path)} {}

    /// `files` were read by an export that began at `start`, just after the last look.
    void follow(const std::set<Path>& files, FileTime start) {
        const FileStamps before = std::exchange(m_seen.named, {});
        for (const Path& file : files) {
            if (const auto known = before.find(file); known != before.end()) {
                m_seen.named.insert(*known);
            } else if (!m_seen.found.contains(file)) {
                // It may have been written after the export read it. Noted as missing, it then counts as changed.
                const FileStamp stamp = stampOf(file);
                m_seen.named.emplace(file, stamp.written < start - stampLag ? stamp : FileStamp());
            }
        }
    }

    /// Until files have changed and come to rest. False if `stop` is set first.
    bool waitForChange(const std::atomic<bool>& stop) {
        using Clock = std::chrono::steady_clock;
        Clock::duration rest = shortestRest;
        for (bool isChanging = false; !stop;) {
            std::this_thread::sleep_for(rest);
            const Clock::time_point start = Clock::now();
            const bool differs = look();
            if (isChanging && !differs) {
                return true;
            }
            isChanging = differs;
            rest = std::max<Clock::duration>(shortestRest, restPerWork * (Clock::now() - start));
        }
        return false;
    }

private:
    struct Seen {
        FileStamps found;
        FileStamps named;

        bool operator==(const Seen&) const = default;
    };

    /// True if anything differs from the look before.
    bool look() {
        Seen now{stampProject(m_path), m_seen.named};
        for (auto& [file, stamp] : now.named) {
            stamp = stampOf(file);
        }
        std::swap(now, m_seen);
        return now != m_seen;
    }

    Path m_path;
    Seen m_seen;
};

} // namespace

void exportOnEachChange(const Path& path, const ExportOptions& options,
                        const std::function<ExportReport(Project)>& exportOnce,
                        const std::function<void(const Diagnostic&)>& failed) {
    const auto attempt = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const Error& error) {
            failed(error.diagnostic());
        }
    };
    WatchedFiles watched(absolutePath(path));
    const auto loadAndExport = [&] {
        const FileTime start = FileTime::clock::now();
        const Project project = loadProject(path);
        ExportReport report;
        attempt([&] { report = exportOnce(project); });
        watched.follow(filesNamedBy(project, options, report), start);
    };
    loadAndExport();
    while (watched.waitForChange(*options.cancel)) {
        attempt(loadAndExport);
    }
}

} // namespace nacre
