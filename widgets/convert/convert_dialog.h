// Shows the current material beside its conversion to the other workflow, and makes that one undo step.
#pragma once

#include "core/convert/comparison.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;

namespace nacre {

class ComparisonView;
class Document;
class Note;
class SegmentedControl;

/// "Metal-rough" or "Spec-gloss".
QString labelOf(Workflow workflow);

/// Nothing is written before it is accepted.
class ConvertDialog : public QDialog {
    Q_OBJECT

public:
    /// `stage` gives the mesh and the environment of the pictures, and `view` their camera and light.
    ConvertDialog(QWidget& window, Document& document, SceneRequest stage, const View& view);

    void accept() override;

private:
    struct Trial;

    QLayout* makeDetails();
    void start();
    void present(const Trial& trial);
    void apply(const std::map<Path, Material>& changed);
    void listDetails(const std::vector<std::pair<QString, QString>>& details);

    Document& m_document;
    Path m_file;
    Workflow m_wanted;
    SceneRequest m_stage;
    View m_view;
    TextureMeans m_means = TextureMeans::NewImages;
    std::shared_ptr<const Conversion> m_conversion; ///< Null while it is worked out, and if that failed.
    std::unique_ptr<QObject> m_awaited;             ///< The context of the newest job.

    ComparisonView* m_pictures;
    QFormLayout* m_details;
    SegmentedControl* m_meansChoice;
    QWidget* m_meansRow;
    Note* m_verdict;
    Note* m_instances;
    QPushButton* m_convert = nullptr;
};

} // namespace nacre
