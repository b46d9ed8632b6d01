#include "widgets/viewport/viewport.h"

#include "core/base/files.h"
#include "core/flow/flow_settings.h"
#include "core/inspect/inspection.h"
#include "core/material/graph.h"
#include "core/preview/sky_preview.h"
#include "core/review/heat_map.h"
#include "core/stage/frame.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/inspector.h"
#include "widgets/viewport/light_gizmo.h"
#include "widgets/viewport/part_picker.h"
#include "widgets/viewport/pbr_legend.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/shown_weather.h"
#include "widgets/viewport/sky_staging.h"
#include "widgets/viewport/texture_card.h"
#include "widgets/viewport/time_bar.h"
#include "widgets/viewport/viewport_bar.h"

#include <QBoxLayout>
#include <spdlog/spdlog.h>

namespace nacre {
namespace {

using namespace std::chrono_literals;

/// A machine that draws slower than this, such as one without a GPU, draws smaller while things move.
constexpr double slowestFluentSeconds = 0.05;

/// Weather and nodes that read the time have no period, so their clock runs this long before it starts again.
constexpr double freeRunningSeconds = 60;

float draftScaleFor(double fullSizeSeconds) {
    return fullSizeSeconds <= slowestFluentSeconds ? 1 : fullSizeSeconds <= 8 * slowestFluentSeconds ? 0.5F : 0.33F;
}

} // namespace

Viewport::Viewport(Document& document)
    : m_document(document), m_bar(new ViewportBar), m_area(new PictureArea), m_lightGizmo(new LightGizmo(m_area)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_area, 1);
    layout->addWidget(new TimeBar(m_playback));
    m_bar->setSettings(m_settings);
    m_rest.setSingleShot(true);
    m_rest.setInterval(250ms);
    m_slow.setSingleShot(true);
    m_slow.setInterval(400ms);

    connect(&m_rest, &QTimer::timeout, this, &Viewport::draw);
    connect(&m_slow, &QTimer::timeout, this, [this] { m_area->setNotice(tr("Loading…")); });
    m_history = new SceneHistory(document, *this);
    connect(
        m_history, &SceneHistory::savingFailed, this,
        [this](const Diagnostic& problem) { showError(this, tr("Cannot Change the Set-ups"), problem); },
        Qt::QueuedConnection);
    connect(m_bar, &ViewportBar::edited, this, [this](ViewportSettings settings, Gesture gesture) {
        settings.lighting = blownToNow(settings.lighting);
        m_history->record([&] { setSettings(restaged(settings, m_settings)); }, gesture);
    });
    connect(&document, &Document::currentChanged, this, &Viewport::requestScene);
    connect(&document, &Document::definitionsChanged, this, &Viewport::followTiers);
    connect(&document, &Document::opened, this, &Viewport::followTiers);
    connect(&document, &Document::filesChanged, this, [this] {
        m_sourceProblem.reset();
        requestScene();
    });
    connect(&document, &Document::flowPainted, this, &Viewport::drawWhileMoving);
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        if (kind == ChangeKind::Value && m_preview.busy()) {
            drawWhileMoving();
        }
        if (kind != ChangeKind::Layout) {
            requestScene();
        }
    });
    connectSky();
    connectModel();
    m_inspector = new Inspector(document, *this, *m_area, *m_bar);
    connectPreview();
    connectMouse();
    connectLighting();
    connectTurntable();
    connectPlayback();
    connectTextureCard();
    connectPbrLegend();
}

void Viewport::connectModel() {
    m_model = new ShownModel(m_document);
    m_model->setParent(this);
    m_picker = new PartPicker(m_document, *this, *m_area, *m_model);
    connect(m_model, &ShownModel::changed, this, &Viewport::requestScene);
    connect(m_model, &ShownModel::modelWanted, this, &Viewport::showModel);
    connect(
        &m_model->assignments(), &Assignments::saveFailed, this,
        [this](const Diagnostic& problem) { showError(this, tr("Cannot Save the Model's Materials"), problem); },
        Qt::QueuedConnection);
}

void Viewport::connectPreview() {
    connect(&m_preview, &Preview::sceneBuilt, this, [this](const SceneRequest& request, Diagnostics problems) {
        m_slow.stop();
        if (m_sourceProblem) {
            problems.push_back(*m_sourceProblem);
        } else if (request.mesh == m_settings.mesh && request.environment == m_settings.environment) {
            m_lastGood = m_settings;
        }
        m_area->setNotice(problems.empty() ? m_model->notice() : tr("A placeholder is shown. Problems says why."));
        draw();
        Q_EMIT problemsFound(problems);
    });
    connect(&m_preview, &Preview::sceneFailed, this, &Viewport::handleFailedScene);
    connect(&m_preview, &Preview::pictureReady, this, [this](const QImage& picture, double seconds) {
        if (m_area->picture().isNull()) {
            spdlog::debug("the first picture is ready");
        }
        m_area->setPicture(picture);
        Q_EMIT pictureChanged();
        const double enlargement = static_cast<double>(view().size.x) / picture.width();
        m_draftScale = draftScaleFor(seconds * enlargement * enlargement);
    });
    connect(&m_preview, &Preview::drawingFailed, this, [this](const Diagnostic& problem) {
        m_area->setNotice(tr("No picture: %1. You can still edit and save.").arg(toQt(problem.message)));
        Q_EMIT drawingFailed(problem);
    });
}

void Viewport::handleFailedScene(const Diagnostic& problem) {
    // The settings are those of a newer scene, which will fail too if the cause is still there.
    if (m_preview.building()) {
        return;
    }
    m_slow.stop();
    if (m_settings.mesh != m_lastGood.mesh || m_settings.environment != m_lastGood.environment) {
        showError(this, tr("Cannot Show That"), problem);
        ViewportSettings settings = m_settings;
        settings.mesh = m_lastGood.mesh;
        settings.environment = m_lastGood.environment;
        m_history->amend([&] { setSettings(restaged(settings, m_settings)); });
    } else if (!std::exchange(m_sourceProblem, problem)) {
        // The file has gone, or another program is half way through writing it.
        requestScene();
    } else {
        // The defaults may have failed too, and then asking again would fail for ever.
        m_area->setNotice(toQt(describe(problem)));
    }
}

void Viewport::connectMouse() {
    const auto frame = [this] {
        setCamera(restingCamera(m_settings));
        draw();
    };
    const auto moving = [this](auto method) {
        return [this, method](auto amount) {
            std::invoke(method, m_camera, amount);
            drawWhileMoving();
        };
    };
    connect(m_bar, &ViewportBar::frameWanted, this, frame);
    connect(m_area, &PictureArea::frameWanted, this, frame);
    connect(m_area, &PictureArea::resized, this, &Viewport::draw);
    connect(m_area, &PictureArea::orbited, this, moving(&OrbitCamera::orbit));
    connect(m_area, &PictureArea::panned, this, moving(&OrbitCamera::pan));
    connect(m_area, &PictureArea::zoomed, this, moving(&OrbitCamera::zoom));
}

void Viewport::connectPlayback() {
    connect(&m_playback, &Playback::changed, this, &Viewport::draw);
    connect(&m_playback, &Playback::advanced, this, [this] {
        if (!m_playback.playing()) {
            drawWhileMoving();
        } else if (!m_preview.drawing()) {
            // A slow machine skips frames, and the one that it draws is of the present.
            draw();
        }
    });
}

void Viewport::connectTextureCard() {
    auto* card = new TextureCard;
    m_area->addCornerControl(*card, Qt::AlignLeft | Qt::AlignBottom);
    card->hide();
    const auto showAs = [this](std::optional<TextureFamily> family) {
        ViewportSettings settings = m_settings;
        settings.textures = family;
        setSettings(settings);
    };
    connect(card, &TextureCard::familyChosen, this, showAs);
    connect(m_bar, &ViewportBar::compressionToggled, this, [this, showAs](bool on) {
        const TextureFamily own = m_document.project().settings.textures;
        showAs(on ? std::optional(own == TextureFamily::Raw ? TextureFamily::Desktop : own) : std::nullopt);
    });
    connect(&m_preview, &Preview::sceneBuilt, card, [this, card](const SceneRequest& request) {
        card->setFamily(m_settings.textures.value_or(TextureFamily::Raw));
        card->setTextures(m_preview.textures());
        card->setVisible(request.textures && !m_bar->isHidden());
    });
}

void Viewport::connectPbrLegend() {
    auto* legend = new PbrLegend;
    m_area->addCornerControl(*legend, Qt::AlignLeft | Qt::AlignTop);
    legend->hide();
    connect(&m_preview, &Preview::sceneBuilt, legend, [this, legend] {
        if (m_settings.showsPbrCheck) {
            legend->setRanges(pbrRangesOf(m_document.current().resolved, m_document.schema(),
                                          m_document.project().settings.pbrCheck));
        }
        legend->setVisible(m_settings.showsPbrCheck && !m_bar->isHidden());
    });
}

bool Viewport::busy() const {
    return m_sky->busy() || m_model->busy() || m_picker->busy() || m_preview.building() ||
           (!animating() && (m_preview.drawing() || m_rest.isActive() || m_inspector->busy()));
}

void Viewport::showEvent(QShowEvent*) {
    m_playback.setWatched(true);
    m_turntable.setWatched(true);
    m_wind.setWatched(true);
}

void Viewport::hideEvent(QHideEvent*) {
    m_playback.setWatched(false);
    m_turntable.setWatched(false);
    m_wind.setWatched(false);
}

void Viewport::addTool(QAction& action, QWidget& canvas) {
    m_bar->addTool(action);
    m_area->addCanvas(canvas);
}

void Viewport::setPainting(bool painting) {
    m_area->setPainting(painting);
}

void Viewport::setSettings(const ViewportSettings& settings) {
    if (settings.mesh != m_settings.mesh || m_camera == restingCamera(m_settings)) {
        m_camera = restingCamera(settings);
    }
    const bool hasOtherSources = settings.mesh != m_settings.mesh || settings.environment != m_settings.environment;
    m_settings = settings;
    if (hasOtherSources) {
        m_sourceProblem.reset();
        Q_EMIT sourcesChanged();
    }
    m_bar->setSettings(settings);
    Q_EMIT effectsChanged();
    requestScene();
}

void Viewport::chooseEnvironment(const std::string& environment) {
    ViewportSettings settings = m_settings;
    settings.environment = environment;
    m_history->record([&] { setSettings(restaged(settings, m_settings)); });
}

void Viewport::setEffects(const Effects& effects) {
    m_settings.effects = effects;
    m_bar->setSettings(m_settings);
    Q_EMIT effectsChanged();
    drawWhileMoving();
}

void Viewport::setCompact(bool compact) {
    m_bar->setVisible(!compact);
    showStaging();
}

void Viewport::showModel(const Path& model) {
    ViewportSettings settings = m_settings;
    settings.mesh = toUtf8(model);
    setSettings(settings);
}

void Viewport::tryProbes(const std::optional<ProbeColumn>& probes) {
    m_triedProbes = probes;
    if (m_preview.busy()) {
        drawWhileMoving();
    }
    requestScene();
}

void Viewport::followTiers() {
    std::vector<std::string> names;
    std::ranges::transform(m_document.project().settings.tiers, std::back_inserter(names), &QualityTier::name);
    m_bar->setTiers(names);
    ViewportSettings settings = m_settings;
    settings.quality = std::ranges::count(names, settings.quality) > 0 ? settings.quality : "";
    setSettings(settings);
}

void Viewport::requestScene() {
    wetForMaterial();
    lightKeyForMaterial();
    const Project& project = m_document.project();
    const ViewportSettings sources = m_sourceProblem ? ViewportSettings() : m_settings;
    if (!m_slow.isActive()) {
        m_slow.start();
    }
    const bool showsSky = sources.environment == skyEnvironment;
    if (showsSky) {
        m_sky->show(sources.lighting.sky);
    }
    if (!m_model->follow(sources.mesh) || (showsSky && !m_sky->environment())) {
        return;
    }
    const std::vector<Path> materials = m_model->materials();
    Project shown = m_settings.showsPbrCheck ? withHeatMap(project.only(materials)) : project.only(materials);
    shown.settings.probes = m_triedProbes.value_or(project.settings.probes);
    m_preview.show({std::move(shown), materials, sources.mesh, sources.environment, effectiveToneMap(view()), 0,
                    m_settings.quality, m_settings.textures, keywordsFor(view()), m_settings.inspection,
                    sources.lighting.sky, showsSky ? m_sky->environment() : std::nullopt});
    m_playback.setPeriod(loopSeconds());
}

double Viewport::loopSeconds() const {
    const Material& material = m_document.current().resolved;
    const FlowSettings flow = readFlowSettings(material, m_document.schema());
    const double period = flow.enabled ? flow.periodSeconds : 0;
    if (!movesWithTime(material, m_document.schema()) && !moves(m_settings.lighting.weather, materialGetsWet())) {
        return period;
    }
    return period > 0 ? std::ceil(freeRunningSeconds / period) * period : freeRunningSeconds;
}

View Viewport::view() const {
    const QSize pixels = (m_area->size() * devicePixelRatio()).expandedTo({1, 1});
    View view;
    view.size = {pixels.width(), pixels.height()};
    view.timeSeconds = static_cast<float>(m_playback.seconds());
    m_settings.lighting.applyTo(view, m_settings.environment == skyEnvironment);
    view.cloudSeconds = m_settings.lighting.sky.cloudSeconds;
    view.exposureStops = m_settings.exposureStops;
    view.toneMap = m_settings.showsPbrCheck ? ToneMap::None : m_settings.toneMap;
    view.weather = m_settings.showsPbrCheck ? Weather() : view.weather;
    view.surfaceView = m_settings.surfaceView;
    if (const std::shared_ptr<const Scene> scene = m_preview.scene()) {
        m_camera.aim(view, *scene->mesh);
    }
    const std::optional<Inspection> inspection = findInspection(m_settings.inspection, m_document.schema());
    return inspection ? inspectedView(view, *inspection) : view;
}

View Viewport::viewWithEffects() const {
    View shown = view();
    shown.effects = m_settings.showsPbrCheck ? Effects() : m_settings.effects;
    return shown;
}

void Viewport::draw() {
    View wanted = viewWithEffects();
    if (m_rest.isActive() || animating()) {
        wanted.effects.temporalSteps = 1;
        wanted.size = glm::max(glm::ivec2(glm::vec2(wanted.size) * m_draftScale), 1);
    }
    PaintedFlowMaps painted;
    for (const Path& material : m_preview.materials()) {
        if (const FlowMap* map = m_document.flowMapOf(material)) {
            painted.emplace(material, *map);
        }
    }
    m_preview.draw(wanted, painted);
    m_inspector->follow(wanted, painted);
    showStaging();
}

void Viewport::drawWhileMoving() {
    m_rest.start();
    draw();
}

} // namespace nacre
