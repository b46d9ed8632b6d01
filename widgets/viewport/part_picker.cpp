#include "widgets/viewport/part_picker.h"

#include "core/stage/camera.h"
#include "widgets/library/material_list.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/part_outline.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QDropEvent>
#include <QPainter>

namespace nacre {

PartPicker::PartPicker(const Document& document, const Viewport& viewport, PictureArea& area, ShownModel& model)
    : m_document(document), m_viewport(viewport), m_model(model) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    area.addCanvas(*this);
    area.setAcceptDrops(true);
    area.installEventFilter(this);
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(200));
    connect(&m_rest, &QTimer::timeout, this, &PartPicker::refreshOutline);
    connect(&model, &ShownModel::selectionChanged, this, &PartPicker::refreshOutline);
    connect(&viewport, &Viewport::pictureChanged, this, &PartPicker::followPicture);
}

std::optional<PartView> PartPicker::viewNow() const {
    const std::shared_ptr<const Scene> scene = m_viewport.preview().scene();
    const std::shared_ptr<const Model>& model = m_model.model();
    // The scene's mesh has other triangles where its visibility is baked.
    const auto identityOf = [](const Mesh& mesh) {
        return std::tie(mesh.name, mesh.center, mesh.radius);
    };
    if (!scene || !model || identityOf(*scene->mesh) != identityOf(model->mesh)) {
        return std::nullopt;
    }
    const Camera camera = placeCamera(m_viewport.view(), model->mesh);
    PartView view{{model, &model->mesh}, {}, camera.projection * camera.worldToView, {width(), height()}};
    std::ranges::transform(model->mesh.parts, std::back_inserter(view.culls), [&](const MeshPart& part) {
        return scene->materials[scene->materialIndexOf(part)].state.cull;
    });
    return view;
}

bool PartPicker::isMapped() const {
    return m_map && m_map->view() == viewNow();
}

void PartPicker::withMap(const std::function<void()>& action) {
    const std::optional<PartView> view = viewNow();
    if (!view) {
        return;
    }
    if (isMapped() && !busy()) {
        action();
        return;
    }
    m_waiting.push_back(action);
    if (busy()) {
        return;
    }
    Job draw = [this, view = *view, model = m_model.model()] {
        return [this, model, map = std::make_shared<const PartMap>(view)] {
            m_map = map;
            m_mappedModel = model;
            m_outline = {};
            for (const std::function<void()>& waiting : std::exchange(m_waiting, {})) {
                if (model == m_model.model()) {
                    waiting();
                }
            }
        };
    };
    m_mapping.start(catching(std::move(draw), [this](const Diagnostic&) { m_waiting.clear(); }));
}

std::string PartPicker::partAt(QPoint point) const {
    const std::optional<std::uint32_t> slot = m_map->slotAt({point.x(), point.y()});
    return slot ? m_mappedModel->partNames[*slot] : std::string();
}

void PartPicker::withPartAt(QPoint point, const PartAction& action) {
    withMap([this, point, action] { action(partAt(point)); });
}

bool PartPicker::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        followMouse(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return followDrag(*static_cast<QDropEvent*>(event));
    case QEvent::DragLeave:
        m_dragged.reset();
        m_outline = {};
        refreshOutline();
        return false;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            m_model.select({});
        }
        return false;
    default:
        return false;
    }
}

void PartPicker::followMouse(const QMouseEvent& event) {
    // A hand is seldom quite still.
    constexpr int mostSlipPixels = 3;
    const QPoint point = event.position().toPoint();
    if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
        const bool isPlain = event.buttons() == Qt::LeftButton && event.modifiers() == Qt::NoModifier;
        m_pressed = isPlain ? std::optional(point) : std::nullopt;
    } else if (m_pressed && (point - *m_pressed).manhattanLength() > mostSlipPixels) {
        m_pressed.reset();
    } else if (event.isEndEvent() && std::exchange(m_pressed, {})) {
        withPartAt(point, [this](const std::string& part) { m_model.select(part); });
    }
}

bool PartPicker::followDrag(QDropEvent& event) {
    const Path material = draggedMaterial(*event.mimeData());
    if (!m_document.project().members.contains(material) || !viewNow()) {
        return false;
    }
    const QPoint point = event.position().toPoint();
    const bool isDrop = event.type() == QEvent::Drop;
    m_dragged = isDrop ? std::nullopt : std::optional(point);
    if (isDrop) {
        m_outline = {};
        // The source waits for this event to end, so no dialog may open within it.
        QTimer::singleShot(0, this, [this, point, material] {
            withPartAt(point, [this, material](const std::string& part) {
                if (!part.empty()) {
                    m_model.assign(part, material);
                    m_model.select(part);
                }
            });
        });
    } else if (event.type() == QEvent::DragEnter) {
        m_outline = {};
    }
    refreshOutline();
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.type() == QEvent::DragEnter || !isMapped() || !partAt(point).empty());
    return true;
}

void PartPicker::followPicture() {
    if (m_map && m_mappedModel != m_model.model()) {
        m_map.reset();
        m_mappedModel.reset();
    }
    if ((m_dragged || !m_model.selectedPart().empty()) && !isMapped()) {
        m_outline = {};
        m_rest.start();
    }
}

void PartPicker::refreshOutline() {
    update();
    if (!m_dragged && m_model.selectedPart().empty()) {
        m_outline = {};
        return;
    }
    withMap([this] {
        const std::string part = m_dragged ? partAt(*m_dragged) : m_model.selectedPart();
        const std::vector<std::string>& names = m_mappedModel->partNames;
        const auto slot = std::ranges::find(names, part);
        if (part.empty() || slot == names.end()) {
            m_outline = {};
        } else if (std::exchange(m_outlined, part) != part || m_outline.isNull()) {
            // A selected part is not tinted, since its colours are being judged.
            m_outline = outlineOf(*m_map, static_cast<std::uint32_t>(slot - names.begin()),
                                  m_dragged ? Inside::Tinted : Inside::Clear);
        }
        update();
    });
}

void PartPicker::paintEvent(QPaintEvent*) {
    if (m_outline.size() != size()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_outline);

    const QString name = fontMetrics().elidedText(toQt(m_outlined), Qt::ElideMiddle, width() / 3);
    QRectF tag(0, 0, fontMetrics().horizontalAdvance(name) + 20, theme::controlHeight);
    tag.moveCenter(QRectF(rect()).center());
    tag.moveBottom(height() - 10);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(theme::onAccent);
    painter.drawText(tag, Qt::AlignCenter, name);
}

} // namespace nacre
