#include "widgets/variants/export_dialog.h"

#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/bar_chart.h"
#include "widgets/variants/target_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <mutex>

namespace nacre {
namespace {

constexpr int progressSteps = 1000;
constexpr int refreshMilliseconds = 50;
constexpr std::size_t mostLargestShown = 6;

QColor colorOf(PackItem::Kind kind) {
    constexpr std::array types{ValueType::Vector3, ValueType::Color, ValueType::Uv, ValueType::Normal};
    return theme::colorOf(types[static_cast<std::size_t>(kind)]).darker(115);
}

} // namespace

struct ExportDialog::Shared {
    std::atomic<bool> cancel = false;
    std::mutex mutex;
    ExportProgress progress;
};

ExportDialog::ExportDialog(const Path& file, QWidget* parent)
    : QDialog(parent), m_file(file), m_shared(std::make_shared<Shared>()),
      m_title(plainLabel(tr("Exporting %1").arg(toQt(file.filename())), "title")),
      m_status(plainLabel(tr("Checking the materials…"), "dim")), m_progress(new QProgressBar), m_sizes(new QWidget),
      m_kinds(new BarChart(tr("Sizes by kind"))), m_largest(new BarChart(tr("The largest items"))),
      m_close(new QPushButton(tr("Cancel"))) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (QLabel* label : {m_title, m_status}) {
        label->setWordWrap(true);
        label->setFixedWidth(520);
    }
    m_progress->setRange(0, progressSteps);
    m_progress->setValue(0);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    auto* sizes = new QVBoxLayout(m_sizes);
    sizes->setContentsMargins({});
    sizes->addWidget(m_kinds);
    sizes->addSpacing(6);
    sizes->addWidget(plainLabel(tr("The largest")));
    sizes->addWidget(m_largest);
    m_sizes->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(9);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_status, m_progress, m_sizes}) {
        layout->addWidget(part);
    }
    layout->addWidget(m_close, 0, Qt::AlignRight);

    auto* refresh = new QTimer(m_progress);
    connect(refresh, &QTimer::timeout, this, &ExportDialog::showProgress);
    refresh->start(refreshMilliseconds);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_shared->cancel = true; });
}

ExportDialog::~ExportDialog() {
    m_shared->cancel = true;
}

ExportOptions ExportDialog::following(ExportOptions options) const {
    options.cancel = {m_shared, &m_shared->cancel};
    options.progress = [shared = m_shared](const ExportProgress& progress) {
        const std::scoped_lock lock(shared->mutex);
        shared->progress = progress;
    };
    return options;
}

void ExportDialog::showProgress() {
    const std::scoped_lock lock(m_shared->mutex);
    const ExportProgress& progress = m_shared->progress;
    m_progress->setValue(static_cast<int>(progress.fraction() * progressSteps));
    if (progress.isWriting) {
        m_status->setText(tr("Writing the pack…"));
    } else if (progress.programs > 0) {
        m_status->setText(tr("Programs: %1 of %2   ·   Textures: %3 of %4")
                              .arg(progress.programsDone)
                              .arg(progress.programs)
                              .arg(progress.texturesDone)
                              .arg(progress.textures));
    }
}

QString ExportDialog::summaryOf(const Path& file, const ExportReport& report) {
    if (report.cancelled || hasErrors(report.problems)) {
        return report.cancelled ? tr("The export was cancelled.") : tr("Nothing was exported. Problems says why.");
    }
    return tr("Exported %1: %2 programs, %3")
        .arg(toQt(file.filename()), QString::number(report.programs), formatBytes(report.bytes));
}

void ExportDialog::showReport(const ExportReport& report, const Path& header) {
    delete std::exchange(m_progress, nullptr);
    m_close->setText(tr("Close"));
    m_title->setText(summaryOf(m_file, report));
    if (const auto error = std::ranges::find(report.problems, Severity::Error, &Diagnostic::severity);
        error != report.problems.end()) {
        m_status->setText(toQt(describe({error->severity, error->file.filename(), error->place, error->message})));
    } else if (!report.cancelled) {
        m_status->setText(tr("Materials: %1   ·   Textures: %2   ·   Shader stages: %3, with %4 from the cache")
                              .arg(report.materials)
                              .arg(report.textures)
                              .arg(report.stages)
                              .arg(report.stages - report.compiledStages));
        if (!header.empty()) {
            m_status->setText(m_status->text() + '\n' +
                              tr("Its names for C and C++ are in %1.").arg(toQt(header.filename())));
        }
        if (!report.problems.empty()) {
            m_status->setText(m_status->text() + '\n' +
                              tr("Warnings: %1. Problems lists them.").arg(report.problems.size()));
        }
        showSizes(report);
    }
}

void ExportDialog::showSizes(const ExportReport& report) {
    std::vector<BarChart::Bar> bars;
    const auto add = [&](const QString& label, std::uint64_t bytes, std::uint64_t full, const QColor& color) {
        if (bytes > 0) {
            bars.push_back({label, static_cast<double>(bytes) / static_cast<double>(full), formatBytes(bytes), color});
        }
    };
    const PackSizes& sizes = report.sizes;
    add(tr("Textures"), sizes.textures, report.bytes, colorOf(PackItem::Kind::Texture));
    for (const auto& [target, bytes] : sizes.programs) {
        add(tr("Programs for %1").arg(labelOf(target)), bytes, report.bytes, colorOf(PackItem::Kind::Programs));
    }
    add(tr("Meshes"), sizes.meshes, report.bytes, colorOf(PackItem::Kind::Mesh));
    add(tr("Lighting"), sizes.environments, report.bytes, colorOf(PackItem::Kind::Environment));
    add(tr("Values and index"), sizes.index, report.bytes, theme::faintText);
    m_kinds->setBars(std::exchange(bars, {}));
    for (const auto& [item, bytes] : std::span(sizes.largest).first(std::min(sizes.largest.size(), mostLargestShown))) {
        const QString name =
            item.target ? tr("%1 (%2)").arg(toQt(item.name), labelOf(*item.target)) : toQt(item.name).section('/', -1);
        add(name, bytes, sizes.largest.front().bytes, colorOf(item.kind));
    }
    m_largest->setBars(std::move(bars));
    const QPoint middle = geometry().center();
    m_sizes->show();
    layout()->activate();
    move(pos() + middle - geometry().center());
}

} // namespace nacre
