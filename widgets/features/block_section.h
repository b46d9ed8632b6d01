// One feature or node in the panel: a header, with a switch for a feature, and a row for each input.
#pragma once

#include "core/document/document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace nacre {

class ElidedLabel;
class InputRow;
class TextureThumbnails;
class ToggleSwitch;

/// As one undo step, from the panel or the graph.
void switchFeature(Document& document, const Definition& feature, bool on);

class BlockSection : public QWidget {
    Q_OBJECT

public:
    BlockSection(Document& document, const BlockId& block, const Definition& definition, TextureThumbnails& thumbnails);

    const BlockId& block() const { return m_block; }
    const Definition& definition() const { return m_definition; }
    void refresh();

Q_SIGNALS:
    void nodeWanted(const std::string& id);
    /// The header of a node has a button to put it away.
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHeader();
    void showSwitchMenu(const QPoint& globalPosition);
    bool isOn() const;

    Document& m_document;
    BlockId m_block;
    const Definition& m_definition;
    std::optional<bool>
        m_open; ///< As the artist left it. Until then, and after the switch flips, it follows the switch.
    bool m_wasOn = false;
    QLabel* m_arrow;
    ElidedLabel* m_title;
    QLabel* m_switchKind;
    ToggleSwitch* m_switch = nullptr;
    QWidget* m_body;
    std::vector<InputRow*> m_rows;
};

} // namespace nacre
