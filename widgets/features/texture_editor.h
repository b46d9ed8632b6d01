// The controls for a texture on an input: its picture and name, and the settings that are changed most.
#pragma once

#include "widgets/controls/texture_thumbnail.h"
#include "widgets/features/input_editor.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace nacre {

class ConstantEditor;
class ElidedLabel;
class TransformEditor;

class TextureEditor : public InputEditor {
    Q_DECLARE_TR_FUNCTIONS(TextureEditor)

public:
    TextureEditor(const InputSite& input, TextureThumbnails& thumbnails);

    void display(const std::vector<Input>& values) override;

private:
    class Picture;

    QWidget* makeGreenSetting();
    QWidget* makeSettings();
    QWidget* makeChannelList();
    void showTransforms(const std::vector<TextureInput>& textures);
    void showThumbnail();

    TextureThumbnails& m_thumbnails;
    TextureInput m_texture;
    Picture* m_picture;
    ElidedLabel* m_name;
    QPushButton* m_locate;
    QWidget* m_settings = nullptr;
    ConstantEditor* m_factor = nullptr;
    QComboBox* m_channel = nullptr;
    QCheckBox* m_flipGreen = nullptr;
    TransformEditor* m_transform = nullptr; ///< Made when a texture first has one.
};

} // namespace nacre
