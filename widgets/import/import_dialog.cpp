#include "widgets/import/import_dialog.h"

#include "core/document/document.h"
#include "core/interchange/file_names.h"
#include "core/interchange/set_survey.h"
#include "widgets/controls/elided_label.h"
#include "widgets/import/set_list.h"
#include "widgets/import/set_page.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace nacre {
namespace {

constexpr QSize usualSize(1020, 640);
constexpr int listWidth = 270;
constexpr int longestButtonName = 160;

struct NameProblem {
    std::size_t set;
    QString message;
};

std::vector<NameProblem> nameProblemsOf(std::span<const TextureSet> sets) {
    std::vector<NameProblem> problems;
    UniqueNames names;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        const std::string& name = sets[index].name;
        if (sets[index].isSkipped) {
            continue;
        }
        if (const std::optional<std::string> problem = nameProblem(name)) {
            problems.push_back({index, ImportDialog::tr("Choose another name: %1").arg(toQt(*problem))});
        } else if (safeFileName(name) != name) {
            problems.push_back({index, ImportDialog::tr("Not every system takes the name %1").arg(toQt(name))});
        } else if (names.take(name) != name) {
            problems.push_back({index, ImportDialog::tr("Two materials are named %1").arg(toQt(name))});
        }
    }
    return problems;
}

QString leftOutLine(const Diagnostic& note) {
    return toQt(note.file.filename()) + ": " + toQt(note.message);
}

} // namespace

ImportDialog::ImportDialog(QWidget& window, const std::vector<Path>& sources, const Path& projectFolder)
    : QDialog(&window), m_body(new QWidget), m_placeholder(plainLabel(tr("Looking for texture sets…"), "dim")),
      m_heading(plainLabel({}, "title")), m_list(new SetList(m_sets, m_thumbnails)), m_page(new SetPage(m_thumbnails)),
      m_status(new ElidedLabel), m_progress(new QProgressBar), m_add(new QPushButton), m_import(new QPushButton) {
    setWindowTitle(tr("Import Texture Sets"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setWordWrap(true);
    m_body->setLayout(makeBody());
    m_body->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(12);
    column->addWidget(m_placeholder, 1);
    column->addWidget(m_body, 1);
    column->addLayout(makeFoot());
    resize(usualSize.boundedTo(screen()->availableSize() * 0.9));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            m_page->setSet(m_sets[row]);
            refresh();
        }
    });
    connect(m_list, &SetList::ticksChanged, this, &ImportDialog::refresh);
    connect(m_page, &SetPage::edited, this, &ImportDialog::refresh);
    refresh();

    Job search = [this, sources, projectFolder] {
        return [this, survey = surveyTextureSets(sources, loadNamingRules(projectFolder))] {
            showSurvey(survey);
        };
    };
    runInBackground(
        this, catching(std::move(search), [this](const Diagnostic& problem) { showEmpty(toQt(describe(problem))); }));
}

QLayout* ImportDialog::makeBody() {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(m_heading, 1);
    for (const bool ticks : {true, false}) {
        auto* button = new QPushButton(ticks ? tr("All") : tr("None"));
        button->setObjectName("remedy");
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
        heading->addWidget(button);
        connect(button, &QPushButton::clicked, m_list, [this, ticks] { m_list->setAllTicked(ticks); });
    }
    m_list->setFixedWidth(listWidth);
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addLayout(heading);
    left->addWidget(m_list, 1);
    auto* body = new QHBoxLayout;
    body->setContentsMargins({});
    body->setSpacing(18);
    body->addLayout(left);
    body->addWidget(m_page, 1);
    return body;
}

QLayout* ImportDialog::makeFoot() {
    auto* cancel = new QPushButton(tr("Cancel"));
    m_add->setObjectName("addToCurrent");
    m_add->setToolTip(tr("Put these maps on the current material. The images stay where they are."));
    m_import->setObjectName("primary");
    m_import->setDefault(true);
    m_add->setAutoDefault(false);
    cancel->setAutoDefault(false);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(listWidth);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_add, &QPushButton::clicked, this, &ImportDialog::addWanted);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::importWanted);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(8);
    foot->addWidget(m_progress);
    foot->addWidget(m_status, 1);
    foot->addWidget(cancel);
    foot->addWidget(m_add);
    foot->addWidget(m_import);
    return foot;
}

void ImportDialog::showSurvey(const SetSurvey& survey) {
    m_sets = survey.sets;
    m_notes = survey.notes;
    if (m_sets.empty()) {
        showEmpty(tr("No images were found."));
        return;
    }
    m_isSearching = false;
    m_heading->setText(m_sets.size() == 1 ? tr("1 set") : tr("%1 sets").arg(m_sets.size()));
    m_placeholder->hide();
    m_body->show();
    m_list->refresh();
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

void ImportDialog::showEmpty(const QString& message) {
    m_isSearching = false;
    m_placeholder->setText(message);
    refresh();
}

void ImportDialog::setCurrentMaterial(const QString& name) {
    m_currentMaterial = name;
    m_add->setText(
        tr("Add to %1").arg(plainMenuText(fontMetrics().elidedText(name, Qt::ElideMiddle, longestButtonName))));
    refresh();
}

void ImportDialog::setImporting(bool importing) {
    m_isImporting = importing;
    m_progress->setRange(0, 0);
    refresh();
}

void ImportDialog::showProgress(int written, int total) {
    m_progress->setRange(0, total);
    m_progress->setValue(written);
}

std::vector<TextureSet> ImportDialog::tickedSets() const {
    std::vector<TextureSet> ticked;
    std::ranges::remove_copy_if(m_sets, std::back_inserter(ticked), &TextureSet::isSkipped);
    return ticked;
}

void ImportDialog::refresh() {
    const auto ticked = std::ranges::count(m_sets, false, &TextureSet::isSkipped);
    const auto doubtful =
        std::ranges::count_if(m_sets, [](const TextureSet& set) { return !set.isSkipped && needsALook(set); });
    const std::vector<NameProblem> problems = nameProblemsOf(m_sets);
    QStringList lines;
    if (m_isImporting) {
        lines << tr("Importing…");
    } else if (!problems.empty()) {
        lines << problems.front().message;
    } else {
        if (doubtful > 0) {
            lines << (doubtful == 1 ? tr("1 set has a guess to check")
                                    : tr("%1 sets have guesses to check").arg(doubtful));
        }
        std::ranges::transform(m_notes, std::back_inserter(lines), leftOutLine);
    }
    m_status->setText(lines.join(" · "));
    m_status->setToolTip(lines.empty() ? QString() : plainToolTip(lines.join('\n')));
    m_status->setColor(!problems.empty()                ? theme::error
                       : doubtful > 0 && !m_isImporting ? theme::warning
                                                        : theme::dimText);

    m_list->refresh();
    m_page->setNameRefused(std::ranges::count(problems, m_list->currentRow(), &NameProblem::set) > 0);
    m_body->setEnabled(!m_isImporting);
    m_progress->setVisible(m_isImporting);
    m_add->setVisible(ticked == 1 && !m_currentMaterial.isEmpty() && !m_isImporting);
    m_import->setText(ticked > 1 ? tr("Import %1 Materials").arg(ticked) : tr("Import as New Material"));
    m_import->setEnabled(ticked > 0 && problems.empty() && !m_isImporting);
    judgeNextNormalMap();
}

void ImportDialog::judgeNextNormalMap() {
    // One at a time, from the set in sight onward, so that closing the dialog leaves little running.
    for (std::size_t step = 0; step < m_sets.size() && !m_isJudging && !m_isImporting; ++step) {
        const std::size_t index = (std::max(m_list->currentRow(), 0) + step) % m_sets.size();
        const auto unread = std::ranges::find_if(m_sets[index].maps, &MapGuess::awaitsPixels);
        if (unread == m_sets[index].maps.end()) {
            continue;
        }
        m_isJudging = true;
        runInBackground(this, [this, index, judged = *unread]() mutable {
            readPixels(judged);
            return [this, index, judged] {
                TextureSet& set = m_sets[index];
                std::ranges::replace_if(
                    set.maps, [&](const MapGuess& map) { return map.awaitsPixels() && map.file == judged.file; },
                    judged);
                set.isSkipped = set.isSkipped || set.isEmpty();
                m_isJudging = false;
                m_page->refresh();
                refresh();
            };
        });
    }
}

} // namespace nacre
