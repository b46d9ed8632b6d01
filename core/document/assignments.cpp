#include "core/document/assignments.h"

#include "core/document/document.h"

#include <QPointer>

namespace nacre {
namespace {

Path materialOn(const Assignment& assignment, const std::string& part) {
    return assignment.materialsOn({&part, 1}).front();
}

} // namespace

class Assignments::Step final : public QUndoCommand {
public:
    Step(Assignments& owner, const Path& model, const std::string& part, const Path& material)
        : m_owner(&owner), m_model(model), m_part(part), m_before(materialOn(owner.of(model), part)),
          m_after(material) {
        setText((material.empty() ? tr("Clear %1") : tr("Assign to %1")).arg(QString::fromStdString(part)));
        connect(&owner.m_document, &Document::renamed, &m_listener, [this](const Path& from, const Path& to) {
            m_before = m_before == from ? to : m_before;
            m_after = m_after == from ? to : m_after;
        });
    }

    void undo() override { move(m_after, m_before); }
    void redo() override { move(m_before, m_after); }

private:
    void move(const Path& from, const Path& to) {
        setObsolete(!m_owner || !m_owner->replace(m_model, m_part, from, to));
    }

    QPointer<Assignments> m_owner;
    Path m_model;
    std::string m_part;
    Path m_before;
    Path m_after;
    QObject m_listener;
};

Assignments::Assignments(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, &Assignments::reload);
    connect(&document, &Document::renamed, this, &Assignments::followRename);
    connect(&document, &Document::filesChanged, this, [this](const std::set<Path>& files) {
        if (std::ranges::any_of(files, isAssignmentFile)) {
            reload();
        }
    });
}

Assignment Assignments::of(const Path& model) const {
    return assignmentFor(model, m_all, m_document.project().folder);
}

void Assignments::assign(const Path& model, const std::string& part, const Path& material) {
    reload();
    if (materialOn(of(model), part) == material) {
        return;
    }
    auto step = std::make_unique<Step>(*this, model, part, material);
    if (QUndoStack* history = m_document.undoGroup().activeStack()) {
        history->push(step.release());
    } else {
        step->redo();
    }
}

void Assignments::adopt(const Path& model, std::span<const std::string> partNames, std::span<const Path> materials) {
    write([&] { assignImported(of(model), partNames, materials); });
}

void Assignments::reload() {
    // The analysis reports them.
    Diagnostics problems;
    const Search search = m_document.holdsWholeFolder() ? Search::AtAnyDepth : Search::FolderAlone;
    if (std::vector<Assignment> found = findAssignments(m_document.project().folder, search, problems);
        found != m_all) {
        m_all = std::move(found);
        Q_EMIT changed();
    }
}

bool Assignments::write(const std::function<void()>& action) {
    bool succeeded = true;
    reload();
    try {
        action();
    } catch (const Error& error) {
        succeeded = false;
        Q_EMIT saveFailed(error.diagnostic());
    }
    reload();
    return succeeded;
}

bool Assignments::replace(const Path& model, const std::string& part, const Path& from, const Path& to) {
    return write([&] {
        Assignment assignment = of(model);
        if (materialOn(assignment, part) == from) {
            assignment.materials[part] = to;
            std::erase_if(assignment.materials, [](const auto& entry) { return entry.second.empty(); });
            saveAssignment(assignment);
        }
    });
}

void Assignments::followRename(const Path& from, const Path& to) {
    write([&] {
        for (const Assignment& before : m_all) {
            Assignment after = before;
            for (auto& [part, material] : after.materials) {
                material = material == from ? to : material;
            }
            if (after != before) {
                saveAssignment(after);
            }
        }
    });
}

} // namespace nacre
