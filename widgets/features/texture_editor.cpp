#include "widgets/features/texture_editor.h"

#include "widgets/controls/elided_label.h"
#include "widgets/features/choice_editor.h"
#include "widgets/features/constant_editor.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int spacing = 4;

} // namespace

class TextureEditor::Picture : public QAbstractButton {
public:
    TextureThumbnails::Thumbnail thumbnail;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        TextureThumbnails::paint(painter, rect(), thumbnail);
    }
};

TextureEditor::TextureEditor(const InputSite& site, TextureThumbnails& thumbnails)
    : m_site(site), m_thumbnails(thumbnails), m_picture(new Picture), m_name(new ElidedLabel) {
    constexpr int side = 2 * theme::controlHeight + spacing;
    m_picture->setFixedSize(side, side);
    m_picture->setCursor(Qt::PointingHandCursor);
    m_picture->setAccessibleName(tr("Choose the texture for %1").arg(site.label()));
    QToolButton* clear = theme::iconButton("clear", tr("Remove the texture"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    layout->setColumnMinimumWidth(0, side + 2);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_picture, 0, 0, 2, 1);
    layout->addWidget(m_name, 0, 1);
    layout->addWidget(clear, 0, 2);
    layout->addWidget(makeSettings(), 1, 1, 1, 2);

    connect(m_picture, &QAbstractButton::clicked, this, [this] { m_site.browseForImage(this); });
    connect(clear, &QToolButton::clicked, this, [this] { m_site.disconnect(); });
    connect(&thumbnails, &TextureThumbnails::ready, this, &TextureEditor::showThumbnail);
}

QWidget* TextureEditor::makeSettings() {
    const ValueType type = m_site.definition().type;
    if (type == ValueType::Normal) {
        m_flipGreen = new QCheckBox(tr("Flip green"));
        m_flipGreen->setToolTip(plainToolTip(tr("For a DirectX normal map, whose green points down.")));
        connect(m_flipGreen, &QCheckBox::clicked, this,
                [this](bool flip) { m_site.editTexture([&](TextureInput& texture) { texture.flipGreen = flip; }); });
        return m_flipGreen;
    }
    auto* settings = new QWidget;
    auto* layout = new QHBoxLayout(settings);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    if (type == ValueType::Number || type == ValueType::Any) {
        m_channel = new StillComboBox;
        m_channel->addItems({"R", "G", "B", "A"});
        if (type == ValueType::Any) {
            m_channel->addItem("RGB");
        }
        m_channel->setFixedWidth(type == ValueType::Any ? 58 : 42);
        m_channel->setAccessibleName(tr("Channel"));
        m_channel->setToolTip(tr("Channel"));
        connect(m_channel, &QComboBox::activated, this, [this](int index) {
            m_site.editTexture([&](TextureInput& texture) {
                texture.channel = index < 4 ? std::optional(static_cast<Channel>(index)) : std::nullopt;
            });
        });
        layout->addWidget(m_channel);
    }
    InputDefinition factor = m_site.definition();
    factor.unit.clear();
    factor.hardRange = {};
    factor.softRange.highest = std::max(factor.softRange.highest, type == ValueType::Number ? 2.0 : 1.0);
    m_factor = new ConstantEditor(m_site.document(), factor, "×");
    m_factor->setToolTip(tr("Multiplies the texture"));
    connect(m_factor, &ConstantEditor::edited, this, [this](const Constant& constant, Gesture gesture) {
        m_site.editTexture([&](TextureInput& texture) { texture.factor = constant; }, gesture);
    });
    layout->addWidget(m_factor, 1);
    return settings;
}

void TextureEditor::setTexture(const TextureInput& texture) {
    m_texture = texture;
    m_name->setText(toQt(texture.file.stem()));
    if (m_factor != nullptr) {
        m_factor->setConstant(texture.factor);
    }
    if (m_channel != nullptr) {
        const int unpicked = m_site.definition().type == ValueType::Any ? m_channel->count() - 1 : 0;
        m_channel->setCurrentIndex(texture.channel ? static_cast<int>(*texture.channel) : unpicked);
    }
    if (m_flipGreen != nullptr) {
        m_flipGreen->setChecked(texture.flipGreen);
    }
    showThumbnail();
}

void TextureEditor::showThumbnail() {
    if (m_texture.file.empty()) {
        return;
    }
    const TextureThumbnails::Thumbnail& thumbnail = m_picture->thumbnail = m_thumbnails.find(m_texture);
    const QString size = tr("%1 × %2").arg(thumbnail.imageSize.width()).arg(thumbnail.imageSize.height());
    const QString detail = thumbnail.failed ? tr("It cannot be read. Click the picture to choose another.") : size;
    setToolTip(plainToolTip(toQt(m_texture.file) + '\n' + detail));
    m_name->setColor(thumbnail.failed ? theme::error : QColor());
    m_picture->update();
}

} // namespace nacre
