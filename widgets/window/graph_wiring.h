// Connects the graph and the panel, which are two views of one material, to each other and to the rest of the window.
#pragma once

namespace nacre {

class Analysis;
class FeaturePanel;
class GraphView;
class JobRunner;
class ProblemsPanel;

void connectGraph(GraphView& graph, FeaturePanel& panel, const ProblemsPanel& problems, const Analysis& analysis,
                  JobRunner& jobs);

} // namespace nacre
