// The live picture of the viewport. Scenes are built on one thread and drawn on another, so the window never waits,
// and the last good picture stays up while the next is made.
#pragma once

#include "core/flow/flow_map.h"
#include "core/jobs/latest_job.h"
#include "core/shading/scene_builder.h"

#include <QImage>

namespace nacre {

class TemporalAverage;

/// Flow maps that are drawn in place of their files, by the material that has them.
using PaintedFlowMaps = std::map<Path, FlowMap>;

class Preview : public QObject {
    Q_OBJECT

public:
    Preview();
    ~Preview() override;

    void show(SceneRequest request);
    /// Draws the last scene that was built, unless that picture has been drawn.
    void draw(const View& view, const PaintedFlowMaps& painted);

    /// Null until the first scene is built.
    std::shared_ptr<const Scene> scene() const { return m_scene; }
    /// The same, with the flow maps of the last picture in place of their files. There must be one.
    Scene paintedScene() const;
    /// Of that scene, as in its request.
    const std::vector<Path>& materials() const { return m_materials; }
    const std::vector<TextureFigures>& textures() const { return m_textures; }
    bool building() const { return m_building.busy(); }
    bool drawing() const;
    /// Whether a picture is still to come.
    bool busy() const { return building() || drawing(); }
    /// How many shader stages have been compiled for it.
    std::size_t compiledStages() const { return m_builder.compiledStages(); }
    /// How many bytes of textures have been handed to Qt3D, up to the last picture.
    std::size_t uploadedBytes() const { return m_uploadedBytes; }

Q_SIGNALS:
    /// A placeholder stands in for each of the problems.
    void sceneBuilt(const nacre::SceneRequest& request, const nacre::Diagnostics& problems);
    /// The mesh or the environment could not be loaded. The last scene stays.
    void sceneFailed(const nacre::Diagnostic& problem);
    /// `seconds` is what a frame like it takes, without the uploads and links that only the first needs.
    void pictureReady(const QImage& picture, double seconds);
    void drawingFailed(const nacre::Diagnostic& problem);

private:
    struct Easel;

    /// Draws the view that was last asked for, or with a `step` above 0 refines that picture.
    void drawStep(int step);

    std::shared_ptr<TemporalAverage> m_average; ///< Of the picture that is being refined.
    std::optional<View> m_drawnView;
    PaintedFlowMaps m_drawnMaps;
    std::shared_ptr<const Scene> m_scene;
    std::vector<Path> m_materials;
    std::vector<TextureFigures> m_textures;
    std::size_t m_uploadedBytes = 0;
    SceneBuilder m_builder; ///< Used by m_building's thread.
    LatestJob m_building;
    std::unique_ptr<Easel> m_easel;
};

} // namespace nacre
