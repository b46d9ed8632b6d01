// The part of Document that saves, creates, renames and removes materials' files.
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/document.h"
#include "core/document/painted_map.h"
#include "core/material/material_file.h"

#include <QFile>
#include <QScopeGuard>
#include <fmt/format.h>

namespace nacre {
namespace {

void renameFile(const Path& from, const Path& to) {
    std::error_code error;
    // Where letter case does not count, the new name may be the file's own.
    if (isTaken(to) && !std::filesystem::equivalent(from, to, error)) {
        error = std::make_error_code(std::errc::file_exists);
    } else {
        std::filesystem::rename(from, to, error);
    }
    if (error) {
        throw Error(from, "cannot be renamed: " + error.message());
    }
}

/// Renames a material, and rewrites those of `children` that name it as their parent. If that fails, all is put back.
void renameWithChildren(const Path& from, const Path& to, const std::vector<Path>& children) {
    struct Child {
        Path file;
        Bytes before;
        Material material;
    };
    std::vector<Child> found;
    for (const Path& file : children) {
        if (Material material = loadMaterial(file); material.parent == from) {
            material.parent = to;
            found.push_back({file, readFile(file), std::move(material)});
        }
    }
    renameFile(from, to);
    std::size_t written = 0;
    try {
        for (; written < found.size(); ++written) {
            saveMaterial(found[written].material, found[written].file);
        }
    } catch (const Error&) {
        renameFile(to, from);
        for (const Child& child : std::span(found).first(written)) {
            writeFile(child.file, child.before);
        }
        throw;
    }
}

} // namespace

std::optional<std::string> nameProblem(const std::string& stem) {
    if (stem.empty() || stem.starts_with('.') || stem.find_first_of(R"(/\:*?"<>|)") != std::string::npos) {
        return R"(a name cannot be empty, start with a dot, or hold any of / \ : * ? " < > |)";
    }
    return std::nullopt;
}

std::optional<Path> Document::changedOnDisk(const Path& file) const {
    for (const PaintedMap* painted : unsavedMapsOf(file)) {
        if (painted->changedOnDisk() && isTaken(painted->file())) {
            return painted->file();
        }
    }
    const auto history = m_histories.find(file);
    const bool changed = history != m_histories.end() && isTaken(file) &&
                         !saveAlike(readFromDisk(file).material, history->second->saved, file);
    return changed ? std::optional(file) : std::nullopt;
}

void Document::save(const Path& file) {
    beginSaving(file);
    finishSaving();
}

void Document::beginSaving(const Path& file) {
    saveMaterial(m_project.own(file), file);
    History& history = historyOf(file);
    history.stack.setClean();
    setConflict(history, std::nullopt);
    setSaved(history, findMaterial(m_project, file));
    const auto finish = [this] {
        try {
            finishSaving();
        } catch (const Error& error) {
            Q_EMIT saveFailed(error.diagnostic());
        }
    };
    for (PaintedMap* painted : unsavedMapsOf(file)) {
        painted->beginSaving([this, finish] { QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection); });
    }
}

void Document::finishSaving() {
    std::set<Path> written;
    const auto announce = qScopeGuard([&] {
        if (!written.empty()) {
            noteModified();
            Q_EMIT filesChanged(written);
        }
    });
    for (const auto& [file, painted] : m_paintedMaps) {
        if (painted->saving()) {
            painted->finishSaving();
            written.insert(file);
            for (const auto& [material, history] : m_histories) {
                if (!painted->isModified()) {
                    history->strokedMaps.erase(painted.get());
                }
            }
        }
    }
}

bool Document::saving() const {
    return std::ranges::any_of(m_paintedMaps, [](const auto& entry) { return entry.second->saving(); });
}

void Document::create(const std::string& name, const Material& material) {
    const Path file = freePath(m_project.folder / fromUtf8(name), materialExtension);
    requireWithin(file, m_project.folder);
    saveMaterial(material, file);
    adopt({file});
}

void Document::adopt(const std::vector<Path>& files) {
    for (const Path& file : files) {
        if (!m_project.members.contains(file)) {
            m_project.put(file, loadMaterial(file));
        }
    }
    Q_EMIT membersChanged();
    setCurrent(files.front());
}

void Document::rename(const Path& file, const std::string& stem) {
    if (const std::optional<std::string> problem = nameProblem(stem)) {
        throw Error(file, *problem);
    }
    const Path from = file.lexically_normal();
    const Path to = from.parent_path() / fromUtf8(stem + std::string(materialExtension));
    const SharedMaterial material = std::make_shared<const Material>(m_project.own(from));
    if (m_project.members.contains(to)) {
        throw Error(from, fmt::format("cannot be renamed: there is a \"{}\" already", stem));
    }
    std::vector<Path> children;
    for (const auto& [other, entry] : m_project.files) {
        const auto history = m_histories.find(other);
        const SharedMaterial saved =
            history == m_histories.end() ? findMaterial(m_project, other) : history->second->saved;
        if (saved && saved->parent == from && isTaken(other)) {
            if (!m_project.members.contains(other)) {
                throw Error(from, fmt::format("cannot be renamed: {} inherits from it, and is not in the project",
                                              toUtf8(other)));
            }
            children.push_back(other);
        }
    }
    renameWithChildren(from, to, children);
    const std::set<Path> followed = replaceParent(from, to);
    if (auto history = m_histories.extract(from)) {
        history.key() = to;
        history.mapped()->file = to;
        m_histories.insert(std::move(history));
    }
    m_project.forget(from);
    m_project.members.insert(to);
    hold(to, material);
    m_openedPath = m_openedPath == from ? to : m_openedPath;
    m_current = {};
    Q_EMIT renamed(from, to);
    adopt({to});
    noteModified();
    if (!followed.empty()) {
        Q_EMIT filesChanged(followed);
    }
}

void Document::remove(std::vector<Path> files) {
    requireNoOtherInstances(files);
    // Instances go first, so that a failure leaves none without its parent.
    std::ranges::stable_sort(files, std::greater(),
                             [this](const Path& file) { return m_project.ancestry(file).size(); });
    std::vector<Path> gone;
    const auto announce = qScopeGuard([&] { discardEdits(gone); });
    for (const Path& file : files) {
        if (QFile source(file); isTaken(file) && !source.moveToTrash()) {
            throw Error(file, "cannot be moved to the trash: " + source.errorString().toStdString());
        }
        gone.push_back(file);
    }
}

void Document::requireNoOtherInstances(const std::vector<Path>& files) const {
    const std::set<Path> leaving(files.begin(), files.end());
    for (const Path& member : m_project.members) {
        for (const Path& link : leaving.contains(member) ? std::vector<Path>() : m_project.ancestry(member)) {
            if (leaving.contains(link)) {
                throw Error(link,
                            fmt::format("\"{}\" inherits from it, and would lose its parent. Trash the two together",
                                        m_project.nameOf(member)));
            }
        }
    }
}

Path Document::freePath(const Path& stem, std::string_view extension) const {
    return nacre::freePath(stem, extension, [this](const Path& file) {
        return m_project.members.contains(file) || m_paintedMaps.contains(file);
    });
}

} // namespace nacre
