// The project's materials, with rendered pictures.
#pragma once

#include "core/document/document.h"
#include "core/preview/thumbnailer.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace nacre {

class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` make the context menu, and the first of them the button.
    LibraryPanel(Document& document, const QList<QAction*>& actions);

    bool busy() const { return m_thumbnailer.busy() || m_quiet.isActive(); }
    QSize sizeHint() const override;

private:
    void rebuild();
    void applyFilter();
    void showCurrent();
    void redrawStale();

    Document& m_document;
    QLineEdit* m_filter;
    QListWidget* m_list;
    std::map<Path, QListWidgetItem*> m_items;
    std::set<Path> m_requested;
    std::set<Path> m_stale;
    QTimer m_quiet; ///< Pictures are redrawn once edits pause, so that they take no time from the viewport.
    Thumbnailer m_thumbnailer;
};

} // namespace nacre
