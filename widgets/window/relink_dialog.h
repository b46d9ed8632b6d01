// Shows where a project's missing textures were found, and asks where several files have the name.
#pragma once

#include "core/document/relink.h"

#include <QDialog>

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace nacre {

class JobRunner;

class RelinkDialog : public QDialog {
    Q_OBJECT

public:
    /// `folder` is the one that was searched.
    RelinkDialog(QWidget& window, std::vector<MissingTexture> missing, const Path& folder);

    /// The new file for each old one, as far as there is one.
    std::map<Path, Path> moves() const;

private:
    void addRow(QTreeWidget& table, const MissingTexture& texture, const Path& folder);
    void showCount();

    std::vector<MissingTexture> m_missing;
    std::map<Path, QComboBox*> m_choosers; ///< For those with several candidates.
    QPushButton* m_relink;
};

/// The whole command: asks for a folder, searches it in the background, shows the dialog, and edits the materials.
void relinkMissingTextures(QWidget& window, Document& document, JobRunner& jobs);

} // namespace nacre
