// The open materials, as tabs that are remembered for each project.
#pragma once

#include "core/document/document.h"

#include <QTabBar>

namespace nacre {

/// Looking through the library reuses one passing tab, which is the last and is set in italics. It stays once its
/// material is edited, or it is double-clicked or moved.
class MaterialTabs : public QTabBar {
    Q_OBJECT
    Q_PROPERTY(bool lastIsPassing MEMBER m_lastIsPassing)

public:
    /// Asks about a material's unsaved edits, and is true if its tab may close.
    using Settle = std::function<bool(const Path&)>;

    MaterialTabs(Document& document, Settle settle);

    std::vector<Path> files() const;
    /// Next, previous and close.
    const QList<QAction*>& tabActions() const { return m_actions; }
    void keepCurrent();
    /// For the next opening of this project.
    void remember() const;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void makeActions();
    void restore();
    void followCurrent();
    void dropFormerMembers();
    void showMarks();
    void add(const Path& file);
    void label(int index, const Path& file);
    void closeTab(const Path& file);
    void setLastIsPassing(bool passing);
    Path fileAt(int index) const;
    int indexOf(const Path& file) const;

    Document& m_document;
    Settle m_settle;
    QList<QAction*> m_actions;
    bool m_lastIsPassing = false;
    bool m_following = false;
    bool m_restorePending = false;
};

} // namespace nacre
