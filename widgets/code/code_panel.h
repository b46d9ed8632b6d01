// The Code tab: the GLSL that is generated for the current material.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"

#include <QTextDocument>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace nacre {

class CodeView;
class SegmentedControl;

/// It generates only while it is visible, and off the UI thread.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Document& document);

    bool busy() const { return m_job.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void listPasses();
    void generate();
    void showCode(const QString& code);
    /// Goes round at the end of the text.
    void findFrom(QTextCursor start, QTextDocument::FindFlags direction);
    void copy();

    Document& m_document;
    QComboBox* m_pass;
    SegmentedControl* m_stage;
    QLineEdit* m_search;
    QLabel* m_summary;
    CodeView* m_view;
    bool m_showsVertexStage = false;
    LatestJob m_job{QThread::LowPriority};
};

} // namespace nacre
