// The part of Document that takes in what happened outside it: other programs' changes, and work from before a kill.
#include "core/base/paths.h"
#include "core/document/batch.h"
#include "core/document/painted_map.h"
#include "core/document/unsaved_work.h"

namespace nacre {
namespace {

/// Lets go of those `files` that are no members, unless a material inherits from them.
void forgetUnneeded(Project& project, std::set<Path> files) {
    std::erase_if(files, [&](const Path& file) { return project.members.contains(file); });
    for (const auto& [file, entry] : project.files) {
        if (const auto* material = std::get_if<SharedMaterial>(&entry); material != nullptr) {
            files.erase((*material)->parent.value_or(Path()));
        }
    }
    for (const Path& file : files) {
        project.files.erase(file);
    }
}

} // namespace

void Document::followDisk(const std::vector<DiskMaterial>& materials) {
    if (materials.empty()) {
        return;
    }
    std::set<Path> replaced;
    std::set<Path> followed;
    const auto followThose = [&](bool exist) {
        for (const DiskMaterial& found : materials) {
            // A file that has been written since, perhaps from here, will be reported again.
            if (found.stamp.exists == exist && stampOf(found.file) == found.stamp) {
                followed.insert(found.file);
                if (follow(found)) {
                    replaced.insert(found.file);
                }
            }
        }
    };
    {
        const Batch batch(*this);
        followThose(true);
    }
    Q_EMIT conflictsChanged();
    // Removals come last, so that whoever hears of a reload finds the current material still there.
    followThose(false);
    forgetUnneeded(m_project, std::move(followed));
    if (!replaced.empty()) {
        announceMembers();
        Q_EMIT filesChanged(replaced);
    }
}

bool Document::follow(const DiskMaterial& found) {
    const Path& file = found.file;
    const SharedMaterial held = findMaterial(m_project, file);
    if (!m_histories.contains(file) && saveAlike(found.material, held, file)) {
        return false;
    }
    // Only what has been looked at is worth a history: a checkout may change a thousand files at once.
    const bool isInSight =
        held && m_project.members.contains(file) &&
        (m_histories.contains(file) || (m_project.members.contains(m_current.file) &&
                                        std::ranges::count(m_project.ancestry(m_current.file), file) > 0));
    if (!isInSight || (!found.stamp.exists && !isModified(file))) {
        const bool isNews = found.stamp.exists || m_project.files.contains(file);
        replace(found);
        return isNews;
    }
    History& history = historyOf(file);
    if (saveAlike(found.material, history.saved, file)) {
        setConflict(history, std::nullopt);
        return false;
    }
    const bool reloads = found.material && (!history.edited || saveAlike(found.material, held, file));
    if (reloads) {
        history.conflict = found;
        takeTheirs(file);
    } else {
        setConflict(history, found);
    }
    // The library shows whose instance it is, and a new parent may be unreadable.
    return reloads && found.material->parent != held->parent;
}

void Document::replace(const DiskMaterial& found) {
    const Path& file = found.file;
    const bool isInProject = m_holdsWholeFolder && isNamedUnder(file, m_project.folder);
    const bool isMember = found.stamp.exists && (m_project.members.contains(file) || isInProject);
    const auto history = m_histories.extract(file);
    if (history && !history.mapped()->paintedMaps.empty()) {
        discardStrokes(*history.mapped());
        closeAbandonedMaps();
    }
    if (found.material) {
        hold(file, found.material);
    } else {
        m_project.files.insert_or_assign(file, found.failure);
    }
    if (isMember) {
        m_project.members.insert(file);
    } else {
        m_project.members.erase(file);
    }
}

void Document::discardEdits(const std::vector<Path>& files) {
    const std::set<Path> discarded(files.begin(), files.end());
    for (const Path& file : discarded) {
        replace(readFromDisk(file));
    }
    forgetUnneeded(m_project, discarded);
    announceMembers();
    Q_EMIT flowPainted();
    Q_EMIT conflictsChanged();
    Q_EMIT filesChanged(discarded);
}

void Document::noteChangedFiles(const std::set<Path>& files) {
    closeOutdatedFlowMaps();
    Q_EMIT filesChanged(files);
}

const DiskMaterial* Document::conflictOf(const Path& file) const {
    const auto history = m_histories.find(file);
    if (history == m_histories.end()) {
        return nullptr;
    }
    const std::optional<DiskMaterial>& conflict = history->second->conflict;
    return conflict ? &*conflict : nullptr;
}

void Document::takeTheirs(const Path& file) {
    const DiskMaterial* conflict = conflictOf(file);
    if (conflict == nullptr) {
        return;
    }
    const SharedMaterial theirs = conflict->material;
    if (!theirs) {
        discardEdits(file);
        return;
    }
    History& history = historyOf(file);
    history.saved = theirs;
    pushStep(tr("Reload from Disk"), history.file, theirs);
    history.stack.setClean();
    setSaved(history, theirs);
    setConflict(history, std::nullopt);
}

void Document::keepMine(const Path& file) {
    if (const DiskMaterial* conflict = conflictOf(file)) {
        History& history = historyOf(file);
        history.stack.resetClean();
        setSaved(history, conflict->material);
        setConflict(history, std::nullopt);
    }
}

void Document::setConflict(History& history, std::optional<DiskMaterial> conflict) {
    if (history.conflict || conflict) {
        history.conflict = std::move(conflict);
        // Whoever makes a batch of conflicts tells of them afterwards.
        if (!m_batched) {
            Q_EMIT conflictsChanged();
        }
    }
}

std::vector<UnsavedMaterial> Document::unsavedWork() const {
    std::vector<UnsavedMaterial> work;
    for (const Path& file : modifiedFiles()) {
        UnsavedMaterial& unsaved = work.emplace_back(file, m_histories.at(file)->saved, findMaterial(m_project, file));
        std::ranges::transform(unsavedMapsOf(file), std::back_inserter(unsaved.strokes), &PaintedMap::unsavedStrokes);
    }
    return work;
}

void Document::recover(const std::vector<UnsavedMaterial>& work) {
    std::optional<Batch> batch(std::in_place, *this);
    for (const UnsavedMaterial& unsaved : work) {
        const Path& file = unsaved.file;
        const DiskMaterial found = readFromDisk(file);
        if (!findMaterial(m_project, file)) {
            hold(file, found.material ? found.material : unsaved.saved ? unsaved.saved : unsaved.edited);
        }
        m_project.members.insert(file);
        History& history = historyOf(file);
        // Where there are only strokes, the material itself stays as it is now.
        if (!found.material || !saveAlike(unsaved.edited, unsaved.saved, file)) {
            pushStep(tr("Recover Unsaved Edits"), file, unsaved.edited);
            if (!saveAlike(found.material, unsaved.saved, file) && !saveAlike(found.material, unsaved.edited, file)) {
                setSaved(history, unsaved.saved);
                setConflict(history, found);
            }
        }
        for (const UnsavedStrokes& strokes : unsaved.strokes) {
            recoverStrokes(history, strokes);
        }
    }
    batch.reset();
    Q_EMIT conflictsChanged();
    announceMembers();
    if (!work.empty()) {
        setCurrent(work.front().file);
    }
}

} // namespace nacre
