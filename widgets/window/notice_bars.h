// The strips above the viewport that offer a choice without stopping the artist's work.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace nacre {

class Autosave;
class Document;

class NoticeBar : public QWidget {
    Q_OBJECT

protected:
    /// It is hidden until there is something to say.
    NoticeBar();

    QLabel* m_message;
    QPushButton* m_keep; ///< Keeps the artist's work.
    QPushButton* m_giveUp;
};

/// Shows while the current material and its file have gone separate ways.
class ConflictBar : public NoticeBar {
    Q_OBJECT

public:
    explicit ConflictBar(Document& document);

private:
    void follow(const Document& document);
};

/// Shows while there is work of a killed editor to bring back.
class RecoveryBar : public NoticeBar {
    Q_OBJECT

public:
    RecoveryBar(Autosave& autosave, const Document& document);
};

} // namespace nacre
