#include "widgets/import/map_row.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/controls/still_combo_box.h"
#include "widgets/controls/texture_thumbnail.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int pictureSide = 52;
constexpr int margin = 6;
constexpr int roleWidth = 122;
constexpr int detailWidth = 144;

/// In the order of the role box, after "Leave out".
constexpr std::array offeredRoles{MapRole::BaseColor,     MapRole::Metallic, MapRole::Roughness, MapRole::Specular,
                                  MapRole::Glossiness,    MapRole::Normal,   MapRole::Occlusion, MapRole::Opacity,
                                  MapRole::Emissive,      MapRole::Height,   MapRole::Cavity,    MapRole::SheenColor,
                                  MapRole::SheenRoughness};

QString factsOf(const std::optional<ImageInfo>& info) {
    if (!info) {
        return {};
    }
    const QString depth =
        info->bitsPerChannel == 32 ? MapRow::tr("float") : MapRow::tr("%1-bit").arg(info->bitsPerChannel);
    const QString facts = QString("%1 × %2 · %3").arg(info->width).arg(info->height).arg(depth);
    return info->hasAlpha ? MapRow::tr("%1 · alpha").arg(facts) : facts;
}

QString clueOf(const Handedness& handedness) {
    const QString way = handedness.isGreenDown ? MapRow::tr("Green down") : MapRow::tr("Green up");
    switch (handedness.clue) {
    case GreenClue::Unread:
        return MapRow::tr("Reading its pixels…");
    case GreenClue::Name:
        return MapRow::tr("%1, as its name says").arg(way);
    case GreenClue::Pixels:
        return MapRow::tr("%1, judging by its pixels").arg(way);
    case GreenClue::Undecided:
        return MapRow::tr("Undecided by its pixels. %1 is usual").arg(way);
    case GreenClue::Artist:
        break;
    }
    return MapRow::tr("%1, by your choice").arg(way);
}

} // namespace

MapRow::MapRow(const MapGuess& map, TextureThumbnails& thumbnails)
    : m_thumbnails(thumbnails), m_name(new ElidedLabel(toQt(map.file.filename()), Qt::ElideLeft)),
      m_remark(new ElidedLabel), m_role(new StillComboBox),
      m_channel(new SegmentedControl(QStringList{"R", "G", "B", "A"}.first(map.info && map.info->hasAlpha ? 4 : 3))),
      m_handedness(new SegmentedControl({tr("OpenGL"), tr("DirectX")})),
      m_further(theme::iconButton("add", tr("Use another channel of this image"))) {
    setAccessibleName(toQt(map.file.filename()));
    m_name->setToolTip(plainToolTip(toQt(map.file)));
    m_role->setAccessibleName(tr("Role"));
    m_role->setFixedWidth(roleWidth);
    m_role->setMaxVisibleItems(offeredRoles.size() + 1);
    m_role->addItem(tr("Leave out"));
    for (const MapRole role : offeredRoles) {
        m_role->addItem(translated(TextSource::MapRoles, labelOf(role)));
    }
    m_channel->setToolTip(tr("The channel that holds the map"));
    m_handedness->setToolTip(tr("Green points up in an OpenGL normal map, and down in a DirectX one"));
    auto* facts = new ElidedLabel(factsOf(map.info));
    facts->setObjectName("cost");

    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addStretch();
    words->addWidget(m_name);
    words->addWidget(m_remark);
    words->addWidget(facts);
    words->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(pictureSide + 3 * margin, 0, margin, 0);
    row->setSpacing(8);
    row->addLayout(words, 1);
    for (SegmentedControl* detail : {m_channel, m_handedness}) {
        detail->setFixedWidth(detailWidth);
        row->addWidget(detail);
    }
    row->addWidget(m_role);
    row->addWidget(m_further);
    setFixedHeight(pictureSide + 2 * margin);

    connect(m_role, &QComboBox::activated, this, [this](int index) {
        if (const auto role = index == 0 ? std::nullopt : std::optional(offeredRoles.at(index - 1));
            role != m_map.role) {
            Q_EMIT roleChosen(role);
        }
    });
    connect(m_channel, &SegmentedControl::chosen, this,
            [this](int index) { Q_EMIT channelChosen(static_cast<Channel>(index)); });
    connect(m_handedness, &SegmentedControl::chosen, this, [this](int index) { Q_EMIT handednessChosen(index == 1); });
    connect(m_further, &QToolButton::clicked, this, &MapRow::furtherUseWanted);
    connect(&thumbnails, &TextureThumbnails::ready, this, qOverload<>(&QWidget::update));
    setMap(map);
}

void MapRow::setMap(const MapGuess& map) {
    m_map = map;
    const auto* role = std::ranges::find_if(offeredRoles, [&](MapRole each) { return each == map.role; });
    m_role->setCurrentIndex(role == offeredRoles.end() ? 0 : static_cast<int>(role - offeredRoles.begin()) + 1);
    m_role->setEnabled(map.info.has_value());
    m_channel->setVisible(map.role && takesChannel(*map.role));
    m_channel->setCurrent(static_cast<int>(map.channel.value_or(Channel::Red)));
    m_handedness->setVisible(map.role == MapRole::Normal);
    m_handedness->setCurrent(map.awaitsPixels() ? -1 : static_cast<int>(map.handedness.isGreenDown));
    m_further->setEnabled(map.role.has_value());
    m_name->setColor(map.role ? theme::text : theme::dimText);
    showRemark();
    update();
}

void MapRow::showRemark() {
    const QString remark = toQt(m_map.remark);
    QString text = capitalised(remark);
    QColor color = theme::warning;
    if (!m_map.role) {
        text = tr("Left out: %1").arg(remark);
        color = m_map.info ? theme::dimText : theme::error;
    } else if (m_map.role == MapRole::Normal) {
        text = clueOf(m_map.handedness);
        color = m_map.handedness.clue == GreenClue::Undecided ? theme::warning : theme::dimText;
    } else if (m_map.role == MapRole::Height) {
        text = tr("For parallax, which is off in a new material");
        color = theme::dimText;
    } else if (m_map.role == MapRole::Cavity) {
        text = tr("Dims the reflection in cracks, as the specular strength");
        color = theme::dimText;
    }
    m_remark->setText(text);
    m_remark->setToolTip(plainToolTip(text));
    m_remark->setColor(color);
    m_remark->setVisible(!text.isEmpty());
}

void MapRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr double leftOutOpacity = 0.45;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_map.role ? Qt::NoPen : QPen(theme::raised));
    painter.setBrush(m_map.role ? QBrush(theme::raised) : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), margin, margin);
    painter.setOpacity(m_map.role ? 1 : leftOutOpacity);
    TextureThumbnails::paint(painter, QRectF(margin, margin, pictureSide, pictureSide),
                             m_map.info ? m_thumbnails.find({.file = m_map.file, .channel = m_map.channel})
                                        : TextureThumbnails::Thumbnail{.failed = true});
}

} // namespace nacre
