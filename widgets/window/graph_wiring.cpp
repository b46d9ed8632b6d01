#include "widgets/window/graph_wiring.h"

#include "core/document/analysis.h"
#include "widgets/features/feature_panel.h"
#include "widgets/graph/graph_view.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/problems/problems_panel.h"

namespace nacre {

void connectGraph(GraphView& graph, FeaturePanel& panel, const ProblemsPanel& problems, const Analysis& analysis,
                  JobRunner& jobs) {
    GraphScene& scene = graph.graph();
    QObject::connect(&panel, &FeaturePanel::blockWanted, &graph, &GraphView::reveal);
    QObject::connect(&scene, &GraphScene::switchWanted, &panel, &FeaturePanel::switchFeature);
    QObject::connect(&scene, &GraphScene::selectionSettled, &panel, [&] { panel.showBlock(scene.selectedBlock()); });

    // A node that is wired to no feature breaks nothing that ships, so its fault shows only on the node.
    const auto showProblems = [&] {
        Diagnostics all = problems.problems();
        appendNew(all, graph.pictures().problems());
        scene.setProblems(all);
        panel.setProblems(all);
    };
    QObject::connect(&problems, &ProblemsPanel::problemsChanged, &graph, showProblems);
    QObject::connect(&graph.pictures(), &NodePictures::problemsChanged, &panel, showProblems);
    QObject::connect(&analysis, &Analysis::updated, &graph, [&] {
        scene.setSwitchCosts(analysis.switchCosts());
        panel.setSwitchCosts(analysis.switchCosts());
    });

    const auto report = [&](const QString& status) {
        jobs.report(status);
    };
    QObject::connect(&scene, &GraphScene::refused, &jobs, report);
    QObject::connect(&graph.commands(), &GraphActions::reported, &jobs, report);
    QObject::connect(&graph.commands(), &GraphActions::jobWanted, &jobs, &JobRunner::run);
}

} // namespace nacre
