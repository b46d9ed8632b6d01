// A choice among a few options, all in sight.
#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace nacre {

class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList& labels);

    /// With -1, none is.
    void setCurrent(int index);

Q_SIGNALS:
    /// By the user, not by `setCurrent`.
    void chosen(int index);

private:
    QButtonGroup m_buttons;
};

} // namespace nacre
