// A titled box of a panel, whose body folds away.
#pragma once

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace nacre {

class ElidedLabel;

class Fold : public QWidget {
    Q_OBJECT

public:
    /// Of the labels of its rows, which line up throughout a panel.
    static constexpr int labelWidthPixels = 92;

    /// It starts folded.
    Fold(const QString& title, const QString& help);

    bool isOpen() const { return !m_body->isHidden(); }
    void setOpen(bool open);
    /// It ends with the title.
    QBoxLayout& header() const { return *m_header; }

protected:
    ElidedLabel& titleLabel() const { return *m_title; }
    QWidget& body() const { return *m_body; }
    /// The artist has clicked the header.
    virtual void toggle() { setOpen(!isOpen()); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* m_arrow;
    ElidedLabel* m_title;
    QBoxLayout* m_header;
    QWidget* m_body;
};

} // namespace nacre
