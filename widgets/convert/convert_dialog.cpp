#include "widgets/convert/convert_dialog.h"

#include "core/convert/instances.h"
#include "core/document/document.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/note.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/convert/comparison_view.h"
#include "widgets/jobs/prompts.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTemporaryDir>

#include <ranges>

namespace nacre {

struct ConvertDialog::Trial {
    std::shared_ptr<const Conversion> conversion;
    std::optional<Comparison> comparison; ///< Unless the pictures could not be drawn.
    Diagnostics notes;
    std::size_t pinnedInstances = 0;

    Trial(const SceneRequest& request, const View& view, Workflow wanted, TextureMeans means) {
        const Path& file = request.materials.front();
        conversion = std::make_shared<const Conversion>(convertSurface(request.project, file, wanted, means));
        pinnedInstances = instancesToPin(request.project, file, conversion->material).size();
        try {
            const QTemporaryDir folder;
            if (!folder.isValid()) {
                throw Error({}, "no temporary folder can be made: " + folder.errorString().toStdString());
            }
            const Material stored = storeImages(*conversion, toPath(folder.filePath("trial")));
            notes = comparison.emplace(comparePictures(request, view, *conversion, stored)).notes;
        } catch (const Error& error) {
            notes = notesWithoutPictures(*conversion, file, error.diagnostic());
        }
    }
};

QString labelOf(Workflow workflow) {
    return workflow == Workflow::MetalRough ? ConvertDialog::tr("Metal-rough") : ConvertDialog::tr("Spec-gloss");
}

ConvertDialog::ConvertDialog(QWidget& window, Document& document, SceneRequest stage, const View& view)
    : QDialog(&window), m_document(document), m_file(document.current().file),
      m_wanted(otherThan(workflowOf(document.current().resolved))), m_stage(std::move(stage)), m_view(view),
      m_pictures(new ComparisonView(tr("%1, as it is").arg(labelOf(otherThan(m_wanted))),
                                    tr("%1, converted").arg(labelOf(m_wanted)))),
      m_details(new QFormLayout), m_meansChoice(new SegmentedControl({tr("Write new images"), tr("Use a node")})),
      m_meansRow(new QWidget), m_verdict(new Note(this)), m_instances(new Note(this)) {
    setWindowTitle(tr("Convert %1 to %2").arg(toQt(m_file.stem()), labelOf(m_wanted)));
    m_view.size = glm::ivec2(qRound(ComparisonView::side * window.devicePixelRatio()));

    m_meansChoice->setAccessibleName(tr("Textures that must change"));
    m_meansChoice->setToolTip(plainToolTip(tr("New images cost the shader nothing. A node keeps the images that you "
                                              "have, and converts them in every pixel.")));
    m_meansChoice->setFixedWidth(260);
    m_meansChoice->setCurrent(static_cast<int>(m_means));
    auto* means = new QHBoxLayout(m_meansRow);
    means->setContentsMargins({});
    means->addWidget(plainLabel(m_meansChoice->accessibleName(), "dim"));
    means->addWidget(m_meansChoice);
    m_meansRow->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_convert = buttons->addButton(tr("Convert"), QDialogButtonBox::AcceptRole);
    m_convert->setObjectName("primary");
    m_convert->setDefault(true);
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(m_meansRow);
    lastRow->addWidget(buttons, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    layout->addWidget(m_pictures);
    layout->addLayout(makeDetails(), 1);
    layout->addLayout(lastRow);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_meansChoice, &SegmentedControl::chosen, this, [this](int index) {
        m_means = static_cast<TextureMeans>(index);
        start();
    });
    // Another program may change the files meanwhile.
    connect(&document, &Document::materialChanged, this, &ConvertDialog::start);
    connect(&document, &Document::filesChanged, this, &ConvertDialog::start);
    connect(&document, &Document::currentChanged, this, &ConvertDialog::start);
    start();
}

QLayout* ConvertDialog::makeDetails() {
    constexpr int leastHeight = 116;
    m_details->setHorizontalSpacing(14);
    m_details->setVerticalSpacing(5);
    auto* notes = new QVBoxLayout;
    notes->setSpacing(0);
    notes->addWidget(m_verdict);
    notes->addWidget(m_instances);
    notes->addStretch();
    auto* row = new QHBoxLayout;
    row->addStrut(leastHeight);
    row->addLayout(m_details, 1);
    row->addLayout(notes, 1);
    return row;
}

void ConvertDialog::start() {
    const Document::Current& current = m_document.current();
    if (current.file != m_file || !current.readable || workflowOf(current.resolved) == m_wanted) {
        reject();
        return;
    }
    m_conversion.reset();
    m_convert->setEnabled(false);
    m_pictures->setNotice(tr("Converting…"));
    listDetails({});
    m_verdict->setContent({});
    m_instances->setContent({});

    SceneRequest request = m_stage;
    request.project = m_document.project();
    request.materials = {m_file};
    Job convert = [this, request, view = m_view, wanted = m_wanted, means = m_means] {
        return [this, trial = std::make_shared<const Trial>(request, view, wanted, means)] {
            present(*trial);
        };
    };
    m_awaited = std::make_unique<QObject>();
    runInBackground(m_awaited.get(), catching(std::move(convert), [this](const Diagnostic& problem) {
                        m_pictures->setNotice({});
                        m_verdict->setContent(Note::about({problem}));
                    }));
}

void ConvertDialog::present(const Trial& trial) {
    m_conversion = trial.conversion;
    m_convert->setEnabled(true);
    m_convert->setFocus();
    m_meansRow->setVisible(m_means == TextureMeans::Node || !m_conversion->images.empty());

    std::vector<std::pair<QString, QString>> details;
    details.reserve(m_conversion->origins.size() + 2);
    const Definition& surface = *m_document.schema().find(DefinitionKind::Feature, "surface");
    for (const auto& [label, origin] : m_conversion->origins) {
        details.emplace_back(translated(surface, label), toQt(origin));
    }
    if (const std::optional<Deviation>& deviation = m_conversion->deviation) {
        details.emplace_back(tr("Reflectance differs by"), toQt(summaryOf(*deviation)));
    }
    if (trial.comparison) {
        details.emplace_back(tr("Pictures differ by"), toQt(summaryOf(*trial.comparison)));
        m_pictures->setComparison(*trial.comparison);
    } else {
        m_pictures->setNotice(tr("No picture"));
    }
    listDetails(details);

    const bool hasSpots = trial.comparison && trial.comparison->largestLevels >= hottestLevels / 2;
    const QString likeness = hasSpots ? tr("The two look the same, but for the bright spots in the difference.")
                                      : tr("The two look the same.");
    m_verdict->setContent(trial.notes.empty() ? Note::Content{likeness} : Note::about(trial.notes));
    if (trial.pinnedInstances > 0) {
        m_instances->setContent({tr("Instances that override the surface stay %1, and look as they do now: %2 in all.")
                                     .arg(labelOf(otherThan(m_wanted)).toLower())
                                     .arg(trial.pinnedInstances)});
    }
}

void ConvertDialog::listDetails(const std::vector<std::pair<QString, QString>>& details) {
    while (m_details->rowCount() > 0) {
        m_details->removeRow(0);
    }
    for (const auto& [label, text] : details) {
        m_details->addRow(plainLabel(label, "dim"), new ElidedLabel(text));
    }
}

void ConvertDialog::accept() {
    if (!m_convert->isEnabled()) {
        return;
    }
    m_convert->setEnabled(false);
    Job store = [this, conversion = m_conversion, project = m_document.project(), file = m_file] {
        const Material stored = storeImages(*conversion, file.parent_path() / file.stem());
        const auto changed = std::make_shared<std::map<Path, Material>>(instancesToPin(project, file, stored));
        changed->emplace(file, stored);
        return [this, changed] {
            apply(*changed);
        };
    };
    // A change to the document meanwhile starts afresh, and so drops this job's result.
    runInBackground(m_awaited.get(), catching(std::move(store), [this](const Diagnostic& problem) {
                        m_convert->setEnabled(true);
                        showError(this, tr("Cannot Convert"), problem);
                    }));
}

void ConvertDialog::apply(const std::map<Path, Material>& changed) {
    if (!isVisible()) {
        return;
    }
    const auto files = std::views::keys(changed);
    m_document.disconnect(this);
    m_document.editTogether(tr("Convert to %1").arg(labelOf(m_wanted)), {files.begin(), files.end()},
                            [&](const Path& file, MaterialEditor& editor) { editor.replace(changed.at(file)); });
    QDialog::accept();
}

} // namespace nacre
