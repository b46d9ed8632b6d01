// Tells what is wrong with an imported model's UVs, normals and scale.
#pragma once

#include "core/mesh/model_report.h"

#include <QDialog>

namespace nacre {

/// Such as "12,400 triangles in 3 parts, 1.2 × 0.45 × 0.3 m".
QString summaryOf(const ModelReport& report);

/// It is not modal, takes no focus, and deletes itself when it is closed.
class ModelReportDialog : public QDialog {
    Q_OBJECT

public:
    ModelReportDialog(QWidget& window, const Path& model, const ModelReport& report);
};

} // namespace nacre
