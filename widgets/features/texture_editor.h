// The controls for a texture on an input: its picture and name, and the settings that are changed most.
#pragma once

#include "widgets/controls/texture_thumbnail.h"
#include "widgets/features/input_site.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace nacre {

class ConstantEditor;
class ElidedLabel;

class TextureEditor : public QWidget {
    Q_OBJECT

public:
    TextureEditor(const InputSite& site, TextureThumbnails& thumbnails);

    void setTexture(const TextureInput& texture);

private:
    class Picture;

    QWidget* makeSettings();
    void showThumbnail();

    InputSite m_site;
    TextureThumbnails& m_thumbnails;
    TextureInput m_texture;
    Picture* m_picture;
    ElidedLabel* m_name;
    ConstantEditor* m_factor = nullptr;
    QComboBox* m_channel = nullptr;
    QCheckBox* m_flipGreen = nullptr;
};

} // namespace nacre
