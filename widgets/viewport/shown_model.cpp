#include "widgets/viewport/shown_model.h"

#include "core/base/files.h"
#include "core/document/document.h"
#include "core/mesh/mesh.h"
#include "widgets/theme/text.h"

#include <ranges>

namespace nacre {

ShownModel::ShownModel(Document& document) : m_document(document), m_assignments(document) {
    connect(&m_assignments, &Assignments::changed, this, &ShownModel::followAssignments);
    connect(&document, &Document::opened, this, [this] { m_isNewProject = true; });
    connect(&document, &Document::currentChanged, this, &ShownModel::wantModelOfCurrent);
    connect(&document, &Document::membersChanged, this, [this] {
        if (!m_assignment.materials.empty()) {
            Q_EMIT changed();
        }
    });
}

ShownModel::~ShownModel() {
    m_stop.request_stop();
}

bool ShownModel::follow(const std::string& mesh) {
    const Path file = isModelFile(fromUtf8(mesh)) ? absolutePath(fromUtf8(mesh)) : Path();
    const auto written = writtenTime(file);
    const std::shared_ptr<const Model> offered = std::exchange(m_offered, {});
    const bool isOutdated = written != m_wantedWritten || (m_isRead && m_model && !m_model->isCurrent());
    if (file == m_wanted && (file.empty() || !isOutdated)) {
        return m_isRead;
    }
    if (std::exchange(m_wanted, file) != file) {
        m_selected.clear();
    }
    m_wantedWritten = written;
    m_isRead = false;
    std::exchange(m_stop, {}).request_stop();
    const std::stop_token stop = m_stop.get_token();
    const auto deliver = [this, stop](const std::shared_ptr<const Model>& model) {
        if (!stop.stop_requested()) {
            take(model);
        }
    };
    if (file.empty()) {
        take(nullptr);
    } else {
        // While it holds the model that was offered, loadModel finds that.
        Job read = [deliver, file, offered, stop] {
            return [deliver, model = loadModel(file, [&] { return stop.stop_requested(); })] {
                deliver(model);
            };
        };
        // The scene's builder will meet the same error, and say it.
        m_reading.start(catching(std::move(read), [deliver](const Diagnostic&) { deliver(nullptr); }));
    }
    return m_isRead;
}

void ShownModel::take(std::shared_ptr<const Model> model) {
    m_isRead = true;
    m_model = std::move(model);
    followAssignments();
    Q_EMIT selectionChanged();
}

void ShownModel::followAssignments() {
    m_assignment = m_model ? m_assignments.of(m_model->file) : Assignment();
    Q_EMIT changed();
}

void ShownModel::wantModelOfCurrent() {
    if (!std::exchange(m_isNewProject, false) || !m_document.holdsWholeFolder()) {
        return;
    }
    for (const Assignment& assignment : m_assignments.all()) {
        if (std::ranges::count(assignment.materials | std::views::values, m_document.current().file) > 0 &&
            isTaken(assignment.model)) {
            Q_EMIT modelWanted(assignment.model);
            return;
        }
    }
}

std::vector<Path> ShownModel::materials() const {
    const auto isAbsent = [&](const Path& material) {
        return !m_document.project().members.contains(material);
    };
    if (m_model && m_showsAssigned && m_model->partNames.size() > 1) {
        std::vector<Path> assigned = m_assignment.materialsOn(m_model->partNames);
        if (!std::ranges::all_of(assigned, isAbsent)) {
            std::ranges::replace_if(assigned, isAbsent, Path());
            return assigned;
        }
    }
    const Path& current = m_document.current().file;
    return isAbsent(current) ? std::vector<Path>() : std::vector{current};
}

QString ShownModel::notice() const {
    const Path& current = m_document.current().file;
    return current.empty() || std::ranges::count(materials(), current) > 0
               ? QString()
               : tr("%1 is on no part. Drag it onto one.").arg(toQt(current.stem()));
}

void ShownModel::setShowsAssigned(bool shows) {
    m_showsAssigned = shows;
    Q_EMIT changed();
}

void ShownModel::select(const std::string& part) {
    m_selected = part;
    const Path material = m_assignment.materialsOn({&m_selected, 1}).front();
    if (m_showsAssigned && m_document.project().members.contains(material) && material != m_document.current().file) {
        m_document.setCurrent(material);
    }
    Q_EMIT selectionChanged();
}

void ShownModel::assign(const std::string& part, const Path& material) {
    if (m_model) {
        m_assignments.assign(m_model->file, part, material);
        setShowsAssigned(true);
    }
}

} // namespace nacre
