#include "core/document/analysis.h"

#include "core/base/files.h"
#include "core/material/validation.h"
#include "core/shading/problems.h"

namespace nacre {
namespace {

Diagnostics findMissingImages(const VariantPlan& plan) {
    Diagnostics problems;
    plan.forEachTexture([&](const Path& material, const TextureValue& texture) {
        try {
            fileSize(texture.recipe.file);
            if (!texture.recipe.passenger.file.empty()) {
                fileSize(texture.recipe.passenger.file);
            }
        } catch (const Error& error) {
            problems.push_back(textureProblem(material, texture, error.diagnostic()));
        }
    });
    return problems;
}

} // namespace

Analysis::Analysis(const Document& document) : m_document(document) {
    connect(&document, &Document::membersChanged, this, &Analysis::refresh);
    connect(&document, &Document::currentChanged, this, &Analysis::refresh);
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        if (kind != ChangeKind::Layout) {
            refresh();
        }
    });
}

void Analysis::refresh() {
    Job analyse = [this, project = m_document.project(), current = m_document.current().file] {
        const VariantPlan plan = planVariants(project);
        Diagnostics problems = validateProject(project);
        appendNew(problems, findMissingImages(plan));
        return [this, counts = countVariants(plan, project.settings),
                costs = nacre::switchCosts(project, plan, current), problems] {
            m_switchCosts = costs;
            m_counts = counts;
            m_problems = problems;
            Q_EMIT updated();
        };
    };
    m_job.start(catching(std::move(analyse), [this](const Diagnostic& problem) {
        m_problems = {problem};
        Q_EMIT updated();
    }));
}

} // namespace nacre
