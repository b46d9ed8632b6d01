// The project's materials, with rendered pictures.
#pragma once

#include "core/document/document.h"
#include "core/preview/thumbnailer.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidgetItem;

namespace nacre {

class MaterialList;

class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` make the context menu, and the first of them the button.
    LibraryPanel(Document& document, const QList<QAction*>& actions);

    /// No picture is begun while `isBusy` says that something more urgent is being drawn.
    void giveWayTo(std::function<bool()> isBusy) { m_othersAreBusy = std::move(isBusy); }
    void focusSearch();
    bool busy() const { return m_thumbnailer.busy() || m_quiet.isActive(); }
    QSize sizeHint() const override;

Q_SIGNALS:
    /// By a double click, or by Return.
    void currentActivated();

private:
    struct Row {
        QListWidgetItem* item = nullptr;
        QString searchText;   ///< Empty until a search needs it.
        bool isDrawn = false; ///< Whether a picture of it as it is now has been asked for.
    };

    void connectList();
    void connectDocument();
    void rebuild();
    void applyFilter();
    /// Those that the search leaves, from the top.
    std::vector<const Path*> listedFiles() const;
    void selectInDocument();
    void showSelection();
    bool dependsOn(const Path& material, const std::set<Path>& files) const;
    void markOutdated();
    void drawRowsInSight();

    Document& m_document;
    QLineEdit* m_filter;
    MaterialList* m_list;
    QLabel* m_emptyNote;
    std::map<Path, Row> m_rows;
    std::set<Path> m_changed; ///< Materials and textures, since the rows were last marked.
    std::function<bool()> m_othersAreBusy;
    bool m_selecting = false;
    QTimer m_quiet; ///< Pictures are redrawn once edits pause, so that they take no time from the viewport.
    Thumbnailer m_thumbnailer;
};

} // namespace nacre
