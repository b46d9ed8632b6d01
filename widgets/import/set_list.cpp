#include "widgets/import/set_list.h"

#include "widgets/controls/texture_thumbnail.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace nacre {
namespace {

constexpr int rowHeight = 52;
constexpr int tickSide = 18;
constexpr int pictureSide = 40;
constexpr int gap = 8;

QRect tickWithin(const QRect& row) {
    return {row.left() + gap, row.top() + (rowHeight - tickSide) / 2, tickSide, tickSide};
}

QString summaryOf(const TextureSet& set) {
    const auto used = std::ranges::count_if(set.maps, [](const MapGuess& map) { return map.role.has_value(); });
    const auto leftOut = std::ssize(set.maps) - used;
    if (set.isSkipped) {
        return used == 0 ? SetList::tr("No map to use") : SetList::tr("Skipped");
    }
    const QString maps = used == 1 ? SetList::tr("1 map") : SetList::tr("%1 maps").arg(used);
    return leftOut == 0 ? maps : SetList::tr("%1 · %2 left out").arg(maps).arg(leftOut);
}

class SetDelegate : public QStyledItemDelegate {
public:
    SetDelegate(const std::vector<TextureSet>& sets, TextureThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), m_sets(sets), m_thumbnails(thumbnails) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr double skippedOpacity = 0.45;
        const TextureSet& set = m_sets.at(index.row());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme::hover);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 6, 6);
        }
        const QRect tick = tickWithin(option.rect);
        paintTick(*painter, tick, !set.isSkipped);
        painter->setOpacity(set.isSkipped ? skippedOpacity : 1);
        const QRect picture(tick.right() + gap, option.rect.top() + (rowHeight - pictureSide) / 2, pictureSide,
                            pictureSide);
        TextureThumbnails::paint(*painter, picture, thumbnailOf(set));

        QRect words(picture.topRight() + QPoint(gap + 2, 2), QPoint(option.rect.right() - gap, picture.bottom() - 2));
        if (!set.isSkipped && needsALook(set)) {
            theme::icon("warning").paint(painter, QRect(words.right() - 14, words.center().y() - 7, 14, 14));
            words.setRight(words.right() - 14 - gap);
        }
        const auto write = [&](const QString& text, const QColor& color, Qt::Alignment alignment) {
            painter->setPen(color);
            painter->drawText(words, static_cast<int>(alignment),
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, words.width()));
        };
        write(toQt(set.name), theme::text, Qt::AlignTop);
        write(summaryOf(set), theme::dimText, Qt::AlignBottom);
        painter->restore();
    }

private:
    static void paintTick(QPainter& painter, const QRect& area, bool isTicked) {
        painter.setPen(isTicked ? theme::accent : theme::outline);
        painter.setBrush(isTicked ? theme::accent : theme::field);
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
        if (isTicked) {
            theme::icon("check").paint(&painter, area.adjusted(1, 1, -1, -1));
        }
    }

    /// Of the colour, or else of the first image.
    TextureThumbnails::Thumbnail thumbnailOf(const TextureSet& set) const {
        const auto color = std::ranges::find(set.maps, std::optional(MapRole::BaseColor), &MapGuess::role);
        const MapGuess& map = color != set.maps.end() ? *color : set.maps.front();
        return map.info ? m_thumbnails.find({.file = map.file, .channel = map.channel})
                        : TextureThumbnails::Thumbnail{.failed = true};
    }

    const std::vector<TextureSet>& m_sets;
    TextureThumbnails& m_thumbnails;
};

} // namespace

bool needsALook(const TextureSet& set) {
    return std::ranges::any_of(set.maps, [](const MapGuess& map) {
        const bool isUndecided = map.role == MapRole::Normal && map.handedness.clue == GreenClue::Undecided;
        return isUndecided || !map.info || (map.role && !map.remark.empty());
    });
}

SetList::SetList(std::vector<TextureSet>& sets, TextureThumbnails& thumbnails) : m_sets(sets) {
    setAccessibleName(tr("Texture sets"));
    setItemDelegate(new SetDelegate(sets, thumbnails, this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&thumbnails, &TextureThumbnails::ready, viewport(), qOverload<>(&QWidget::update));
}

void SetList::refresh() {
    for (int row = 0; row < std::ssize(m_sets); ++row) {
        // The delegate draws from the sets. These are for keyboard search and for screen readers.
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(toQt(m_sets[row].name));
        entry->setCheckState(m_sets[row].isSkipped ? Qt::Unchecked : Qt::Checked);
        entry->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    viewport()->update();
}

void SetList::setAllTicked(bool ticked) {
    for (TextureSet& set : m_sets) {
        set.isSkipped = !ticked || set.isEmpty();
    }
    Q_EMIT ticksChanged();
}

QRect SetList::tickRect(int row) const {
    return tickWithin(visualItemRect(item(row)));
}

void SetList::toggle(int row) {
    TextureSet& set = m_sets.at(row);
    set.isSkipped = !set.isSkipped || set.isEmpty();
    Q_EMIT ticksChanged();
}

void SetList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentRow() >= 0) {
        toggle(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void SetList::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (row >= 0 && tickRect(row).marginsAdded({gap, gap, gap / 2, gap}).contains(event->pos())) {
        toggle(row);
    }
    QListWidget::mousePressEvent(event);
}

void SetList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace nacre
