// The undo history of the scene: light, weather, effects, and the project's set-ups and bookmarks. It is apart from the
// materials' histories, so it modifies none of them and costs none of them a redo.
#pragma once

#include "core/document/document.h"

namespace nacre {

class Viewport;
struct Setups;

class SceneHistory : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void()>;

    /// The viewport owns it. It begins anew with each project.
    SceneHistory(const Document& document, Viewport& viewport);

    QUndoStack& stack() { return m_stack; }

    /// Makes a step of what `change` does to the viewport. Camera, mesh and view are no part of that. With no label,
    /// the step is named after what changed.
    void record(const Change& change, Gesture gesture = noGesture, const QString& label = {});
    /// One step for an edit of the project's nacre-scene.json, and for the `change` that follows it. Throws Error.
    void recordSaving(const QString& label, const std::function<void(Setups&)>& edit, const Change& change = {});
    /// For a change that takes back a choice which failed. It joins the step that made the choice, if that is the last.
    void amend(const Change& change);

Q_SIGNALS:
    void setupsChanged();
    /// An undo or a redo could not change nacre-scene.json. Its step is gone.
    void savingFailed(const nacre::Diagnostic& problem);

private:
    class Step;

    const Document& m_document;
    Viewport& m_viewport;
    QUndoStack m_stack;
};

} // namespace nacre
