#include "core/live/export_on_change.h"

#include "core/base/files.h"
#include "core/document/project_key.h"

#include <QSettings>

namespace nacre {
namespace {

/// From a change to its export, and between two exports. It gathers the signals of one edit.
constexpr std::chrono::milliseconds pause(50);

constexpr const char* packGroup = "liveLink";
constexpr const char* sceneGroup = "liveLinkScene";

} // namespace

ExportOnChange::ExportOnChange(Document& document, std::function<ExportOptions()> options)
    : m_document(document), m_options(std::move(options)) {
    m_due.setSingleShot(true);
    m_due.setInterval(pause);
    connect(&m_due, &QTimer::timeout, this, &ExportOnChange::start);
    connect(&document, &Document::opened, this, [this] {
        follow(fromUtf8(QSettings().value(projectKey(packGroup, m_document)).toString().toStdString()));
    });
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        if (kind != ChangeKind::Layout) {
            exportSoon();
        }
    });
    connect(&document, &Document::membersChanged, this, &ExportOnChange::exportSoon);
    connect(&document, &Document::definitionsChanged, this, &ExportOnChange::exportSoon);
    connect(&document, &Document::filesChanged, this, &ExportOnChange::exportSoon);
}

ExportOnChange::~ExportOnChange() {
    *m_cancel = true;
}

void ExportOnChange::setPack(const Path& pack) {
    QSettings().remove(projectKey(sceneGroup, m_document));
    if (pack.empty()) {
        QSettings().remove(projectKey(packGroup, m_document));
    } else {
        QSettings().setValue(projectKey(packGroup, m_document), QString::fromStdString(toUtf8(pack)));
    }
    follow(pack);
}

bool ExportOnChange::canSendScene() const {
    return !m_pack.empty() && LinkedScene::of(m_options()) != m_scene;
}

void ExportOnChange::sendScene() {
    if (canSendScene()) {
        m_scene = LinkedScene::of(m_options());
        m_scene.remember(projectKey(sceneGroup, m_document));
        exportSoon();
        Q_EMIT stateChanged();
    }
}

ExportOnChange::State ExportOnChange::state() const {
    if (m_pack.empty()) {
        return State::Off;
    }
    if (m_isOutdated || m_isRunning) {
        return State::Exporting;
    }
    return hasErrors(m_problems) ? State::Failed : State::UpToDate;
}

void ExportOnChange::follow(const Path& pack) {
    *std::exchange(m_cancel, std::make_shared<std::atomic<bool>>()) = true;
    m_pack = pack;
    m_problems.clear();
    m_modelFiles.clear();
    m_isRunning = false;
    m_isOutdated = !pack.empty();
    if (m_isOutdated) {
        m_scene = LinkedScene::recall(projectKey(sceneGroup, m_document)).value_or(LinkedScene::of(m_options()));
        m_scene.remember(projectKey(sceneGroup, m_document));
        m_due.start();
    } else {
        m_scene = {};
        m_due.stop();
    }
    Q_EMIT stateChanged();
}

void ExportOnChange::exportSoon() {
    if (m_pack.empty() || std::exchange(m_isOutdated, true)) {
        return;
    }
    if (!m_isRunning) {
        m_due.start();
        Q_EMIT stateChanged();
    }
}

void ExportOnChange::start() {
    m_isOutdated = false;
    m_isRunning = true;
    ExportOptions options = m_options();
    m_scene.applyTo(options);
    options.cancel = m_cancel;
    const auto finishUnlessCancelled = [this, cancel = m_cancel](const ExportReport& report) {
        if (!*cancel) {
            finish(report);
        }
    };
    m_job.start(catching(
        [project = m_document.project(), pack = m_pack, options, finishUnlessCancelled] {
            return std::bind_front(finishUnlessCancelled, exportPack(project, pack, options));
        },
        [finishUnlessCancelled](const Diagnostic& problem) { finishUnlessCancelled({.problems = {problem}}); }));
}

void ExportOnChange::finish(const ExportReport& report) {
    m_problems = report.problems;
    m_modelFiles = hasErrors(m_problems) ? m_modelFiles : report.models;
    m_isRunning = false;
    if (m_isOutdated) {
        m_due.start();
    }
    Q_EMIT stateChanged();
}

} // namespace nacre
