#include "widgets/flowpaint/flow_painter.h"

#include "widgets/jobs/job_runner.h"
#include "widgets/theme/theme.h"

#include <QInputDialog>

namespace nacre {
namespace {

constexpr std::array mapSides{256, 512, 1024, 2048, 4096};
constexpr int usualSideIndex = 2;

} // namespace

FlowPainter::FlowPainter(Document& document, QWidget& window, JobRunner& jobs)
    : QObject(&window), m_document(document), m_window(window), m_jobs(jobs),
      m_paint(theme::icon("flow"), tr("&Paint Flow")), m_newMap(tr("New &Flow Map…")) {
    m_paint.setCheckable(true);
    m_paint.setIconText(tr("Paint flow"));
    m_paint.setIconVisibleInMenu(false);
    m_paint.setShortcut({Qt::CTRL | Qt::Key_P});
    m_paint.setToolTip(tr("Paint the currents that carry this material's textures (Ctrl+P)"));

    connect(&m_paint, &QAction::triggered, this, [this] {
        if (m_painting) {
            setPainting(false);
        } else {
            start(false);
        }
    });
    connect(&m_newMap, &QAction::triggered, this, [this] { start(true); });
    connect(&document, &Document::currentChanged, this, [this] {
        m_paint.setEnabled(m_document.current().readable);
        m_newMap.setEnabled(m_document.current().readable);
        setPainting(false);
    });
    connect(&document, &Document::materialChanged, this, &FlowPainter::followDocument);
    connect(&document, &Document::flowPainted, this, &FlowPainter::followDocument);
}

FlowSettings FlowPainter::flow() const {
    return readFlowSettings(m_document.current().resolved, m_document.schema());
}

const FlowMap* FlowPainter::map() const {
    return m_document.flowMapOf(m_document.current().file);
}

void FlowPainter::setOptions(const PaintOptions& options) {
    m_options = options;
    m_options.brush.size = static_cast<float>(
        std::clamp<double>(options.brush.size, PaintOptions::brushSizes.lowest, PaintOptions::brushSizes.highest));
    Q_EMIT changed();
}

void FlowPainter::beginStroke(std::shared_ptr<const PaintSurface> surface, bool erasing) {
    Brush brush = m_options.brush;
    brush.kind = erasing ? BrushKind::Erase : brush.kind;
    brush.axisSigns = flow().axisSigns;
    m_stroke.emplace(std::move(surface), brush);
    m_gesture = newGesture();
}

void FlowPainter::moveTo(const PenPoint& pen) {
    m_document.paintFlow([&](FlowMap& map) { return m_stroke ? m_stroke->moveTo(map, pen) : FlowTiles(); }, m_gesture);
}

void FlowPainter::lift() {
    if (m_stroke) {
        m_stroke->lift();
    }
}

void FlowPainter::start(bool withNewMap) {
    m_paint.setChecked(m_painting);
    if (m_opening) {
        return;
    }
    Job open;
    if (const std::optional<TextureInput> texture = flow().map; texture && !withNewMap) {
        open = m_document.openFlowMap(*texture);
    } else if (const std::optional<int> side = askForSide()) {
        open = m_document.createFlowMap(FlowMap(glm::ivec2(*side)));
    } else {
        return;
    }
    m_opening = true;
    const auto fail = [](const Diagnostic& problem) {
        throw Error(problem);
    };
    m_jobs.run(tr("Opening the flow map…"), tr("Cannot Paint Flow"), [this, open = catching(std::move(open), fail)] {
        return [this, deliver = open()] {
            m_opening = false;
            deliver();
            m_jobs.report({});
            setPainting(map() != nullptr);
        };
    });
}

std::optional<int> FlowPainter::askForSide() {
    QStringList sizes;
    for (const int side : mapSides) {
        sizes.push_back(tr("%1 × %1").arg(side));
    }
    bool accepted = false;
    const QString chosen = QInputDialog::getItem(&m_window, tr("New Flow Map"),
                                                 tr("The map starts at rest, as a PNG beside the material.\n\nSize:"),
                                                 sizes, usualSideIndex, false, &accepted);
    return accepted ? std::optional(mapSides.at(sizes.indexOf(chosen))) : std::nullopt;
}

void FlowPainter::setPainting(bool painting) {
    m_paint.setChecked(painting);
    m_stroke.reset();
    if (std::exchange(m_painting, painting) != painting) {
        Q_EMIT paintingChanged(painting);
    }
    Q_EMIT changed();
}

void FlowPainter::followDocument() {
    if (map() == nullptr) {
        setPainting(false);
    } else {
        Q_EMIT changed();
    }
}

} // namespace nacre
