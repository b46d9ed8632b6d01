// Lies over the picture while the pixel probe is on, and lists the values under the pointer.
#pragma once

#include "core/inspect/pixel_probe.h"

#include <QFrame>

namespace nacre {

class ProbeCard : public QFrame {
    Q_OBJECT

public:
    struct Row {
        QString label;
        QStringList numbers;
        QColor swatch; ///< Invalid unless they are a colour.
    };

    ProbeCard();

    const std::vector<Row>& rows() const { return m_rows; }
    /// With none, it asks to be pointed at the model.
    void setReadings(const std::vector<Reading>& readings);
    void setProblem(const Diagnostic& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showRows(std::vector<Row> rows, const QString& note);

    std::vector<Row> m_rows;
    QString m_note;
};

} // namespace nacre
