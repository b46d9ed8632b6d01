// The part of Document that opens a project and selects materials in it.
#include "core/document/document.h"

#include "core/base/files.h"
#include "core/material/subgraph.h"

namespace nacre {

Document::~Document() {
    // A stack signals as it is destroyed.
    blockSignals(true);
    m_undoGroup.blockSignals(true);
}

void Document::open(const Path& path) {
    open(readOpening(path));
}

Document::Opening Document::readOpening(const Path& path) {
    const Path target = absolutePath(path);
    Project project = loadProject(target);
    const bool isMaterial = project.members.contains(target);
    const bool hasSettings = isTaken(project.folder / settingsFileName);
    if (isMaterial && hasSettings) {
        project = loadProject(project.folder);
    }
    FileStamps stamps = stampDefinitions(project.folder);
    return {target, std::move(project), !isMaterial || hasSettings, std::move(stamps)};
}

void Document::open(Opening opening) {
    Q_EMIT closing();
    m_openedPath = opening.path;
    m_holdsWholeFolder = opening.holdsWholeFolder;
    m_undoGroup.setActiveStack(nullptr);
    m_current = {};
    m_alsoSelected.clear();
    const auto closed = std::exchange(m_histories, {});
    closeAbandonedMaps();
    const auto oldSchemas = std::exchange(m_oldSchemas, {});
    m_project = std::move(opening.project);
    m_definitionStamps = std::move(opening.definitionStamps);
    Q_EMIT opened();
    Q_EMIT membersChanged();
    // A listener may have chosen already.
    if (const bool isMaterial = m_project.members.contains(opening.path); isMaterial || m_current.file.empty()) {
        const Path first = m_project.members.empty() ? Path() : *m_project.members.begin();
        setCurrent(isMaterial ? opening.path : first);
    }
    noteModified();
}

void Document::reloadDefinitions() {
    m_definitionStamps = stampDefinitions(m_project.folder);
    m_oldSchemas.push_back(m_project.schema);
    try {
        m_project.readDefinitions();
    } catch (const Error& error) {
        m_project.problems.push_back(error.diagnostic());
    }
    Q_EMIT definitionsChanged();
}

void Document::reloadChangedDefinitions() {
    if (stampDefinitions(m_project.folder) != m_definitionStamps) {
        reloadDefinitions();
    }
}

void Document::setCurrent(const Path& file) {
    m_current = resolve(file);
    const bool hadOthers = !std::exchange(m_alsoSelected, {}).empty();
    m_undoGroup.setActiveStack(m_current.readable ? &historyOf(m_current.file).stack : nullptr);
    Q_EMIT currentChanged();
    if (hadOthers) {
        Q_EMIT selectionChanged();
    }
}

void Document::select(const std::vector<Path>& files) {
    if (!files.empty() && std::ranges::count(files, m_current.file) == 0) {
        m_alsoSelected.clear();
        setCurrent(files.front());
    }
    std::vector<Current> others;
    for (const Path& file : std::set(files.begin(), files.end())) {
        if (Current other = file == m_current.file ? Current() : resolve(file); other.readable) {
            others.push_back(std::move(other));
        }
    }
    m_alsoSelected = std::move(others);
    Q_EMIT selectionChanged();
}

std::vector<Path> Document::descendantsOf(const Path& file) const {
    std::vector<Path> found;
    std::ranges::copy_if(m_project.members, std::back_inserter(found), [&](const Path& member) {
        return member != file && std::ranges::count(m_project.ancestry(member), file) > 0;
    });
    return found;
}

Document::Current Document::resolve(const Path& file) const {
    if (!m_project.members.contains(file)) {
        return {};
    }
    try {
        Material inherited = m_project.inherited(file);
        Material resolved = inherit(inherited, m_project.own(file));
        return {file, true, m_project.own(file), std::move(inherited), std::move(resolved)};
    } catch (const Error&) {
        // The analysis reports why.
        return {file};
    }
}

void Document::refreshSelection(const Changes& changes) {
    const auto hasChanged = [&](const Path& file) {
        return changes.contains(file);
    };
    const auto refresh = [&](Current& selected) {
        if (m_project.members.contains(selected.file) &&
            std::ranges::any_of(m_project.ancestry(selected.file), hasChanged)) {
            selected = resolve(selected.file);
        }
    };
    refresh(m_current);
    std::ranges::for_each(m_alsoSelected, refresh);
    std::erase_if(m_alsoSelected, [](const Current& selected) { return !selected.readable; });
}

void Document::announceMembers() {
    const std::set<Path>& members = m_project.members;
    Path next = m_current.file;
    if (!members.contains(next)) {
        const auto after = members.upper_bound(next);
        next = members.empty() ? Path() : after == members.end() ? *members.begin() : *after;
    }
    const Current now = resolve(next);
    const bool isSame = now.file == m_current.file && now.readable == m_current.readable && now.own == m_current.own &&
                        now.inherited == m_current.inherited;
    std::vector<Path> selected{next};
    std::ranges::transform(m_alsoSelected, std::back_inserter(selected), &Current::file);
    if (!isSame) {
        m_current = {};
    }
    Q_EMIT membersChanged();
    if (!isSame && m_current.file.empty()) {
        setCurrent(next);
    } else if (selected.size() > 1) {
        select(selected);
    }
    m_undoGroup.setActiveStack(m_current.readable ? &historyOf(m_current.file).stack : nullptr);
    noteModified();
}

} // namespace nacre
