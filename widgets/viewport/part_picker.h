// A clear sheet over the viewport's picture. It outlines the selected part, and takes clicks and dropped materials.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/models/part_map.h"

#include <QTimer>
#include <QWidget>

class QDropEvent;
class QMouseEvent;

namespace nacre {

class Document;
class PictureArea;
class ShownModel;
class Viewport;
struct Model;

class PartPicker : public QWidget {
    Q_OBJECT

public:
    PartPicker(const Document& document, const Viewport& viewport, PictureArea& area, ShownModel& model);

    bool busy() const { return m_mapping.busy(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// It is given an empty name for the background.
    using PartAction = std::function<void(const std::string& part)>;

    /// Nothing unless the picture is of a model.
    std::optional<PartView> viewNow() const;
    bool isMapped() const;
    /// Calls `action`, now or once the picture has been mapped.
    void withMap(const std::function<void()>& action);
    void withPartAt(QPoint point, const PartAction& action);
    std::string partAt(QPoint point) const;

    void followMouse(const QMouseEvent& event);
    bool followDrag(QDropEvent& event);
    void followPicture();
    void refreshOutline();

    const Document& m_document;
    const Viewport& m_viewport;
    ShownModel& m_model;
    std::optional<QPoint> m_pressed; ///< Until it turns out to be no click.
    std::optional<QPoint> m_dragged; ///< Where a material is being held.
    std::shared_ptr<const PartMap> m_map;
    std::shared_ptr<const Model> m_mappedModel;
    std::vector<std::function<void()>> m_waiting;
    std::string m_outlined;
    QImage m_outline; ///< Of that part in m_map, or null.
    QTimer m_rest;    ///< Runs from the camera's last move until the outline comes back.
    LatestJob m_mapping;
};

} // namespace nacre
