#include "core/document/settings_edit.h"

namespace nacre {
namespace {

/// False if they could not be saved.
bool saveChanged(Document& document, const SettingsChange& change) {
    // Another program may have changed the file since it was read.
    document.reloadChangedDefinitions();
    const Project& project = document.project();
    ProjectSettings settings = project.settings;
    change(settings);
    try {
        saveProjectSettings(project.settings, settings, project.folder / settingsFileName);
    } catch (const Error& error) {
        Q_EMIT document.saveFailed(error.diagnostic());
        return false;
    }
    document.reloadDefinitions();
    return true;
}

class SettingsStep final : public QUndoCommand {
public:
    SettingsStep(Document& document, const QString& label, SettingsChange change, SettingsChange revert)
        : QUndoCommand(label), m_document(document), m_change(std::move(change)), m_revert(std::move(revert)) {}

    void redo() override { setObsolete(!saveChanged(m_document, m_change)); }
    void undo() override { saveChanged(m_document, m_revert); }

private:
    Document& m_document;
    SettingsChange m_change;
    SettingsChange m_revert;
};

} // namespace

void editSettings(Document& document, const QString& label, const SettingsChange& change,
                  const SettingsChange& revert) {
    if (QUndoStack* history = document.undoGroup().activeStack()) {
        history->push(new SettingsStep(document, label, change, revert));
    } else {
        saveChanged(document, change);
    }
}

} // namespace nacre
