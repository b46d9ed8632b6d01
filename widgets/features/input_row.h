// One input in the panel: its mark, label, editor, menu and problems. Images can be dropped on it.
#pragma once

#include "widgets/controls/note.h"
#include "widgets/features/input_site.h"
#include "widgets/features/panel_context.h"

#include <QWidget>

class QBoxLayout;

namespace nacre {

class ElidedLabel;
class InputEditor;

class InputRow : public QWidget {
    Q_OBJECT

public:
    InputRow(const InputSite& site, const PanelContext& context);

    const InputSite& site() const { return m_site; }
    void refresh();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Source { Written, Texture, Wire };

    /// Most rows are never opened, so their parts are made at the first refresh.
    void makeParts();
    InputEditor& showEditorFor(const Input& value);
    Diagnostics problems() const;
    /// Empty while any material uses the input.
    Note::Content noteOnReplacement() const;
    void showMenu(const QPoint& globalPosition);
    void setDropTarget(bool isTarget);

    InputSite m_site;
    const PanelContext& m_context;
    RevertButton* m_revert = nullptr;
    ElidedLabel* m_label = nullptr;
    QBoxLayout* m_editorPlace = nullptr;
    Note* m_note = nullptr;
    std::map<Source, InputEditor*> m_editors;
    bool m_isDropTarget = false;
};

} // namespace nacre
