// Edits the project's column of light probes. The viewport shows each change, and stays free to be turned.
#pragma once

#include "core/document/document.h"

#include <QDialog>

class QLayout;
class QMenu;
class QPushButton;

namespace nacre {

class Note;
class ScrubField;
class Viewport;

class ProbesDialog : public QDialog {
    Q_OBJECT

public:
    ProbesDialog(Document& document, Viewport& viewport, QWidget* parent);

    void accept() override;
    void done(int result) override;

private:
    QLayout* makeColumn();
    /// Makes the rows anew. They point into the list of lamps.
    void listLamps();
    void addLamp();
    void fitToMesh();
    void showColumn();
    void showNote();
    /// Where the mesh is, with room around it.
    Range usefulHeights() const;

    Document& m_document;
    Viewport& m_viewport;
    ProbeColumn m_column;
    Note* m_note;
    ScrubField* m_top = nullptr;
    ScrubField* m_bottom = nullptr;
    QWidget* m_lamps;
    QPushButton* m_addLamp;
};

void addProbesAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport);

} // namespace nacre
