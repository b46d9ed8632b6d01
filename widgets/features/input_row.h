// One input in the panel: its label, the controls for whatever feeds it, and its menu. Images can be dropped on it.
#pragma once

#include "widgets/features/input_site.h"

#include <QWidget>

class QCheckBox;
class QPushButton;

namespace nacre {

class ChoiceEditor;
class ConstantEditor;
class ElidedLabel;
class TextureEditor;
class TextureThumbnails;

class InputRow : public QWidget {
    Q_OBJECT

public:
    InputRow(const InputSite& site, TextureThumbnails& thumbnails);

    const InputDefinition& definition() const { return m_site.definition(); }
    void refresh();

Q_SIGNALS:
    void nodeWanted(const std::string& id);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeLiteralEditor();
    QWidget* makeWireChip();
    void showLiteral(const Input& value);
    void showMenu(const QPoint& globalPosition);
    void setDropTarget(bool isTarget);

    InputSite m_site;
    ElidedLabel* m_label;
    QWidget* m_literalEditor = nullptr;
    ConstantEditor* m_constant = nullptr;
    ChoiceEditor* m_choice = nullptr;
    QCheckBox* m_flag = nullptr;
    TextureEditor* m_texture = nullptr;
    QWidget* m_wire = nullptr;
    QPushButton* m_wireSource = nullptr;
    bool m_isDropTarget = false;
};

} // namespace nacre
