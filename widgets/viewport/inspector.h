// The viewport's means of looking closer: legends, the pixel probe and the wipe, with their menu.
#pragma once

#include "core/preview/preview.h"
#include "widgets/viewport/counterpart.h"

#include <QAction>

class QMenu;

namespace nacre {

class LegendCard;
class PictureArea;
class PixelReader;
class ProbeCard;
class Viewport;
class ViewportBar;
class WipeHandle;

class Inspector : public QObject {
    Q_OBJECT

public:
    Inspector(Document& document, Viewport& viewport, PictureArea& area, ViewportBar& bar);
    ~Inspector() override;

    QMenu& menu() { return *m_menu; }
    /// With none, the wipe ends.
    void compareWith(const std::optional<Counterpart>& counterpart);
    /// The viewport is drawing this.
    void follow(const View& view, const PaintedFlowMaps& painted);
    bool busy() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeMenu();
    QAction* addChoice(QMenu& menu, const QString& label, const Counterpart& counterpart);
    /// Too many for one menu go into submenus, each of a range of names.
    void listMaterials(QMenu& menu, std::span<const Path> files);
    void listTiers(QMenu& menu);
    void followScene(const SceneRequest& request);
    void showLegend();
    void requestCounterpart();
    void drawCounterpart();
    void setProbing(bool on);
    void probe();

    Document& m_document;
    Viewport& m_viewport;
    PictureArea& m_area;
    ViewportBar& m_bar;
    QMenu* m_menu;
    LegendCard* m_legend;
    ProbeCard* m_card;
    WipeHandle* m_wipe;
    std::shared_ptr<const SceneRequest> m_shown;  ///< Of the viewport's scene.
    std::shared_ptr<const SceneRequest> m_beside; ///< Of the counterpart's.
    View m_view;
    PaintedFlowMaps m_painted;
    std::optional<Counterpart> m_counterpart;
    std::unique_ptr<Preview> m_second;     ///< While there is a counterpart.
    std::unique_ptr<PixelReader> m_reader; ///< While the probe is on.
    std::optional<QPointF> m_pointer;
};

} // namespace nacre
