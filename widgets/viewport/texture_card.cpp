#include "widgets/viewport/texture_card.h"

#include "core/texture/texture_shape.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

#include <cmath>

namespace nacre {
namespace {

constexpr std::size_t mostRows = 8;
constexpr int widestName = 170;

QStringList familyLabels() {
    QStringList labels;
    for (const TextureFamily family : textureFamilyNames.values()) {
        labels << labelOf(family);
    }
    return labels;
}

} // namespace

QString labelOf(TextureFamily family) {
    const std::array<QString, 4> labels{TextureCard::tr("Raw"), TextureCard::tr("Desktop"), "ASTC", "ETC2"};
    return labels[static_cast<std::size_t>(family)];
}

TextureCard::TextureCard() : m_family(new SegmentedControl(familyLabels())), m_grid(new QGridLayout) {
    setObjectName("textureCard");
    setAccessibleName(tr("Textures as they ship"));
    setAttribute(Qt::WA_NoMousePropagation);
    m_family->setAccessibleName(tr("Texture family"));
    m_family->setMinimumWidth(260);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 9, 10, 8);
    layout->addWidget(m_family);
    layout->addLayout(m_grid);
    connect(m_family, &SegmentedControl::chosen, this,
            [this](int index) { Q_EMIT familyChosen(static_cast<TextureFamily>(index)); });
}

void TextureCard::setFamily(TextureFamily family) {
    m_family->setCurrent(static_cast<int>(family));
}

TextureCard::Row TextureCard::rowOf(const TextureFigures& texture) {
    QStringList names;
    for (const Path& file : texture.files) {
        names << toQt(file.stem());
    }
    names.removeDuplicates();
    const TextureShape& shape = texture.shape;
    const QString quality = !texture.psnr               ? QString()
                            : std::isinf(*texture.psnr) ? tr("exact")
                                                        : tr("%1 dB").arg(QLocale().toString(*texture.psnr, 'f', 1));
    return {texture.holdsCeilings ? tr("Fast relief map") : names.join(" + "),
            QString("%1×%2").arg(shape.width).arg(shape.height),
            QString(findTextureFormat(shape.format)->name).remove("-srgb").toUpper().replace('X', u'×'),
            formatBytes(memoryBytes(shape)), quality};
}

void TextureCard::setTextures(const std::vector<TextureFigures>& textures) {
    std::vector<Row> rows;
    std::size_t bytes = 0;
    for (const TextureFigures& texture : textures) {
        bytes += memoryBytes(texture.shape);
        if (rows.size() < mostRows) {
            rows.push_back(rowOf(texture));
        }
    }
    const QString all = textures.size() > mostRows ? tr("All %1 textures").arg(textures.size()) : tr("In all");
    rows.push_back(textures.empty() ? Row{tr("No textures")} : Row{all, {}, {}, formatBytes(bytes)});
    if (std::exchange(m_rows, rows) == rows) {
        return;
    }
    qDeleteAll(findChildren<QLabel*>(Qt::FindDirectChildrenOnly));
    for (int row = 0; row < std::ssize(rows); ++row) {
        const Row tips{rows[row].front(),
                       {},
                       {},
                       tr("GPU memory, with the mips"),
                       tr("PSNR. Above 40 dB the loss is hard to see.")};
        for (int column = 0; column < std::ssize(tips); ++column) {
            const QString text = fontMetrics().elidedText(rows[row][column], Qt::ElideLeft, widestName);
            QLabel* label = plainLabel(text, column == 1 || column == 2 ? "dim" : "");
            label->setToolTip(tips[column].isEmpty() ? QString() : plainToolTip(tips[column]));
            m_grid->addWidget(label, row, column, column < 3 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

} // namespace nacre
