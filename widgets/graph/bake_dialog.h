// Asks how a node's output is to be baked, and makes the job that does it.
#pragma once

#include "core/jobs/job.h"
#include "widgets/graph/graph_scene.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace nacre {

class BakeDialog : public QDialog {
    Q_OBJECT

public:
    /// `item` is a node of a known type.
    BakeDialog(GraphScene& scene, const BlockItem& item, QWidget* parent);

    /// It writes a new file beside the material, and never replaces one. `report` gets what was done.
    Job job(std::function<void(const QString&)> report) const;

private:
    Wire output() const;
    void explain();
    /// A parameter or an instance that changes the nodes behind the output; or empty.
    QString whatWouldFreeze() const;

    GraphScene& m_scene;
    std::string m_node;
    const Definition& m_definition;
    QComboBox* m_output;
    QComboBox* m_size;
    QCheckBox* m_replace;
    QLabel* m_note;
};

} // namespace nacre
