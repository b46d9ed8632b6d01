// The part of Document that makes edits into undo steps, and knows what is modified.
#include "core/document/batch.h"

#include <ranges>

namespace nacre {
namespace {

bool differs(const SharedMaterial& saved, const Material& material) {
    return !saved || *saved != material;
}

} // namespace

Gesture newGesture() {
    static Gesture last = 0;
    return ++last;
}

Document::ModifiedPause::ModifiedPause(Document& document) : m_document(document) {
    ++document.m_modifiedPauses;
}

Document::ModifiedPause::~ModifiedPause() {
    --m_document.m_modifiedPauses;
    m_document.noteModified();
}

/// Holds the whole material before and after, so that no edit needs an inverse written for it. Neighbouring steps
/// and the project share those materials.
class Document::Edit final : public QUndoCommand {
public:
    struct Options {
        QString label;
        Gesture gesture = noGesture;
        bool isShared = false;        ///< Other materials have steps of this gesture, which move with this one.
        bool standsForOthers = false; ///< It stays even if it changes nothing itself.
    };

    Edit(Document& document, History& history, SharedMaterial after, const Options& options)
        : QUndoCommand(options.label), m_document(document), m_history(history),
          m_before(findMaterial(document.project(), history.file)), m_after(std::move(after)), m_options(options) {}

    /// The step that an undo would take back, if it is of that gesture.
    static const Edit* lastOf(const History& history, Gesture gesture) {
        const auto* last = dynamic_cast<const Edit*>(history.stack.command(history.stack.index() - 1));
        return last != nullptr && last->id() == gesture ? last : nullptr;
    }

    const SharedMaterial& before() const { return m_before; }
    /// A stack hands out its steps as constant, but this moves none of them.
    void restate(const std::function<void(SharedMaterial&)>& change) const {
        change(m_before);
        change(m_after);
    }
    int id() const override { return m_options.gesture; }

    void undo() override { move(m_before, -1); }
    void redo() override { move(m_after, 1); }

    bool mergeWith(const QUndoCommand* next) override {
        const auto& later = *static_cast<const Edit*>(next);
        m_after = later.m_after;
        setObsolete(!later.m_options.standsForOthers && *m_after == *m_before);
        return true;
    }

private:
    /// Histories that stand right beside a step of this gesture move over it too.
    void move(const SharedMaterial& material, int direction) {
        if (!m_options.isShared || m_document.m_batched) {
            m_document.apply(m_history, material);
            return;
        }
        const Batch batch(m_document);
        m_document.apply(m_history, material);
        for (const auto& [file, history] : m_document.m_histories) {
            QUndoStack& stack = history->stack;
            const QUndoCommand* step = stack.command(stack.index() + std::min(direction, 0));
            if (history.get() != &m_history && step != nullptr && step->id() == id()) {
                stack.setIndex(stack.index() + direction);
            }
        }
    }

    Document& m_document;
    History& m_history;
    mutable SharedMaterial m_before;
    mutable SharedMaterial m_after;
    Options m_options;
};

MaterialEditor Document::editorOf(const Current& material, Material& own) const {
    const auto findDescendants = [this, file = material.file] {
        std::vector<const Material*> found;
        std::ranges::transform(descendantsOf(file), std::back_inserter(found),
                               [this](const Path& descendant) { return &m_project.own(descendant); });
        return found;
    };
    return {own, material.inherited, schema(), findDescendants};
}

void Document::edit(const QString& label, const Change& change, Gesture gesture) {
    if (!m_current.readable) {
        return;
    }
    const auto edited = std::make_shared<Material>(m_current.own);
    MaterialEditor editor = editorOf(m_current, *edited);
    change(editor);
    if (*edited != m_current.own) {
        History& history = historyOf(m_current.file);
        history.stack.push(new Edit(*this, history, edited, {label, gesture}));
    }
}

void Document::editSelected(const QString& label, const Change& change, Gesture gesture) {
    if (m_alsoSelected.empty()) {
        edit(label, change, gesture);
        return;
    }
    std::vector<Path> files{m_current.file};
    std::ranges::transform(m_alsoSelected, std::back_inserter(files), &Current::file);
    editTogether(label, files, [&](const Path&, MaterialEditor& editor) { change(editor); }, gesture);
}

void Document::editTogether(const QString& label, const std::vector<Path>& files, const ChangeByFile& change,
                            Gesture gesture) {
    // All are worked out before any is applied, so a change that throws leaves nothing half done.
    PathMap<SharedMaterial> changed;
    for (const Path& file : files) {
        if (Current material = resolve(file); material.readable) {
            MaterialEditor editor = editorOf(material, material.own);
            change(file, editor);
            if (material.own != m_project.own(file)) {
                changed.emplace(file, std::make_shared<const Material>(std::move(material.own)));
            }
        }
    }
    if (changed.empty()) {
        return;
    }
    const Batch batch(*this);
    Edit::Options options{label, gesture == noGesture ? newGesture() : gesture, true};
    const Path current = m_current.file;
    const auto ofCurrent = changed.extract(current);
    for (const auto& [file, material] : changed) {
        History& history = historyOf(file);
        history.stack.push(new Edit(*this, history, material, options));
    }
    options.standsForOthers = std::ranges::any_of(m_histories, [&](const auto& entry) {
        return entry.first != current && Edit::lastOf(*entry.second, options.gesture) != nullptr;
    });
    if (m_current.readable) {
        History& history = historyOf(current);
        history.stack.push(
            new Edit(*this, history, ofCurrent ? ofCurrent.mapped() : findMaterial(m_project, current), options));
    }
}

void Document::abandon(Gesture gesture) {
    const Batch batch(*this);
    for (const auto& [file, history] : m_histories) {
        if (const Edit* last = Edit::lastOf(*history, gesture); last != nullptr && gesture != noGesture) {
            // A gesture that ends where it began leaves no step.
            history->stack.push(new Edit(*this, *history, last->before(), {last->text(), gesture}));
        }
    }
}

bool Document::isModified(const Path& file) const {
    const auto history = m_histories.find(file);
    return history != m_histories.end() && (history->second->edited || hasUnsavedPaint(file));
}

std::vector<Path> Document::modifiedFiles() const {
    std::vector<Path> files;
    for (const auto& [file, history] : m_histories) {
        if (history->edited || (!history->paintedMaps.empty() && hasUnsavedPaint(file))) {
            files.push_back(file);
        }
    }
    return files;
}

Document::History& Document::historyOf(const Path& file) {
    if (!m_histories.contains(file)) {
        auto history = std::make_unique<History>(file, findMaterial(m_project, file));
        m_undoGroup.addStack(&history->stack);
        m_histories.emplace(file, std::move(history));
    }
    return *m_histories.at(file);
}

void Document::pushStep(const QString& label, const Path& file, SharedMaterial material) {
    if (*material != m_project.own(file)) {
        History& history = historyOf(file);
        history.stack.push(new Edit(*this, history, std::move(material), {label}));
    }
}

void Document::apply(History& history, const SharedMaterial& material) {
    const SharedMaterial before = findMaterial(m_project, history.file);
    if (material == before) {
        return;
    }
    hold(history.file, material);
    history.edited = differs(history.saved, *material);
    const ChangeKind kind = changeBetween(*before, *material);
    if (m_batched) {
        m_batched->emplace(history.file, kind);
    } else {
        announce({{history.file, kind}});
    }
}

void Document::announce(const Changes& changes) {
    const bool wasReadable = m_current.readable;
    refreshSelection(changes);
    noteModified();
    if (m_current.readable != wasReadable) {
        // A reload has brought another parent.
        Q_EMIT currentChanged();
    }
    // Each signal costs its listeners a look at the whole project.
    constexpr std::size_t mostSignals = 16;
    if (changes.size() <= mostSignals) {
        for (const auto& [file, kind] : changes) {
            Q_EMIT materialChanged(file, kind);
        }
        return;
    }
    const auto files = std::views::keys(changes);
    Q_EMIT filesChanged({files.begin(), files.end()});
    Q_EMIT materialChanged(m_current.file, ChangeKind::Structure);
}

void Document::hold(const Path& file, const SharedMaterial& material) {
    m_project.files.insert_or_assign(file, material);
    if (material->parent) {
        m_project.read(*material->parent);
    }
}

std::set<Path> Document::replaceParent(const Path& from, const Path& to) {
    std::map<SharedMaterial, SharedMaterial> successors;
    const auto follow = [&](SharedMaterial& material) {
        if (material && material->parent == from) {
            SharedMaterial& successor = successors[material];
            if (!successor) {
                Material changed = *material;
                changed.parent = to;
                successor = std::make_shared<const Material>(std::move(changed));
            }
            material = successor;
        }
    };
    for (const auto& [file, history] : m_histories) {
        follow(history->saved);
        if (std::optional<DiskMaterial>& conflict = history->conflict) {
            follow(conflict->material);
        }
        for (int index = 0; index < history->stack.count(); ++index) {
            if (const auto* step = dynamic_cast<const Edit*>(history->stack.command(index))) {
                step->restate(follow);
            }
        }
    }
    std::set<Path> children;
    for (auto& [file, entry] : m_project.files) {
        if (auto* material = std::get_if<SharedMaterial>(&entry); material != nullptr && (*material)->parent == from) {
            follow(*material);
            children.insert(file);
        }
    }
    return children;
}

void Document::setSaved(History& history, SharedMaterial saved) {
    history.saved = std::move(saved);
    history.edited = differs(history.saved, m_project.own(history.file));
    noteModified();
}

void Document::noteModified() {
    if (m_modifiedPauses > 0 || m_batched) {
        return;
    }
    if (std::vector<Path> modified = modifiedFiles(); modified != m_modified) {
        m_modified = std::move(modified);
        Q_EMIT modifiedChanged();
    }
}

} // namespace nacre
