// The mark beside a value that differs from its default or overrides a parent's, which a click takes back.
#pragma once

#include <QAbstractButton>

namespace nacre {

/// How a value stands to what it would be if the material left it out. In order of weight.
enum class Departure { None, Changed, Overridden };

class RevertButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int widthPixels = 20;

    /// `subject` is the label of what it reverts.
    explicit RevertButton(QString subject);

    Departure departure() const { return m_departure; }
    /// With none it is hidden, but keeps its room.
    void setDeparture(Departure departure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_subject;
    Departure m_departure = Departure::None;
};

} // namespace nacre
