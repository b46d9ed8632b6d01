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
    requireChildless(file);
    const Path from = file.lexically_normal();
    const Path to = from.parent_path() / fromUtf8(stem + std::string(materialExtension));
    const SharedMaterial material = std::make_shared<const Material>(m_project.own(from));
    if (m_project.members.contains(to)) {
        throw Error(from, fmt::format("cannot be renamed: there is a \"{}\" already", stem));
    }
    if (QFile source(from); !source.rename(to)) {
        throw Error(from, "cannot be renamed: " + source.errorString().toStdString());
    }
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
}

void Document::remove(const Path& file) {
    requireChildless(file);
    if (QFile source(file); isTaken(file) && !source.moveToTrash()) {
        throw Error(file, "cannot be moved to the trash: " + source.errorString().toStdString());
    }
    discardEdits(file);
}

void Document::requireChildless(const Path& file) const {
    if (const std::vector<Path> children = descendantsOf(file); !children.empty()) {
        throw Error(file, fmt::format("\"{}\" inherits from it, and would lose its parent",
                                      m_project.nameOf(children.front())));
    }
}

Path Document::freePath(const Path& stem, std::string_view extension) const {
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        Path file = Path(stem).concat(suffix).concat(extension);
        if (!isTaken(file) && !m_project.members.contains(file) && !m_paintedMaps.contains(file)) {
            return file;
        }
    }
}

} // namespace nacre
