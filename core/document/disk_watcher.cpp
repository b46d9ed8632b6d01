#include "core/document/disk_watcher.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"
#include "core/material/subgraph.h"
#include "core/models/assignment.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QSet>

namespace nacre {
namespace {

using FileTime = std::filesystem::file_time_type;

/// A file must stay the same for this long before it is read.
constexpr std::chrono::milliseconds settlingTime(200);
/// However busy other programs keep the folders, looking takes at most a fifth of a core.
constexpr int restPerWork = 4;

struct Request {
    Project project;
    bool wholeFolder = false;
    Path current;
    std::set<Path> others;
    FileTime openedAt;
};

struct Findings {
    std::vector<DiskMaterial> materials;
    std::set<Path> files;
    bool definitionsChanged = false;
    bool unsettled = false;
};

/// What a project depends on.
struct Dependencies {
    std::vector<Path> urgent; ///< The current material's.
    std::vector<Path> folders;
    std::set<Path> materials;
    std::set<Path> files;
};

std::set<Path> textureFilesOf(const Material* material) {
    std::set<Path> files;
    if (material != nullptr) {
        for (const auto& [address, texture] : texturesOf(*material)) {
            files.insert(texture.file);
        }
    }
    return files;
}

/// The folders from `file` up to where its path joins the project's. Its coming, or the moving of a folder on the way
/// to it, shows in one of them.
void addFoldersAbove(const Path& file, const Path& projectFolder, std::set<Path>& folders) {
    Path folder = file.parent_path();
    while (folders.insert(folder).second && !isNamedUnder(projectFolder, folder)) {
        folder = folder.parent_path();
    }
}

Dependencies dependenciesOf(const Request& request) {
    const Project& project = request.project;
    Dependencies found{{request.others.begin(), request.others.end()}, {}, {}, request.others};
    const std::vector<Path> ancestry =
        project.members.contains(request.current) ? project.ancestry(request.current) : std::vector<Path>();
    for (const auto& [file, entry] : project.files) {
        const std::set<Path> textures = textureFilesOf(findMaterial(project, file).get());
        found.materials.insert(file);
        found.files.insert(textures.begin(), textures.end());
        if (std::ranges::count(ancestry, file) > 0) {
            found.urgent.push_back(file);
            found.urgent.insert(found.urgent.end(), textures.begin(), textures.end());
        }
    }
    for (const Definition& node : project.schema->all(DefinitionKind::Node)) {
        found.files.merge(textureFilesOf(node.subgraph ? &node.subgraph->graph : nullptr));
    }
    std::set<Path> parents{project.folder};
    for (const std::set<Path>* files : {&found.materials, &found.files}) {
        for (const Path& file : *files) {
            addFoldersAbove(file, project.folder, parents);
        }
    }
    found.folders.assign(parents.begin(), parents.end());

    const FolderContents contents = listFolder(request.wholeFolder ? project.folder : project.folder / "shaders");
    found.folders.insert(found.folders.end(), contents.folders.begin(), contents.folders.end());
    std::ranges::copy_if(contents.files, std::inserter(found.materials, found.materials.end()), [&](const Path& file) {
        return request.wholeFolder && lowerCaseExtension(file) == materialExtension;
    });
    std::ranges::copy_if(contents.files, std::inserter(found.files, found.files.end()), isAssignmentFile);
    return found;
}

} // namespace

class DiskWatcher::Survey {
public:
    Survey(DiskWatcher& owner, std::size_t mostWatches) : m_owner(owner), m_mostWatches(mostWatches) {}

    Findings run(const Request& request) {
        if (std::exchange(m_openedAt, request.openedAt) != request.openedAt) {
            m_known.clear();
            m_definitions = {};
            m_lastLook = request.openedAt;
        }
        const FileTime now = FileTime::clock::now();
        Dependencies wanted = dependenciesOf(request);
        // Nothing names an assignment, so one that has gone is known only from the last look.
        for (const auto& [file, state] : m_known) {
            if (isAssignmentFile(file) && (state.stamp.exists || state.unreported)) {
                wanted.files.insert(file);
            }
        }
        std::map<Path, Known> known;
        Findings findings;
        const auto hasChanged = [&](const Path& file, bool mayBeUnread) {
            const FileStamp stamp = stampOf(file);
            const auto before = m_known.find(file);
            const bool isNew = before == m_known.end();
            Known& state = known[file] = isNew ? Known{stamp} : before->second;
            const bool differs = isNew ? mayBeUnread || stamp.written > m_lastLook : state.stamp != stamp;
            if (differs && (stamp.exists || !isNew || mayBeUnread)) {
                state = {stamp, true};
                findings.unsettled = true;
                return false;
            }
            return std::exchange(state.unreported, false);
        };
        for (const Path& file : wanted.materials) {
            const SharedMaterial held = findMaterial(request.project, file);
            if (hasChanged(file, (held != nullptr) != isTaken(file))) {
                DiskMaterial& found = findings.materials.emplace_back(readFromDisk(file));
                // So the document knows its own saves at a glance.
                found.material = saveAlike(found.material, held, file) ? held : found.material;
            }
        }
        std::ranges::copy_if(wanted.files, std::inserter(findings.files, findings.files.end()),
                             [&](const Path& file) { return hasChanged(file, false); });
        m_known = std::move(known);
        m_lastLook = now;
        lookAtDefinitions(request.project.folder, findings);
        // What happened between the stamps and a new watch is found by looking once more.
        findings.unsettled = watch(wanted) || findings.unsettled;
        return findings;
    }

private:
    struct Known {
        FileStamp stamp;
        bool unreported = false;
    };

    struct KnownDefinitions {
        FileStamps stamps;
        bool unreported = false;
    };

    void lookAtDefinitions(const Path& folder, Findings& findings) {
        if (FileStamps stamps = stampDefinitions(folder); stamps != m_definitions.stamps) {
            m_definitions = {std::move(stamps), true};
            findings.unsettled = true;
        } else {
            findings.definitionsChanged = std::exchange(m_definitions.unreported, false);
        }
    }

    /// True if a watch was added.
    bool watch(const Dependencies& wanted) {
        if (!m_watcher) {
            m_watcher = std::make_unique<QFileSystemWatcher>();
            connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, &m_owner, &DiskWatcher::lookSoon);
            connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, &m_owner, &DiskWatcher::lookSoon);
        }
        QSet<QString> paths;
        const auto add = [&](const Path& path) {
            if (std::cmp_less(paths.size(), m_mostWatches) && isTaken(path)) {
                paths.insert(QString::fromStdString(toUtf8(path)));
            }
        };
        std::ranges::for_each(wanted.urgent, add);
        std::ranges::for_each(m_definitions.stamps, add, &FileStamps::value_type::first);
        std::ranges::for_each(wanted.folders, add);
        std::ranges::for_each(wanted.materials, add);
        std::ranges::for_each(wanted.files, add);

        QSet<QString> watched;
        QStringList unwanted;
        for (const QString& path : m_watcher->files() + m_watcher->directories()) {
            // A file that changed may have been replaced, and then its watch is on the old one.
            const auto state = m_known.find(fromUtf8(path.toStdString()));
            if (paths.contains(path) && (state == m_known.end() || !state->second.unreported)) {
                watched.insert(path);
            } else {
                unwanted.push_back(path);
            }
        }
        if (!unwanted.empty()) {
            m_watcher->removePaths(unwanted);
        }
        const QStringList missing = (paths - watched).values();
        return !missing.empty() && m_watcher->addPaths(missing).size() < missing.size();
    }

    DiskWatcher& m_owner;
    std::size_t m_mostWatches;
    FileTime m_openedAt;
    FileTime m_lastLook;
    std::map<Path, Known> m_known;
    KnownDefinitions m_definitions;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
};

DiskWatcher::DiskWatcher(Document& document, std::size_t mostWatches)
    : m_document(document), m_survey(std::make_unique<Survey>(*this, mostWatches)) {
    m_due.setSingleShot(true);
    m_due.setInterval(settlingTime);
    connect(&m_due, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&document, &Document::opened, this, [this] {
        m_openedAt = FileTime::clock::now();
        m_texturesOfEdited.clear();
    });
    connect(&document, &Document::membersChanged, this, &DiskWatcher::lookSoon);
    connect(&document, &Document::currentChanged, this, &DiskWatcher::lookSoon);
    connect(&document, &Document::filesChanged, this, &DiskWatcher::lookSoon);
    connect(&document, &Document::materialChanged, this, &DiskWatcher::followTextures);
}

DiskWatcher::~DiskWatcher() {
    m_job.runAndWait([this] { m_survey.reset(); });
}

void DiskWatcher::watchAlso(const std::set<Path>& files) {
    if (std::exchange(m_others, files) != files) {
        lookSoon();
    }
}

void DiskWatcher::lookSoon() {
    if (!m_due.isActive() && !m_document.project().folder.empty()) {
        m_due.start();
    }
}

void DiskWatcher::followTextures(const Path& material) {
    const std::set<Path> textures = textureFilesOf(findMaterial(m_document.project(), material).get());
    if (std::exchange(m_texturesOfEdited[material], textures) != textures) {
        lookSoon();
    }
}

void DiskWatcher::look() {
    if (m_job.busy()) {
        m_due.start();
        return;
    }
    Job survey = [this, request = Request{m_document.project(), m_document.holdsWholeFolder(),
                                          m_document.current().file, m_others, m_openedAt}] {
        QElapsedTimer clock;
        clock.start();
        const Findings findings = m_survey->run(request);
        return [this, findings, openedAt = request.openedAt, took = std::chrono::milliseconds(clock.elapsed())] {
            m_due.setInterval(std::max(settlingTime, restPerWork * took));
            if (openedAt != m_openedAt) {
                return;
            }
            if (findings.unsettled) {
                m_due.start();
            }
            if (findings.definitionsChanged) {
                m_document.reloadChangedDefinitions();
            }
            m_document.followDisk(findings.materials);
            if (!findings.files.empty()) {
                m_document.noteChangedFiles(findings.files);
            }
        };
    };
    // Whatever made this look fail, the next event brings another.
    m_job.start(catching(std::move(survey), [](const Diagnostic&) {}));
}

} // namespace nacre
