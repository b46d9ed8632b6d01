// The open project. Every change to it goes through here, and each material has an undo history of its own.
#pragma once

#include "core/flow/flow_map.h"
#include "core/material/change.h"
#include "core/material/edits.h"
#include "core/material/project.h"

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>

namespace nacre {

class PaintedMap;

/// Edits that follow each other with the same gesture undo as one: a drag is a single step.
using Gesture = int;
inline constexpr Gesture noGesture = -1;
Gesture newGesture();

class Document : public QObject {
    Q_OBJECT

public:
    /// The material that the panel and the graph show.
    struct Current {
        Path file;             ///< Empty where the project has no material.
        bool readable = false; ///< If not, the three below are empty, and edits do nothing.
        Material own;
        Material inherited;
        Material resolved;
    };

    ~Document() override;

    const Project& project() const { return m_project; }
    const Schema& schema() const { return *m_project.schema; }
    const Current& current() const { return m_current; }
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// A project's folder, or a material. A material brings its whole project if that has a nacre.json; otherwise its
    /// folder may be anything, and is not searched. Unsaved edits are lost. Throws Error, and then changes nothing.
    void open(const Path& path);
    const Path& openedPath() const { return m_openedPath; }
    void setCurrent(const Path& file);

    /// Changes the current material. An edit that changes nothing leaves no undo step.
    void edit(const QString& label, const std::function<void(MaterialEditor&)>& change, Gesture gesture = noGesture);
    /// Takes back the edits of a gesture that was cancelled.
    void abandon(Gesture gesture);

    /// The material's flow map with its unsaved strokes, or null unless it is open for painting.
    const FlowMap* flowMapOf(const Path& material) const;
    /// Saves `map` under a free name beside the current material, and opens it as its flow map. Throws Error.
    void createFlowMap(const FlowMap& map);
    /// Opens the current material's flow map, which is `texture`, and switches flow on. A file that cannot be painted
    /// in place is copied. Throws Error.
    void openFlowMap(const TextureInput& texture);
    /// Paints on the current material's open map. `paint` returns the tiles that it replaced.
    void paintFlow(const std::function<FlowTiles(FlowMap&)>& paint, Gesture gesture);
    bool hasUnsavedPaint(const Path& material) const;
    /// Closes the maps that another program has changed, unless they have unsaved strokes.
    void closeOutdatedFlowMaps();

    bool isModified(const Path& file) const;
    std::vector<Path> modifiedFiles() const;
    /// A file that saving the material would replace, if something else has changed it since it was read or saved here.
    std::optional<Path> changedOnDisk(const Path& file) const;
    /// The members that have `file` among their ancestors.
    std::vector<Path> descendantsOf(const Path& file) const;

    /// These act on files at once, and throw Error.
    /// A material is saved with the flow maps that were painted for it.
    void save(const Path& file);
    /// Saves a new member at `name`.nmat, or `name`-2.nmat and so on, within the project's folder.
    void create(const std::string& name, const Material& material);
    /// Takes in materials that were just written, and makes the first current.
    void adopt(const std::vector<Path>& files);
    /// Within its folder. Refused for a parent.
    void rename(const Path& file, const std::string& stem);
    /// Into the system's trash. Refused for a parent.
    void remove(const Path& file);

Q_SIGNALS:
    /// Another project, and so another schema.
    void opened();
    void membersChanged();
    void currentChanged();
    void materialChanged(const nacre::Path& file, nacre::ChangeKind kind);
    /// An open flow map changed, or was closed.
    void flowPainted();
    void modifiedChanged();

private:
    class Edit;
    class PaintStep;

    struct History {
        Path file;
        Material saved;
        QUndoStack stack;
        std::set<std::shared_ptr<PaintedMap>> paintedMaps;
    };

    History& historyOf(const Path& file);
    void apply(const Path& file, const Material& material);
    void resolveCurrent();
    void requireChildless(const Path& file) const;
    /// `stem` with `extension`, or with -2 and so on before it.
    Path freePath(const Path& stem, std::string_view extension) const;

    void useFlowMap(const TextureInput& texture);
    std::shared_ptr<PaintedMap> paintedMapOf(const Path& material) const;
    std::vector<PaintedMap*> unsavedMapsOf(const Path& material) const;
    /// Those whose strokes no material would save.
    void closeAbandonedMaps();

    Path m_openedPath;
    Project m_project;
    Current m_current;
    QUndoGroup m_undoGroup;
    std::map<Path, std::unique_ptr<History>> m_histories;
    std::map<Path, std::shared_ptr<PaintedMap>> m_paintedMaps; ///< The open ones, by their files.
};

} // namespace nacre
