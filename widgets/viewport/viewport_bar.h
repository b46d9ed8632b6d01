// The strip above the viewport: mesh, light, view, tone map and exposure.
#pragma once

#include "core/document/document.h"
#include "widgets/viewport/viewport_settings.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QMenu;
class QToolButton;

namespace nacre {

class ScrubField;
class ViewChooser;
struct Inspection;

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

protected:
    bool event(QEvent* event) override;
    /// As if the tools had no words, which they give up in a small window so that the docks keep their room.
    QSize minimumSizeHint() const override;

private:
    void fitTools();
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
