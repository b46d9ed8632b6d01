// The flow painting tool: whether it is in hand, its brush, and the way from a pen to the document.
#pragma once

#include "core/document/document.h"
#include "core/flow/flow_settings.h"
#include "core/flow/stroke.h"

#include <QAction>

namespace nacre {

class JobRunner;

/// None of it is part of the material.
struct PaintOptions {
    static constexpr Range brushSizes{0.005, 1};

    Brush brush;
    bool wraps = true; ///< At the edges of the flat map.
    bool showsArrows = true;
};

class FlowPainter : public QObject {
    Q_OBJECT

public:
    /// `window` owns it, and its dialogs.
    FlowPainter(Document& document, QWidget& window, JobRunner& jobs);

    /// Starts and stops painting. A material with no flow map gets one.
    QAction& paintAction() { return m_paint; }
    QAction& newMapAction() { return m_newMap; }
    bool painting() const { return m_painting; }

    const Document& document() const { return m_document; }
    FlowSettings flow() const;
    /// The current material's, or null unless it is open.
    const FlowMap* map() const;

    const PaintOptions& options() const { return m_options; }
    void setOptions(const PaintOptions& options);

    /// `erasing` overrides the brush, for the other end of a pen.
    void beginStroke(std::shared_ptr<const PaintSurface> surface, bool erasing);
    void moveTo(const PenPoint& pen);
    /// The stroke goes on elsewhere, in the same undo step.
    void lift();

Q_SIGNALS:
    void paintingChanged(bool painting);
    /// The map, the way that it is read, or the options.
    void changed();

private:
    void start(bool withNewMap);
    std::optional<int> askForSide();
    void setPainting(bool painting);
    void followDocument();

    Document& m_document;
    QWidget& m_window;
    JobRunner& m_jobs;
    QAction m_paint;
    QAction m_newMap;
    bool m_opening = false;
    bool m_painting = false;
    PaintOptions m_options;
    std::optional<Stroke> m_stroke;
    Gesture m_gesture = noGesture;
};

} // namespace nacre
