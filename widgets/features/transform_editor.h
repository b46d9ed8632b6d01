// The tiling, offset and rotation that one texture has for itself.
#pragma once

#include "widgets/features/input_site.h"

#include <QWidget>

namespace nacre {

class ConstantEditor;

class TransformEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TransformEditor)

public:
    TransformEditor(const InputSite& site, int labelWidth);

    /// One that has no transform shows as a transform that changes nothing.
    void display(const std::vector<TextureInput>& textures);

private:
    std::vector<ConstantEditor*> m_editors;
};

} // namespace nacre
