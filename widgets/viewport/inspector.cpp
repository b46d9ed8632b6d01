#include "widgets/viewport/inspector.h"

#include "core/mesh/test_chart.h"
#include "core/preview/pixel_reader.h"
#include "core/review/heat_map.h"
#include "core/shading/chart_materials.h"
#include "widgets/inspect/legend_card.h"
#include "widgets/inspect/probe_card.h"
#include "widgets/inspect/texture_viewer.h"
#include "widgets/inspect/wipe_handle.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_bar.h"

#include <QHoverEvent>
#include <QMenu>
#include <QTimer>

namespace nacre {
namespace {

/// Lets it finish its picture first, which the window would otherwise wait for.
void retire(std::unique_ptr<Preview> preview, QObject& keeper) {
    if (!preview || !preview->drawing()) {
        return;
    }
    Preview* leaving = preview.release();
    leaving->disconnect();
    leaving->setParent(&keeper);
    auto* poll = new QTimer(leaving);
    poll->callOnTimeout(leaving, [leaving] {
        if (!leaving->drawing()) {
            leaving->deleteLater();
        }
    });
    poll->start(std::chrono::milliseconds(20));
}

Legend shownLegend(const std::optional<Inspection>& view, const Schema& schema) {
    Legend legend = view ? legendOf(*view) : chartLegend();
    for (std::string* text : {&legend.title, &legend.help, &legend.absence}) {
        const bool namesView = view && text == &legend.title;
        *text = (namesView ? shownLabel(*view, schema) : translated(TextSource::Views, *text)).toStdString();
    }
    return legend;
}

} // namespace

using Kind = Counterpart::Kind;

Inspector::Inspector(Document& document, Viewport& viewport, PictureArea& area, ViewportBar& bar)
    : QObject(&viewport), m_document(document), m_viewport(viewport), m_area(area), m_bar(bar),
      m_menu(new QMenu(tr("&Inspect"), &viewport)), m_legend(new LegendCard), m_card(new ProbeCard),
      m_wipe(new WipeHandle(area)) {
    area.addCornerControl(*m_legend, Qt::AlignLeft | Qt::AlignTop);
    area.addCornerControl(*m_card, Qt::AlignRight | Qt::AlignTop);
    m_legend->hide();
    m_card->hide();
    m_wipe->hide();
    area.installEventFilter(this);
    makeMenu();
    bar.setInspectMenu(*m_menu);
    connect(m_wipe, &WipeHandle::moved, &area, &PictureArea::setWipe);
    connect(&viewport.preview(), &Preview::sceneBuilt, this, &Inspector::followScene);
    connect(&document, &Document::opened, this, [this] { compareWith({}); });
    connect(&document, &Document::membersChanged, this, &Inspector::requestCounterpart);
    connect(&document, &Document::modifiedChanged, this, &Inspector::requestCounterpart);
}

Inspector::~Inspector() = default;

void Inspector::makeMenu() {
    QAction* probing = m_menu->addAction(tr("&Pixel Probe"), {Qt::ALT | Qt::Key_P}, this, &Inspector::setProbing);
    probing->setCheckable(true);
    m_menu->addAction(tr("&Textures…"), {Qt::ALT | Qt::Key_T}, this,
                      [this] { showTextureViewer(m_document, *m_viewport.window()); });
    m_menu->addSeparator();
    QAction* saved = addChoice(*m_menu, tr("Compare with &Saved"), {Kind::Saved});
    saved->setShortcut({Qt::ALT | Qt::Key_S});
    QMenu* materials = m_menu->addMenu(tr("Compare with &Material"));
    materials->setStyleSheet("QMenu { menu-scrollable: 1; }");
    QMenu* tiers = m_menu->addMenu(tr("Compare with &Quality"));
    QAction* source = addChoice(*m_menu, tr("Compare Source and &Compressed"), {Kind::SourceTextures});
    QAction* stop = m_menu->addAction(tr("Stop C&omparing"), this, [this] { compareWith({}); });
    connect(source, &QAction::triggered, this, [this] { m_bar.showCompression(m_counterpart.has_value()); });
    connect(materials, &QMenu::aboutToShow, this, [this, materials] {
        std::vector<Path> others;
        std::ranges::remove_copy(m_document.project().members, std::back_inserter(others), m_document.current().file);
        listMaterials(*materials, others);
    });
    connect(tiers, &QMenu::aboutToShow, this, [this, tiers] { listTiers(*tiers); });
    connect(m_menu, &QMenu::aboutToShow, this, [=, this] {
        saved->setChecked(m_counterpart == Counterpart{Kind::Saved});
        source->setChecked(m_counterpart == Counterpart{Kind::SourceTextures});
        materials->setEnabled(m_document.project().members.size() > 1);
        tiers->setEnabled(!m_document.project().settings.tiers.empty());
        stop->setEnabled(m_counterpart.has_value());
    });
}

QAction* Inspector::addChoice(QMenu& menu, const QString& label, const Counterpart& counterpart) {
    QAction* action = menu.addAction(label, this, [this, counterpart] {
        compareWith(m_counterpart == counterpart ? std::nullopt : std::optional(counterpart));
    });
    action->setCheckable(true);
    action->setChecked(m_counterpart == counterpart);
    return action;
}

void Inspector::listMaterials(QMenu& menu, std::span<const Path> files) {
    constexpr std::size_t mostItems = 32;
    const auto nameOf = [this](const Path& file) {
        return plainMenuText(toQt(m_document.project().nameOf(file)));
    };
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (files.size() <= mostItems) {
        for (const Path& file : files) {
            addChoice(menu, nameOf(file), {Kind::Material, file});
        }
        return;
    }
    std::size_t perRange = mostItems;
    while (files.size() > perRange * mostItems) {
        perRange *= 2;
    }
    for (std::size_t start = 0; start < files.size(); start += perRange) {
        const std::span range = files.subspan(start, std::min(perRange, files.size() - start));
        QMenu* inner = menu.addMenu(nameOf(range.front()) + " – " + nameOf(range.back()));
        connect(inner, &QMenu::aboutToShow, this,
                [this, inner, held = std::vector(range.begin(), range.end())] { listMaterials(*inner, held); });
    }
}

void Inspector::listTiers(QMenu& menu) {
    menu.clear();
    addChoice(menu, labelOfQuality({}), {Kind::Quality});
    for (const QualityTier& tier : m_document.project().settings.tiers) {
        addChoice(menu, plainMenuText(toQt(tier.name)), {Kind::Quality, {}, tier.name});
    }
}

bool Inspector::busy() const {
    return (m_second && m_second->busy()) || (m_reader && m_reader->busy());
}

void Inspector::followScene(const SceneRequest& request) {
    m_shown = std::make_shared<const SceneRequest>(request);
    std::vector<Inspection> views = inputInspections(m_document.current().resolved, m_document.schema());
    for (Inspection& view : views) {
        view.label = shownLabel(view, m_document.schema()).toStdString();
    }
    m_bar.setInputViews(views);
    showLegend();
    requestCounterpart();
    probe();
}

void Inspector::showLegend() {
    const ViewportSettings& settings = m_viewport.settings();
    const std::optional<Inspection> view = findInspection(settings.viewId(), m_document.schema());
    const bool showsChart = settings.mesh == testChartName && !settings.showsPbrCheck;
    if (view || showsChart) {
        m_legend->setLegend(shownLegend(view, m_document.schema()));
    }
    m_legend->setVisible((view || showsChart) && !m_bar.isHidden());
}

void Inspector::follow(const View& view, const PaintedFlowMaps& painted) {
    m_view = view;
    m_painted = painted;
    drawCounterpart();
    probe();
}

void Inspector::compareWith(const std::optional<Counterpart>& counterpart) {
    m_counterpart = counterpart;
    m_wipe->setVisible(counterpart.has_value());
    if (!counterpart) {
        retire(std::move(m_second), *this);
        m_beside.reset();
        m_area.setOtherPicture({});
    } else if (!m_second) {
        m_second = std::make_unique<Preview>();
        const auto showProblem = [this](const Diagnostic& problem) {
            m_area.setNotice(toQt(describe(problem)));
        };
        connect(m_second.get(), &Preview::sceneBuilt, this,
                [=, this](const SceneRequest&, const Diagnostics& problems) {
                    if (!problems.empty()) {
                        showProblem(problems.front());
                    }
                    drawCounterpart();
                });
        connect(m_second.get(), &Preview::sceneFailed, this, showProblem);
        connect(m_second.get(), &Preview::drawingFailed, this, showProblem);
        connect(m_second.get(), &Preview::pictureReady, &m_area, &PictureArea::setOtherPicture);
    }
    requestCounterpart();
}

void Inspector::requestCounterpart() {
    if (!m_counterpart || !m_shown) {
        return;
    }
    if (!m_counterpart->existsIn(m_document.project())) {
        compareWith({});
        return;
    }
    SceneRequest request = m_counterpart->requestBeside(*m_shown, m_document);
    if (m_viewport.settings().showsPbrCheck) {
        request.project = withHeatMap(std::move(request.project));
    }
    const auto [left, right] = m_counterpart->namesBeside(*m_shown, m_document);
    m_wipe->setNames(left, right);
    m_beside = std::make_shared<const SceneRequest>(request);
    m_second->show(std::move(request));
}

void Inspector::drawCounterpart() {
    if (m_second) {
        m_second->draw(m_view, m_counterpart == Counterpart{Kind::Saved} ? PaintedFlowMaps() : m_painted);
    }
}

void Inspector::setProbing(bool on) {
    m_reader = on ? std::make_unique<PixelReader>() : nullptr;
    m_card->setReadings({});
    m_card->setVisible(on);
    m_area.setCursor(on ? Qt::CrossCursor : Qt::ArrowCursor);
    if (on) {
        connect(m_reader.get(), &PixelReader::ready, this, [this](std::vector<Reading> readings) {
            for (Reading& reading : readings) {
                reading.of.label = shownLabel(reading.of, m_document.schema()).toStdString();
            }
            m_card->setReadings(m_pointer ? readings : std::vector<Reading>());
        });
        connect(m_reader.get(), &PixelReader::failed, m_card, &ProbeCard::setProblem);
        probe();
    }
}

void Inspector::probe() {
    if (!m_reader || !m_shown) {
        return;
    }
    if (!m_pointer) {
        m_card->setReadings({});
        return;
    }
    const View view = m_viewport.view();
    const QPointF place = *m_pointer * m_area.devicePixelRatio();
    const bool isLeft = m_beside && m_pointer->x() < m_wipe->share() * m_area.width();
    m_reader->read(isLeft ? m_beside : m_shown, view,
                   glm::clamp(glm::ivec2(place.x(), place.y()), glm::ivec2(0), view.size - 1));
}

bool Inspector::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverEnter) {
        m_pointer = static_cast<QHoverEvent*>(event)->position();
        probe();
    } else if (event->type() == QEvent::HoverLeave) {
        m_pointer.reset();
        probe();
    }
    return false;
}

} // namespace nacre
