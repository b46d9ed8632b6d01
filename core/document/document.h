// The open project. Every change to it goes through here, and each material has an undo history of its own.
#pragma once

#include "core/document/disk.h"
#include "core/flow/flow_map.h"
#include "core/jobs/job.h"
#include "core/material/change.h"
#include "core/material/edits.h"

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>

namespace nacre {

class PaintedMap;
struct UnsavedMaterial;
struct UnsavedStrokes;

/// Edits that follow each other with the same gesture undo as one: a drag is a single step.
using Gesture = int;
inline constexpr Gesture noGesture = -1;
Gesture newGesture();

/// Why a material's file cannot be given that name, or nothing.
std::optional<std::string> nameProblem(const std::string& stem);

class Document : public QObject {
    Q_OBJECT

public:
    /// A selected material. The current one is that which the panel and the graph show.
    struct Current {
        Path file;             ///< Empty where the project has no material.
        bool readable = false; ///< If not, the three below are empty, and edits do nothing.
        Material own;
        Material inherited;
        Material resolved;
    };

    /// All that opening takes from disk.
    struct Opening {
        Path path;
        Project project;
        bool holdsWholeFolder = false;
        FileStamps definitionStamps;
    };

    /// While one lives, modifiedChanged is put off, so that saving many materials tells of it once.
    class ModifiedPause {
    public:
        explicit ModifiedPause(Document& document);
        ModifiedPause(const ModifiedPause&) = delete;
        ModifiedPause& operator=(const ModifiedPause&) = delete;
        ~ModifiedPause();

    private:
        Document& m_document;
    };

    using Change = std::function<void(MaterialEditor&)>;
    using ChangeByFile = std::function<void(const Path&, MaterialEditor&)>;

    ~Document() override;

    const Project& project() const { return m_project; }
    const Schema& schema() const { return *m_project.schema; }
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// A project's folder, or a material. A material brings its whole project if that has a nacre.json; otherwise its
    /// folder may be anything, and is not searched. Unsaved edits are lost. Throws Error, and then changes nothing.
    void open(const Path& path);
    /// The same in two steps, of which the first may be taken on any thread.
    static Opening readOpening(const Path& path);
    void open(Opening opening);
    const Path& openedPath() const { return m_openedPath; }
    /// Whether every material in the project's folder is a member.
    bool holdsWholeFolder() const { return m_holdsWholeFolder; }
    /// Reads the settings and the definitions again. References into the old schema stay valid.
    void reloadDefinitions();
    /// The same, if a file of theirs differs from when they were read.
    void reloadChangedDefinitions();

    const Current& current() const { return m_current; }
    /// The other selected materials, which are all readable, in the order of their files.
    const std::vector<Current>& alsoSelected() const { return m_alsoSelected; }
    /// Selects that material alone.
    void setCurrent(const Path& file);
    /// The current material stays so if it is among `files`. Otherwise the first takes its place.
    void select(const std::vector<Path>& files);

    /// Changes the current material. An edit that changes nothing leaves no undo step.
    void edit(const QString& label, const Change& change, Gesture gesture = noGesture);
    /// Changes all the selected materials, as `editTogether` does.
    void editSelected(const QString& label, const Change& change, Gesture gesture = noGesture);
    /// One step, in the history of the current material and of each that it changes. Undoing it in one undoes it in
    /// the others, except in those that have been edited since: there it waits its turn.
    void editTogether(const QString& label, const std::vector<Path>& files, const ChangeByFile& change,
                      Gesture gesture = noGesture);
    /// Takes back the edits of a gesture that was cancelled.
    void abandon(Gesture gesture);

    /// The material's flow map with its unsaved strokes, or null unless it is open for painting.
    const FlowMap* flowMapOf(const Path& material) const;
    /// A job that saves `map` under a free name beside the current material, and opens it as its flow map.
    Job createFlowMap(const FlowMap& map);
    /// A job that opens the current material's flow map, which is `texture`, and switches flow on. A file that cannot
    /// be painted in place is copied.
    Job openFlowMap(const TextureInput& texture);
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
    /// As `save`, except that the flow maps are written on another thread, and are modified until then.
    void beginSaving(const Path& file);
    /// Waits for those maps.
    void finishSaving();
    bool saving() const;
    /// Saves a new member at `name`.nmat, or `name`-2.nmat and so on, within the project's folder.
    void create(const std::string& name, const Material& material);
    /// Takes in materials that were just written, and makes the first current.
    void adopt(const std::vector<Path>& files);
    /// Within its folder. Its instances' files are rewritten to follow, and their unsaved edits stay unsaved.
    void rename(const Path& file, const std::string& stem);
    /// Into the system's trash. Refused as by `requireNoOtherInstances`.
    void remove(std::vector<Path> files);
    /// Throws Error if a material that is not among `files` inherits from one that is.
    void requireNoOtherInstances(const std::vector<Path>& files) const;
    /// Back to what the file holds, with no history.
    void discardEdits(const Path& file) { discardEdits(std::vector{file}); }
    void discardEdits(const std::vector<Path>& files);

    /// Follows materials that another program has added, changed or removed. Reloading is an undo step. What would
    /// cost unsaved edits, or cannot be read, is held as a conflict instead.
    void followDisk(const std::vector<DiskMaterial>& materials);
    /// The same for files that materials use, such as textures.
    void noteChangedFiles(const std::set<Path>& files);
    /// What is on disk in the material's place, or null where there is no conflict.
    const DiskMaterial* conflictOf(const Path& file) const;
    /// These two end a conflict, and write nothing.
    void takeTheirs(const Path& file);
    void keepMine(const Path& file);

    /// All that a kill would lose. It is cheap to take, and may go to another thread.
    std::vector<UnsavedMaterial> unsavedWork() const;
    /// Brings such work back as undo steps. Where a file has changed since, there is a conflict.
    void recover(const std::vector<UnsavedMaterial>& work);

Q_SIGNALS:
    /// The last moment at which the old project can be asked about.
    void closing();
    /// Another project, and so another schema.
    void opened();
    /// Another schema, or other settings, for the same project.
    void definitionsChanged();
    void membersChanged();
    /// Comes before membersChanged.
    void renamed(const nacre::Path& from, const nacre::Path& to);
    void currentChanged();
    /// Follows currentChanged, where both come.
    void selectionChanged();
    void materialChanged(const nacre::Path& file, nacre::ChangeKind kind);
    /// Textures differ on disk, or materials changed in such numbers that materialChanged does not name them all.
    void filesChanged(const std::set<nacre::Path>& files);
    /// An open flow map changed, or was closed.
    void flowPainted();
    void modifiedChanged();
    void conflictsChanged();
    /// What beginSaving left to another thread could not be written.
    void saveFailed(const nacre::Diagnostic& problem);

private:
    class Batch;
    class Edit;
    class PaintStep;

    using Changes = PathMap<ChangeKind>;

    struct History {
        Path file;
        SharedMaterial saved; ///< What the file is known to hold. Null if it is gone or unreadable.
        bool edited = false;  ///< Whether the material differs from that.
        std::optional<DiskMaterial> conflict;
        QUndoStack stack;
        std::set<std::shared_ptr<PaintedMap>> paintedMaps;
        std::set<const PaintedMap*> strokedMaps; ///< Those of them that it has changed since they were saved.
    };

    Current resolve(const Path& file) const;
    /// Brings the selected materials up to date with changes to others, or to themselves.
    void refreshSelection(const Changes& changes);
    /// After members came, went, or became readable.
    void announceMembers();

    MaterialEditor editorOf(const Current& material, Material& own) const;
    History& historyOf(const Path& file);
    void pushStep(const QString& label, const Path& file, SharedMaterial material);
    void apply(History& history, const SharedMaterial& material);
    void announce(const Changes& changes);
    /// Sets what the project holds for a file, and reads its ancestors.
    void hold(const Path& file, const SharedMaterial& material);
    void setSaved(History& history, SharedMaterial saved);
    void setConflict(History& history, std::optional<DiskMaterial> conflict);
    void noteModified();

    /// False if that needs no announcement of the members.
    bool follow(const DiskMaterial& found);
    /// Whatever the project held for the file, and its history, give way to `found`.
    void replace(const DiskMaterial& found);
    /// In every material that is held, those of undo steps included. Returns the files that it concerns.
    std::set<Path> replaceParent(const Path& from, const Path& to);
    /// `stem` with `extension`, or with -2 and so on before it.
    Path freePath(const Path& stem, std::string_view extension) const;

    Path freeFlowMapPath() const;
    void useFlowMap(const Path& material, const TextureInput& texture, const std::shared_ptr<PaintedMap>& loaded);
    void recoverStrokes(History& history, const UnsavedStrokes& strokes);
    std::shared_ptr<PaintedMap> paintedMapOf(const Path& material) const;
    std::vector<PaintedMap*> unsavedMapsOf(const Path& material) const;
    /// Takes the maps back to their files, unless another material has unsaved strokes on them too.
    void discardStrokes(const History& history);
    /// Those whose strokes no material would save.
    void closeAbandonedMaps();

    Path m_openedPath;
    bool m_holdsWholeFolder = false;
    Project m_project;
    FileStamps m_definitionStamps;
    std::vector<std::shared_ptr<const Schema>> m_oldSchemas;
    Current m_current;
    std::vector<Current> m_alsoSelected;
    std::vector<Path> m_modified; ///< As last announced.
    int m_modifiedPauses = 0;
    std::optional<Changes> m_batched; ///< While a step moves several materials: what is still to be announced.
    QUndoGroup m_undoGroup;
    PathMap<std::unique_ptr<History>> m_histories;
    std::map<Path, std::shared_ptr<PaintedMap>> m_paintedMaps; ///< The open ones, by their files.
};

} // namespace nacre
