#include "core/document/document.h"

#include "core/base/files.h"
#include "core/document/painted_map.h"
#include "core/material/material_file.h"

#include <QFile>
#include <fmt/format.h>

namespace nacre {
namespace {

bool isTaken(const Path& file) {
    std::error_code absent;
    return std::filesystem::exists(std::filesystem::symlink_status(file, absent));
}

} // namespace

Gesture newGesture() {
    static Gesture last = 0;
    return ++last;
}

/// Holds the whole material before and after, so that no edit needs an inverse written for it.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const History& history, Material after, Gesture gesture)
        : m_document(document), m_history(history), m_before(document.project().own(history.file)),
          m_after(std::move(after)), m_gesture(gesture) {}

    const Material& before() const { return m_before; }

    void undo() override { m_document.apply(m_history.file, m_before); }
    void redo() override { m_document.apply(m_history.file, m_after); }
    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Edit*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    const History& m_history;
    Material m_before;
    Material m_after;
    Gesture m_gesture;
};

Document::~Document() {
    // A stack signals as it is destroyed.
    blockSignals(true);
    m_undoGroup.blockSignals(true);
}

void Document::open(const Path& path) {
    const Path target = absolutePath(path);
    Project project = loadProject(target);
    const bool isMaterial = project.members.contains(target);
    if (isMaterial && isTaken(project.folder / settingsFileName)) {
        project = loadProject(project.folder);
    }
    m_openedPath = target;
    m_undoGroup.setActiveStack(nullptr);
    m_current = {};
    const auto closed = std::exchange(m_histories, {});
    closeAbandonedMaps();
    m_project = std::move(project);
    Q_EMIT opened();
    Q_EMIT membersChanged();
    const Path first = m_project.members.empty() ? Path() : *m_project.members.begin();
    setCurrent(m_project.members.contains(target) ? target : first);
}

void Document::setCurrent(const Path& file) {
    m_current.file = file;
    resolveCurrent();
    m_undoGroup.setActiveStack(m_current.readable ? &historyOf(m_current.file).stack : nullptr);
    Q_EMIT currentChanged();
}

void Document::edit(const QString& label, const std::function<void(MaterialEditor&)>& change, Gesture gesture) {
    if (!m_current.readable) {
        return;
    }
    Material edited = m_current.own;
    MaterialEditor editor(edited, m_current.inherited, schema());
    change(editor);
    if (edited != m_current.own) {
        History& history = historyOf(m_current.file);
        auto* command = new Edit(*this, history, std::move(edited), gesture);
        command->setText(label);
        history.stack.push(command);
    }
}

void Document::abandon(Gesture gesture) {
    QUndoStack* stack = m_undoGroup.activeStack();
    if (stack != nullptr && stack->canUndo() && stack->command(stack->index() - 1)->id() == gesture) {
        // A gesture that ends where it began leaves no step.
        const auto* last = static_cast<const Edit*>(stack->command(stack->index() - 1));
        stack->push(new Edit(*this, historyOf(m_current.file), last->before(), gesture));
    }
}

bool Document::isModified(const Path& file) const {
    const auto history = m_histories.find(file);
    return history != m_histories.end() && (!history->second->stack.isClean() || hasUnsavedPaint(file));
}

std::vector<Path> Document::modifiedFiles() const {
    std::vector<Path> files;
    for (const auto& [file, history] : m_histories) {
        if (isModified(file)) {
            files.push_back(file);
        }
    }
    return files;
}

std::optional<Path> Document::changedOnDisk(const Path& file) const {
    for (const PaintedMap* painted : unsavedMapsOf(file)) {
        if (painted->changedOnDisk() && isTaken(painted->file())) {
            return painted->file();
        }
    }
    const auto history = m_histories.find(file);
    try {
        const bool changed = history != m_histories.end() && isTaken(file) &&
                             formatMaterial(loadMaterial(file), file) != formatMaterial(history->second->saved, file);
        return changed ? std::optional(file) : std::nullopt;
    } catch (const Error&) {
        return file;
    }
}

std::vector<Path> Document::descendantsOf(const Path& file) const {
    std::vector<Path> found;
    std::ranges::copy_if(m_project.members, std::back_inserter(found), [&](const Path& member) {
        return member != file && std::ranges::count(m_project.ancestry(member), file) > 0;
    });
    return found;
}

void Document::save(const Path& file) {
    History& history = historyOf(file);
    const std::vector<PaintedMap*> unsavedMaps = unsavedMapsOf(file);
    for (PaintedMap* painted : unsavedMaps) {
        painted->save();
    }
    saveMaterial(m_project.own(file), file);
    history.saved = m_project.own(file);
    history.stack.setClean();
    if (!unsavedMaps.empty()) {
        // Thumbnails are made from the files.
        Q_EMIT materialChanged(file, ChangeKind::Value);
        Q_EMIT modifiedChanged();
    }
}

void Document::create(const std::string& name, const Material& material) {
    const Path file = freePath(m_project.folder / fromUtf8(name), materialExtension);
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
    if (stem.empty() || stem.starts_with('.') || stem.find_first_of(R"(/\:*?"<>|)") != std::string::npos) {
        throw Error(file, R"(a name cannot be empty, start with a dot, or hold any of / \ : * ? " < > |)");
    }
    requireChildless(file);
    const Path renamed = file.parent_path() / fromUtf8(stem + std::string(materialExtension));
    Material material = m_project.own(file);
    if (QFile source(file); !source.rename(renamed)) {
        throw Error(file, "cannot be renamed: " + source.errorString().toStdString());
    }
    if (auto history = m_histories.extract(file)) {
        history.key() = renamed;
        history.mapped()->file = renamed;
        m_histories.insert(std::move(history));
    }
    m_project.forget(Path(file));
    m_project.put(renamed, std::move(material));
    m_current = {};
    adopt({renamed});
}

void Document::remove(const Path& file) {
    requireChildless(file);
    if (QFile source(file); isTaken(file) && !source.moveToTrash()) {
        throw Error(file, "cannot be moved to the trash: " + source.errorString().toStdString());
    }
    const auto history = m_histories.extract(file);
    closeAbandonedMaps();
    const auto next = m_project.members.upper_bound(file);
    const Path successor = next == m_project.members.end() ? *m_project.members.begin() : *next;
    m_project.forget(Path(file));
    m_current = {};
    Q_EMIT membersChanged();
    setCurrent(m_project.members.empty() ? Path() : successor);
}

Document::History& Document::historyOf(const Path& file) {
    if (!m_histories.contains(file)) {
        auto history = std::make_unique<History>(file, m_project.own(file));
        m_undoGroup.addStack(&history->stack);
        connect(&history->stack, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
        m_histories.emplace(file, std::move(history));
    }
    return *m_histories.at(file);
}

void Document::apply(const Path& file, const Material& material) {
    const ChangeKind kind = changeBetween(m_project.own(file), material);
    m_project.put(file, material);
    resolveCurrent();
    Q_EMIT materialChanged(file, kind);
}

void Document::resolveCurrent() {
    const Path file = m_current.file;
    m_current = {file};
    if (file.empty()) {
        return;
    }
    try {
        Material inherited = m_project.inherited(file);
        Material resolved = inherit(inherited, m_project.own(file));
        m_current = {file, true, m_project.own(file), std::move(inherited), std::move(resolved)};
    } catch (const Error&) {
        // The analysis reports why.
        m_current.readable = false;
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

void Document::requireChildless(const Path& file) const {
    if (const std::vector<Path> children = descendantsOf(file); !children.empty()) {
        throw Error(file, fmt::format("\"{}\" inherits from it, and would lose its parent",
                                      m_project.nameOf(children.front())));
    }
}

} // namespace nacre
