// The list that finds a node or a feature to add, by typing.
#pragma once

#include "core/material/material.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace nacre {

/// A popup that deletes itself when it closes.
class NodeSearch : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        const Definition* definition = nullptr;
        Inputs preset; ///< For an entry that stands for one option of a choice.
        QString label;
        QString englishLabel; ///< It is found by this too.
    };

    /// The options of their choices are found too.
    NodeSearch(const std::vector<const Definition*>& definitions, const QString& prompt, QWidget* parent);

    /// Kept on the screen.
    void popUp(const QPoint& globalPosition);

Q_SIGNALS:
    void chosen(const nacre::NodeSearch::Entry& entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& query);
    const Entry* currentEntry() const;
    void chooseCurrent();

    std::vector<Entry> m_entries;
    std::vector<const Entry*> m_shown;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_help;
};

} // namespace nacre
