// Lies over the picture while it shows textures as they ship: the family, and each texture's memory and quality.
#pragma once

#include "core/shading/compressed_view.h"

#include <QFrame>

class QGridLayout;

namespace nacre {

class SegmentedControl;

QString labelOf(TextureFamily family);

class TextureCard : public QFrame {
    Q_OBJECT

public:
    TextureCard();

    void setFamily(TextureFamily family);
    void setTextures(const std::vector<TextureFigures>& textures);

Q_SIGNALS:
    void familyChosen(nacre::TextureFamily family);

private:
    using Row = std::array<QString, 5>;

    static Row rowOf(const TextureFigures& texture);

    SegmentedControl* m_family;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace nacre
