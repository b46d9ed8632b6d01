// The model in the viewport: the materials on its parts, and the part that is selected.
#pragma once

#include "core/document/assignments.h"
#include "core/jobs/latest_job.h"
#include "core/mesh/model.h"

#include <stop_token>

namespace nacre {

class ShownModel : public QObject {
    Q_OBJECT

public:
    explicit ShownModel(Document& document);
    ~ShownModel() override;

    /// `mesh` is a built-in name or a file. False while that is being read: `changed` follows.
    bool follow(const std::string& mesh);
    /// Spares `follow` the reading of that model.
    void offer(std::shared_ptr<const Model> model) { m_offered = std::move(model); }
    /// The project that has just opened will not ask for the model of its current material.
    void keepMesh() { m_isNewProject = false; }
    bool busy() const { return m_reading.busy(); }

    /// Null for a built-in mesh, and for a file that cannot be read.
    const std::shared_ptr<const Model>& model() const { return m_model; }
    Assignments& assignments() { return m_assignments; }
    /// The model's. Empty where there is none.
    const Assignment& assignment() const { return m_assignment; }
    /// For a SceneRequest.
    std::vector<Path> materials() const;
    /// Why the current material is not to be seen, or nothing.
    QString notice() const;

    /// If not, the current material covers the whole model.
    bool showsAssigned() const { return m_showsAssigned; }
    void setShowsAssigned(bool shows);

    /// Empty for none.
    const std::string& selectedPart() const { return m_selected; }
    /// Its material becomes the current one.
    void select(const std::string& part);
    /// An empty `material` leaves the part with none.
    void assign(const std::string& part, const Path& material);

Q_SIGNALS:
    /// The model, or the materials on it.
    void changed();
    void selectionChanged();
    /// A project has opened on a material of that model.
    void modelWanted(const nacre::Path& file);

private:
    void take(std::shared_ptr<const Model> model);
    void followAssignments();
    void wantModelOfCurrent();

    Document& m_document;
    Assignments m_assignments;
    Path m_wanted;
    std::filesystem::file_time_type m_wantedWritten;
    bool m_isRead = true;
    std::shared_ptr<const Model> m_offered;
    std::shared_ptr<const Model> m_model;
    Assignment m_assignment;
    std::string m_selected;
    bool m_showsAssigned = true;
    bool m_isNewProject = false;
    std::stop_source m_stop; ///< Of the latest reading.
    LatestJob m_reading;
};

} // namespace nacre
