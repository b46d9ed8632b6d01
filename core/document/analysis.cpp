#include "core/document/analysis.h"

#include "core/base/files.h"
#include "core/models/assignment_checks.h"
#include "core/review/review.h"
#include "core/shading/problems.h"

#include <unordered_set>

namespace nacre {
namespace {

/// Leaves the preview the first turn, and a drag in peace.
constexpr int pauseMilliseconds = 150;

/// A project's images may take minutes to read. In between, what is found so far is shown, and edits get their turn.
constexpr std::chrono::milliseconds reviewPatience(400);

Diagnostics findMissingImages(const VariantLedger& ledger) {
    Diagnostics problems;
    std::unordered_set<Path::string_type> found{{}};
    for (const auto& entry : ledger.entries()) {
        for (const auto& [place, texture] : entry->maps) {
            try {
                for (const Path& file : texture.recipe.files()) {
                    if (!found.contains(file.native())) {
                        fileSize(file);
                        found.insert(file.native());
                    }
                }
            } catch (const Error& error) {
                std::ranges::move(textureProblems(entry->file, texture, error.diagnostic()),
                                  std::back_inserter(problems));
            }
        }
    }
    Diagnostics distinct;
    appendNew(distinct, problems);
    return distinct;
}

} // namespace

Analysis::Analysis(const Document& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &Analysis::startCosting);
    connect(&m_pause, &QTimer::timeout, this, &Analysis::startReviewing);
    connect(&document, &Document::membersChanged, this, &Analysis::refresh);
    connect(&document, &Document::definitionsChanged, this, &Analysis::refresh);
    connect(&document, &Document::currentChanged, this, [this] {
        m_switchCosts.clear();
        refresh();
    });
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        // The report's suggestions hold whole materials, positions included.
        if (kind != ChangeKind::Layout || m_reportWanted) {
            refresh();
        }
    });
}

Analysis::~Analysis() {
    *m_cancel = true;
}

Diagnostics Analysis::problems() const {
    Diagnostics all = m_problems;
    std::ranges::copy(m_budgetProblems, std::back_inserter(all));
    std::ranges::copy(m_reviewProblems, std::back_inserter(all));
    return all;
}

void Analysis::refresh() {
    *m_cancel = true;
    m_pause.stop();
    Job count = [this, project = m_document.project(), isWhole = m_document.holdsWholeFolder()]() mutable {
        m_lastCounted = std::make_shared<const VariantLedger>(std::move(project), m_lastCounted.get());
        Diagnostics problems = m_lastCounted->problems();
        std::ranges::move(findMissingImages(*m_lastCounted), std::back_inserter(problems));
        if (isWhole) {
            appendNew(problems, checkAssignments(m_lastCounted->project(), ModelCheck::IsPresent));
        }
        return [this, ledger = m_lastCounted, problems] {
            m_ledger = ledger;
            m_problems = problems;
            if (!m_counting.busy()) {
                m_pause.start();
            }
            Q_EMIT updated();
        };
    };
    m_counting.start(catching(std::move(count), [this](const Diagnostic& problem) {
        m_problems = {problem};
        Q_EMIT updated();
    }));
}

void Analysis::setReportWanted(bool wanted) {
    if (!std::exchange(m_reportWanted, wanted) && wanted) {
        refresh();
    }
}

void Analysis::startCosting() {
    m_cancel = std::make_shared<Cancel>(false);
    const auto start = [this](Job job) {
        m_costing.start(catching(std::move(job), [this](const Diagnostic& problem) {
            m_budgetProblems = {problem};
            Q_EMIT updated();
        }));
    };
    Job costProject = [this, ledger = m_ledger, cancel = m_cancel, wanted = m_reportWanted] {
        Diagnostics problems = budgetProblems(*ledger, m_compiler, *cancel);
        for (Diagnostic& problem : problems) {
            problem.severity = Severity::Warning;
        }
        const auto report =
            wanted ? std::make_shared<const VariantReport>(makeReport(ledger, m_compiler, *cancel)) : nullptr;
        return [this, cancel, problems, report] {
            if (*cancel) {
                return;
            }
            m_budgetProblems = problems;
            Q_EMIT updated();
            if (report) {
                m_report = report;
                Q_EMIT reportUpdated();
            }
        };
    };
    // The switches do not wait for that, which may compile every program.
    start([this, start, costProject, ledger = m_ledger, cancel = m_cancel, current = m_document.current().file] {
        constexpr std::size_t mostKeptStages = 8192;
        m_compiler.trim(mostKeptStages);
        return [this, start, costProject, cancel, costs = nacre::switchCosts(*ledger, current, m_compiler, *cancel)] {
            if (!*cancel) {
                m_switchCosts = costs;
                start(costProject);
                Q_EMIT updated();
            }
        };
    });
}

void Analysis::startReviewing() {
    const auto show = [this](const Diagnostics& problems) {
        m_reviewProblems = problems;
        Q_EMIT updated();
    };
    Job review = [this, show, ledger = m_ledger] {
        return [this, show, found = reviewProject(ledger->project(), m_samples, reviewPatience)] {
            if (!found.isWhole) {
                startReviewing();
            }
            show(found.problems);
        };
    };
    m_reviewing.start(catching(std::move(review), [show](const Diagnostic& problem) { show({problem}); }));
}

} // namespace nacre
