// A remark or a problem in the panel, with a button where one click would deal with it.
#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace nacre {

class Note : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Quiet, Warning, Error };

    struct Content {
        QString text; ///< With none, the note is hidden.
        Tone tone = Tone::Quiet;
        QString action; ///< With none, there is no button.

        bool operator==(const Content&) const = default;
    };

    /// Their messages, one to a line.
    static Content about(const Diagnostics& problems);

    explicit Note(QWidget* parent);

    const Content& content() const { return m_content; }
    void setContent(const Content& content);

Q_SIGNALS:
    void actionClicked();

private:
    /// Most notes never show, so their parts are made when they do.
    void makeParts();

    Content m_content;
    QLabel* m_icon = nullptr;
    QLabel* m_text = nullptr;
    QPushButton* m_action = nullptr;
};

} // namespace nacre
