#include "widgets/import/model_report_dialog.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/note.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace nacre {
namespace {

constexpr int dialogWidth = 520;
constexpr int bottomGap = 64;

struct Heading {
    ModelAspect aspect;
    QString title;
    QString allWell;
};

Diagnostics findingsAbout(ModelAspect aspect, const ModelReport& report) {
    Diagnostics about;
    for (const ModelFinding& finding : report.findings) {
        if (finding.aspect == aspect) {
            about.push_back({.severity = Severity::Warning, .message = finding.message});
        }
    }
    return about;
}

} // namespace

QString summaryOf(const ModelReport& report) {
    const QString triangles = formatCount(std::to_string(report.triangleCount));
    return ModelReportDialog::tr("%1 in %2, %3")
        .arg(report.triangleCount == 1 ? ModelReportDialog::tr("1 triangle")
                                       : ModelReportDialog::tr("%1 triangles").arg(triangles),
             report.objectCount == 1 ? ModelReportDialog::tr("1 object")
                                     : ModelReportDialog::tr("%1 objects").arg(report.objectCount),
             toQt(describeSize(report)));
}

ModelReportDialog::ModelReportDialog(QWidget& window, const Path& model, const ModelReport& report) : QDialog(&window) {
    setWindowTitle(tr("Model Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_ShowWithoutActivating);
    auto* title = new ElidedLabel(toQt(model.filename()));
    title->setObjectName("title");
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    for (const Heading& heading : {Heading{ModelAspect::Uvs, tr("UVs"), tr("Every object has the UVs that it needs")},
                                   Heading{ModelAspect::Normals, tr("Normals"), tr("They agree with the faces")},
                                   Heading{ModelAspect::Scale, tr("Scale"), tr("Its size is usual, and even")}}) {
        QLabel* label = plainLabel(heading.title);
        label->setContentsMargins(0, 4, 0, 0);
        grid->addWidget(label, grid->rowCount(), 0, Qt::AlignTop);
        int row = grid->rowCount() - 1;
        const auto add = [&](const Note::Content& content) {
            auto* note = new Note(this);
            note->setContent(content);
            grid->addWidget(note, row++, 1);
        };
        const Diagnostics findings = findingsAbout(heading.aspect, report);
        for (const Diagnostic& finding : findings) {
            add(Note::about({finding}));
        }
        if (findings.empty()) {
            add({heading.allWell});
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(4);
    column->addWidget(title);
    column->addWidget(plainLabel(summaryOf(report), "dim"));
    column->addSpacing(8);
    column->addLayout(grid);
    column->addSpacing(8);
    column->addStretch();
    column->addWidget(buttons);
    resize(dialogWidth, heightForWidth(dialogWidth));
    // Low in the window, so that the model stays in sight.
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.height() - height() - bottomGap)));
}

} // namespace nacre
