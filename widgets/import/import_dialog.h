// Shows what was guessed about texture sets, and lets the artist change it before anything is written.
#pragma once

#include "core/interchange/texture_set.h"
#include "widgets/controls/texture_thumbnail.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace nacre {

class ElidedLabel;
class SetList;
class SetPage;
struct SetSurvey;

/// It is not modal, and deletes itself when it is closed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts to search the `sources`, which are folders and images, by the project's naming rules.
    ImportDialog(QWidget& window, const std::vector<Path>& sources, const Path& projectFolder);

    /// Offers to put a lone set on that material. With an empty name, it does not.
    void setCurrentMaterial(const QString& name);
    /// While the sets are being written, nothing can be changed.
    void setImporting(bool importing);
    void showProgress(int written, int total);

    std::vector<TextureSet> tickedSets() const;
    /// Whether a search or a normal map's verdict is still to come.
    bool busy() const { return m_isSearching || m_isJudging; }

Q_SIGNALS:
    void importWanted();
    void addWanted();

private:
    QLayout* makeBody();
    QLayout* makeFoot();
    void showSurvey(const SetSurvey& survey);
    void showEmpty(const QString& message);
    void refresh();
    void judgeNextNormalMap();

    std::vector<TextureSet> m_sets;
    Diagnostics m_notes;
    QString m_currentMaterial;
    bool m_isSearching = true;
    bool m_isJudging = false;
    bool m_isImporting = false;
    TextureThumbnails m_thumbnails;
    QWidget* m_body;
    QLabel* m_placeholder;
    QLabel* m_heading;
    SetList* m_list;
    SetPage* m_page;
    ElidedLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_add;
    QPushButton* m_import;
};

} // namespace nacre
