// Follows an export: its progress, a button that cancels it, and then where the pack's bytes went.
#pragma once

#include "core/pack/export.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace nacre {

class BarChart;

/// It is not modal, and deletes itself when it closes. Closing it cancels the export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Path& file, QWidget* parent);
    ~ExportDialog() override;

    /// `options`, with the progress and the cancelling of this dialog. The export may outlive it.
    ExportOptions following(ExportOptions options) const;
    /// `header` is that of the export's options.
    void showReport(const ExportReport& report, const Path& header);

    /// One line on how it went.
    static QString summaryOf(const Path& file, const ExportReport& report);

private:
    struct Shared;

    void showProgress();
    void showSizes(const ExportReport& report);

    Path m_file;
    std::shared_ptr<Shared> m_shared;
    QLabel* m_title;
    QLabel* m_status;
    QProgressBar* m_progress;
    QWidget* m_sizes;
    BarChart* m_kinds;
    BarChart* m_largest;
    QPushButton* m_close;
};

} // namespace nacre
