// The strip above the viewport: mesh, light, view, tone map and exposure.
#pragma once

#include "core/document/document.h"
#include "core/setups/lighting.h"
#include "core/texture/recipe.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QMenu;
class QToolButton;

namespace nacre {

class ScrubField;
class ViewChooser;
struct Inspection;

/// The part of the lighting that the sky and the panoramas each keep for themselves.
struct Surroundings {
    float backdropBlur = 0;
    float backdropBrightness = 1;
    float environmentStops = 0;
    Switched<Ground> ground;

    bool operator==(const Surroundings&) const = default;
};

/// What the viewport shows a material with. None of it is part of the material.
struct ViewportSettings {
    std::string mesh = "ball"; ///< A built-in name or a file, like the environment.
    std::string environment = "studio";
    SurfaceView surfaceView = SurfaceView::Shaded;
    ToneMap toneMap = ToneMap::Neutral;
    std::string quality; ///< One of the project's tiers, or empty for full quality.
    float exposureStops = 0;
    std::optional<TextureFamily> textures; ///< Shows them as a pack of that family holds them.
    bool showsPbrCheck = false; ///< A heat map of values that no real material has, in place of `surfaceView`.
    Lighting lighting;
    bool keyLightFollowsMaterial = true; ///< Until the artist says, it is on for a material that needs a lamp.
    Effects effects;
    std::string inspection;                    ///< Unless empty, a view that is compiled in, in place of `surfaceView`.
    std::optional<float> automaticWetness = 0; ///< What the material last brought. None, once the artist sets another.
    std::optional<Surroundings> indoors;       ///< As they were when a panorama was last left for the sky.
    std::optional<Surroundings> outdoors;      ///< As they were when the sky was last left.

    std::string viewId() const { return inspection.empty() ? surfaceViewNames[surfaceView] : inspection; }
};

class ViewportBar : public QWidget {
    Q_OBJECT

public:
    ViewportBar();

    void setSettings(const ViewportSettings& settings);
    /// With none, there is no choice to show.
    void setTiers(const std::vector<std::string>& names);
    void addTool(QAction& action);
    void setInspectMenu(QMenu& menu);
    /// Those of the current material.
    void setInputViews(const std::vector<Inspection>& views);
    /// As if its button were pressed, where that is not so yet.
    void showCompression(bool shown);

Q_SIGNALS:
    void edited(const nacre::ViewportSettings& settings, nacre::Gesture gesture = noGesture);
    void lightingEdited(const nacre::Lighting& lighting);
    void frameWanted();
    void compressionToggled(bool shown);

private:
    QComboBox* addChooser(const QString& name, const QStringList& labels);
    void addChooser(const QString& name, QComboBox& chooser);
    void connectLighting();
    void connectSource(QComboBox* chooser, std::string ViewportSettings::* source, const QString& fileFilter);

    ViewportSettings m_settings;
    QComboBox* m_mesh;
    QComboBox* m_environment;
    QComboBox* m_quality;
    ViewChooser* m_view;
    QComboBox* m_toneMap;
    ScrubField* m_exposure;
    QToolButton* m_backdrop;
    QToolButton* m_keyLight;
    QToolButton* m_compression;
    QToolButton* m_inspect;
    QHBoxLayout* m_tools;
};

} // namespace nacre
