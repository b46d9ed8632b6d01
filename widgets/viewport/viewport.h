// Shows the current material, and keeps the preview in step with the document.
#pragma once

#include "core/document/document.h"
#include "core/preview/preview.h"
#include "core/stage/orbit_camera.h"
#include "widgets/viewport/playback.h"
#include "widgets/viewport/viewport_settings.h"

#include <QWidget>

#include <QTimer>

namespace nacre {

class Inspector;
class LampHandle;
class LightGizmo;
class PartPicker;
class PictureArea;
class SceneHistory;
class ShownModel;
class SkyPreview;
class ViewportBar;

class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document);

    const ViewportSettings& settings() const { return m_settings; }
    /// This and the other setters make no undo step, unless `history` records them.
    void setSettings(const ViewportSettings& settings);
    SceneHistory& history() { return *m_history; }
    /// An undo step, which also brings the backdrop and the ground that go with that environment.
    void chooseEnvironment(const std::string& environment);
    void showModel(const Path& model);
    ShownModel& model() { return *m_model; }
    /// Shows these in place of the project's, until it is given none.
    void tryProbes(const std::optional<ProbeColumn>& probes);
    void setEffects(const Effects& effects);
    /// Without the bar, so that it fits a corner.
    void setCompact(bool compact);

    /// Like `setSettings`, but fit for each step of a drag.
    void setLighting(const Lighting& lighting);
    /// Whether each lamp that is on has a handle on the picture.
    void showLampHandles(bool shown);
    const OrbitCamera& camera() const { return m_camera; }
    /// Another angle of the turntable stops that.
    void setCamera(const OrbitCamera& camera);
    /// Its period is one turn.
    Playback& turntable() { return m_turntable; }
    /// While it plays, the clouds' time runs.
    Playback& wind() { return m_wind; }
    SkyPreview& sky() { return *m_sky; }
    const SkyPreview& sky() const { return *m_sky; }

    /// Gives a tool a button in the bar, and lays its canvas over the picture. What the canvas ignores moves the
    /// camera.
    void addTool(QAction& action, QWidget& canvas);
    /// Whether the left button is a tool's, for the hint in the picture's corner.
    void setPainting(bool painting);

    Inspector& inspector() { return *m_inspector; }
    const Preview& preview() const { return m_preview; }
    /// What the picture is drawn with, once it is at rest, but for the effects.
    View view() const;
    View viewWithEffects() const;
    const Playback& playback() const { return m_playback; }
    /// Whether a picture is still to come, other than the next frame of one that plays.
    bool busy() const;

Q_SIGNALS:
    /// Those behind the placeholders in the picture.
    void problemsFound(const nacre::Diagnostics& problems);
    /// The scene, the view or the time may have changed.
    void pictureChanged();
    void effectsChanged();
    /// The lighting, the camera or the turntable may have changed.
    void stagingChanged();
    void drawingFailed(const nacre::Diagnostic& problem);
    /// The mesh or the environment.
    void sourcesChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followTiers();
    void connectPreview();
    void connectModel();
    void connectMouse();
    void connectPlayback();
    void connectTextureCard();
    void connectPbrLegend();
    void requestScene();
    void handleFailedScene(const Diagnostic& problem);
    double loopSeconds() const;
    void draw();
    void drawWhileMoving();
    bool animating() const { return m_playback.playing() || m_turntable.playing() || m_wind.playing(); }

    // These are in viewport_staging.cpp.
    void connectLighting();
    void editLighting(const std::function<void(Lighting&)>& change, Gesture gesture = noGesture);
    void connectTurntable();
    void connectSky();
    void blowOn(double seconds);
    /// For what comes from the bar, which is not told of each frame that the wind blows.
    Lighting blownToNow(Lighting lighting) const;
    void lightKeyForMaterial();
    void wetForMaterial();
    bool materialGetsWet() const;
    void showStaging();

    Document& m_document;
    ViewportSettings m_settings;
    ViewportSettings m_lastGood;
    /// Why a mesh or an environment that was shown cannot be loaded now. The defaults stand in until a file changes.
    std::optional<Diagnostic> m_sourceProblem;
    OrbitCamera m_camera;
    SceneHistory* m_history = nullptr;
    ShownModel* m_model = nullptr;
    PartPicker* m_picker = nullptr;
    Playback m_turntable;
    Playback m_wind;
    SkyPreview* m_sky = nullptr;
    std::vector<LampHandle*> m_lampHandles;
    bool m_showsLampHandles = false;
    std::optional<ProbeColumn> m_triedProbes;
    ViewportBar* m_bar;
    PictureArea* m_area;
    LightGizmo* m_lightGizmo;
    Playback m_playback;
    QTimer m_rest; ///< Runs from the last move until the picture is drawn at full size.
    QTimer m_slow; ///< Runs from a request until it has taken long enough to mention.
    float m_draftScale = 1;
    Preview m_preview;
    Inspector* m_inspector = nullptr;
};

} // namespace nacre
