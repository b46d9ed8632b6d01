#include "widgets/features/texture_editor.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/still_combo_box.h"
#include "widgets/features/choice_editor.h"
#include "widgets/features/constant_editor.h"
#include "widgets/features/texture_choice.h"
#include "widgets/features/transform_editor.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDrag>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int spacing = 4;
constexpr int pictureSide = 2 * theme::controlHeight + spacing;
constexpr int channelCount = 4;

} // namespace

/// A click chooses another image, and a drag carries the texture to another slot.
class TextureEditor::Picture : public QAbstractButton {
public:
    explicit Picture(InputSite site) : m_site(std::move(site)) {
        setObjectName("texturePicture");
        setFixedSize(pictureSide, pictureSide);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(TextureEditor::tr("Choose the texture for %1").arg(m_site.label()));
        connect(this, &QAbstractButton::clicked, this, [this] { browseForImage(m_site, *this); });
    }

    void setThumbnail(const TextureThumbnails::Thumbnail& thumbnail) {
        if (thumbnail.picture.cacheKey() != m_thumbnail.picture.cacheKey() || thumbnail.failed != m_thumbnail.failed) {
            m_thumbnail = thumbnail;
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        TextureThumbnails::paint(painter, rect(), m_thumbnail);
        if (hasFocus()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(theme::text);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                                    theme::cornerRadius);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_pressedAt = event->pos();
        QAbstractButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!isDown() || (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        setDown(false);
        // The window owns it, since this slot may be gone before the drag ends.
        auto* drag = new QDrag(window());
        drag->setMimeData(new DraggedTexture(m_site));
        drag->setPixmap(grab());
        drag->setHotSpot(m_pressedAt);
        drag->exec(Qt::CopyAction);
    }

private:
    InputSite m_site;
    TextureThumbnails::Thumbnail m_thumbnail;
    QPoint m_pressedAt;
};

TextureEditor::TextureEditor(const InputSite& input, TextureThumbnails& thumbnails)
    : InputEditor(input), m_thumbnails(thumbnails), m_picture(new Picture(input)),
      // A texture's name ends with what it is for.
      m_name(new ElidedLabel({}, Qt::ElideLeft)), m_locate(new QPushButton(tr("Locate…"))) {
    m_settings = input.definition().type == ValueType::Normal ? makeGreenSetting() : makeSettings();
    QToolButton* clear = theme::iconButton("clear", tr("Remove the texture"));
    m_locate->setObjectName("remedy");
    m_locate->setFocusPolicy(Qt::TabFocus);
    m_locate->setAccessibleName(tr("Locate the texture for %1").arg(input.label()));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    layout->setColumnMinimumWidth(0, pictureSide + 2);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_picture, 0, 0, 2, 1);
    layout->addWidget(m_name, 0, 1);
    layout->addWidget(clear, 0, 2);
    layout->addWidget(m_settings, 1, 1, 1, 2);
    layout->addWidget(m_locate, 1, 1, 1, 2, Qt::AlignLeft);

    connect(clear, &QToolButton::clicked, this, [this] { site().removeTexture(); });
    connect(m_locate, &QPushButton::clicked, this, [this] { locateImage(site(), *this); });
    connect(&thumbnails, &TextureThumbnails::ready, this, &TextureEditor::showThumbnail);
}

QWidget* TextureEditor::makeGreenSetting() {
    m_flipGreen = new QCheckBox(tr("Flip green"));
    m_flipGreen->setFocusPolicy(Qt::TabFocus);
    m_flipGreen->setAccessibleName(m_flipGreen->text());
    m_flipGreen->setToolTip(plainToolTip(tr("For a DirectX normal map, whose green points down.")));
    connect(m_flipGreen, &QCheckBox::clicked, this, [this](bool flip) {
        site().editEach<TextureInput>([&](TextureInput& texture) { texture.flipGreen = flip; });
    });
    return m_flipGreen;
}

QWidget* TextureEditor::makeChannelList() {
    const bool takesColor = site().definition().type == ValueType::Any;
    m_channel = new StillComboBox;
    m_channel->addItems({"R", "G", "B", "A"});
    if (takesColor) {
        m_channel->addItem("RGB");
    }
    m_channel->setFixedWidth(takesColor ? 58 : 42);
    m_channel->setPlaceholderText("–");
    m_channel->setAccessibleName(tr("Channel"));
    m_channel->setToolTip(tr("Channel"));
    connect(m_channel, &QComboBox::activated, this, [this](int index) {
        site().editEach<TextureInput>([&](TextureInput& texture) {
            texture.channel = index < channelCount ? std::optional(static_cast<Channel>(index)) : std::nullopt;
        });
    });
    return m_channel;
}

QWidget* TextureEditor::makeSettings() {
    const ValueType type = site().definition().type;
    auto* settings = new QWidget;
    auto* layout = new QHBoxLayout(settings);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    if (type == ValueType::Number || type == ValueType::Any) {
        layout->addWidget(makeChannelList());
    }
    InputDefinition factor = site().definition();
    factor.label = tr("Factor of %1").arg(site().label()).toStdString();
    factor.unit.clear();
    factor.hardRange = {};
    factor.softRange.highest = std::max(factor.softRange.highest, type == ValueType::Number ? 2.0 : 1.0);
    m_factor = new ConstantEditor(site().document(), factor, "×");
    m_factor->setToolTip(tr("Multiplies the texture"));
    connect(m_factor, &ConstantEditor::edited, this, [this](const ConstantChange& change, Gesture gesture) {
        site().editEach<TextureInput>([&](TextureInput& texture) { change(texture.factor); }, gesture);
    });
    connect(m_factor, &ConstantEditor::resetWanted, this,
            [this] { site().editEach<TextureInput>([](TextureInput& texture) { texture.factor = 1; }); });
    layout->addWidget(m_factor, 1);
    return settings;
}

void TextureEditor::display(const std::vector<Input>& values) {
    const std::vector<TextureInput> textures = valuesOfKind<TextureInput>(values);
    const auto each = [&]<typename Part>(Part TextureInput::* part) {
        std::vector<Part> parts;
        std::ranges::transform(textures, std::back_inserter(parts), part);
        return parts;
    };
    m_texture = textures.front();
    const bool isOneFile = textures.size() == values.size() && !differ(textures, &TextureInput::file);
    const QString name = isOneFile ? toQt(m_texture.file.stem()) : tr("Mixed");
    m_name->setText(std::ranges::all_of(textures, &TextureInput::invert) ? tr("%1, inverted").arg(name) : name);
    if (m_factor != nullptr) {
        m_factor->setConstants(each(&TextureInput::factor));
    }
    if (m_channel != nullptr) {
        const auto indexOf = [this](const TextureInput& texture) {
            const int unpicked = site().definition().type == ValueType::Any ? channelCount : 0;
            return texture.channel ? static_cast<int>(*texture.channel) : unpicked;
        };
        m_channel->setCurrentIndex(differ(textures, indexOf) ? -1 : indexOf(m_texture));
    }
    if (m_flipGreen != nullptr) {
        showFlags(*m_flipGreen, each(&TextureInput::flipGreen));
    }
    showTransforms(textures);
    showThumbnail();
}

void TextureEditor::showTransforms(const std::vector<TextureInput>& textures) {
    const bool hasAny =
        std::ranges::any_of(textures, [](const TextureInput& texture) { return texture.transform.has_value(); });
    if (hasAny && m_transform == nullptr) {
        m_transform = new TransformEditor(site(), pictureSide + 2);
        qobject_cast<QGridLayout*>(layout())->addWidget(m_transform, 2, 0, 1, -1);
    }
    if (m_transform != nullptr) {
        m_transform->display(textures);
        m_transform->setVisible(hasAny);
    }
}

void TextureEditor::showThumbnail() {
    if (m_texture.file.empty()) {
        return;
    }
    const TextureThumbnails::Thumbnail thumbnail = m_thumbnails.find(m_texture);
    const QString size = tr("%1 × %2").arg(thumbnail.imageSize.width()).arg(thumbnail.imageSize.height());
    const QString detail = thumbnail.failed ? tr("It is missing, or cannot be read.") : size;
    setToolTip(plainToolTip(toQt(m_texture.file) + '\n' + detail));
    m_name->setColor(thumbnail.failed ? theme::error : QColor());
    m_picture->setThumbnail(thumbnail);
    m_settings->setVisible(!thumbnail.failed);
    m_locate->setVisible(thumbnail.failed);
}

} // namespace nacre
