#include "widgets/graph/frame_commands.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/keys.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QGraphicsView>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>

namespace nacre {
namespace {

/// Enter and a click elsewhere keep the text, and Escape drops it.
class TextPopup final : public QPlainTextEdit {
public:
    TextPopup(const QString& text, std::function<void(const QString&)> keep, QWidget* parent)
        : QPlainTextEdit(text, parent), m_keep(std::move(keep)) {
        setWindowFlags(Qt::Popup);
        setAttribute(Qt::WA_DeleteOnClose);
        setStyleSheet(QString("QPlainTextEdit { border: 1px solid %1; padding: 3px; }").arg(theme::accent.name()));
        selectAll();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            m_keep = {};
            close();
        } else if (isEnter(event->key()) && !event->modifiers().testFlag(Qt::ShiftModifier)) {
            close();
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress && !rect().contains(static_cast<QMouseEvent*>(event)->pos())) {
            return close();
        }
        return QPlainTextEdit::event(event);
    }

    void closeEvent(QCloseEvent*) override {
        if (const auto keep = std::exchange(m_keep, {})) {
            keep(toPlainText());
        }
    }

private:
    std::function<void(const QString&)> m_keep;
};

} // namespace

GraphFrame FrameCommands::fitted(GraphFrame frame, const QRectF& contents) const {
    QRectF area = contents.adjusted(-FrameItem::margin, -4, FrameItem::margin, FrameItem::margin);
    area.setTop(area.top() - FrameItem::headingHeight(frame.text, area.width(), m_scene.font()));
    frame.position = toStored(area.topLeft());
    frame.size = toStored({area.width(), area.height()});
    return frame;
}

void FrameCommands::frameSelection(const QPointF& position) {
    QRectF contents;
    for (const QGraphicsItem* item : m_scene.selectedItems()) {
        contents |= item->sceneBoundingRect();
    }
    const GraphFrame frame = fitted({"Frame"}, contents.isNull() ? QRectF(position, QSizeF(260, 120)) : contents);
    std::string id;
    m_scene.editInPlace(tr("Add Frame"), [&](MaterialEditor& editor) { id = editor.addFrame(frame); });
    m_scene.select({{}, {id}});
    editText(id);
}

void FrameCommands::editText(const std::string& id) {
    const FrameItem* item = m_scene.frameOf(id);
    if (item == nullptr) {
        return;
    }
    m_view.ensureVisible(QRectF(item->pos(), FrameItem::leastSize), 0, 0);
    auto* popup = new TextPopup(
        toQt(item->frame().text), [this, id](const QString& text) { setText(id, text.trimmed().toStdString()); },
        &m_view);
    popup->setAccessibleName(tr("Title and comment"));
    popup->setPlaceholderText(tr("A title. Shift+Enter starts a comment."));
    const QRect heading = m_view.mapFromScene(item->heading()).boundingRect();
    popup->setGeometry(
        {m_view.viewport()->mapToGlobal(heading.topLeft()), QSize(std::clamp(heading.width(), 260, 480), 84)});
    popup->show();
    popup->setFocus();
}

void FrameCommands::setText(const std::string& id, const std::string& text) {
    change(tr("Edit Frame"), id, [&](GraphFrame& frame) {
        // A comment grows upward, so that it covers no box.
        const double growth = FrameItem::headingHeight(text, frame.size.x, m_scene.font()) -
                              FrameItem::headingHeight(frame.text, frame.size.x, m_scene.font());
        frame.text = text;
        frame.position.y -= growth;
        frame.size.y += growth;
    });
}

void FrameCommands::addToMenu(QMenu& menu, const std::string& id) {
    menu.addAction(tr("Edit Title and Comment"), [this, id] { editText(id); });
    QMenu* colors = menu.addMenu(tr("Colour"));
    const std::array<std::pair<QString, std::string_view>, 6> choices{{{tr("Grey"), ""},
                                                                       {tr("Red"), "#d9776f"},
                                                                       {tr("Amber"), "#d9ae5f"},
                                                                       {tr("Green"), "#78bd86"},
                                                                       {tr("Blue"), "#6fa3dd"},
                                                                       {tr("Violet"), "#a091e3"}}};
    for (const auto& [name, hex] : choices) {
        const std::optional<Constant> color = parseHexColor(hex);
        QPixmap swatch(12, 12);
        swatch.fill(color ? displayColor(color->value) : theme::dimText);
        colors->addAction(swatch, name, [this, id, color] {
            change(tr("Colour Frame"), id, [&](GraphFrame& frame) { frame.color = color; });
        });
    }
}

void FrameCommands::change(const QString& label, const std::string& id, const std::function<void(GraphFrame&)>& alter) {
    if (const FrameItem* item = m_scene.frameOf(id)) {
        GraphFrame frame = item->frame();
        alter(frame);
        if (frame != item->frame()) {
            m_scene.editInPlace(label, [&](MaterialEditor& editor) { editor.setFrame(id, frame); });
        }
    }
}

} // namespace nacre
