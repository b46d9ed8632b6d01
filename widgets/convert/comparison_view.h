// Two pictures side by side, and their difference with its scale.
#pragma once

#include "core/convert/comparison.h"

#include <QWidget>

namespace nacre {

class ComparisonView : public QWidget {
    Q_OBJECT

public:
    static constexpr int side = 300;

    ComparisonView(const QString& beforeCaption, const QString& afterCaption);

    void setComparison(const Comparison& comparison);
    /// In place of the pictures.
    void setNotice(const QString& notice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScale(QPainter& painter, const QRect& strip) const;

    std::array<QString, 3> m_captions;
    std::array<QImage, 3> m_pictures;
    QString m_notice;
};

} // namespace nacre
