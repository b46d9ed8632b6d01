#include "widgets/controls/texture_thumbnail.h"

#include "core/base/color.h"
#include "core/jobs/job.h"
#include "core/texture/image.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace nacre {
namespace {

constexpr int side = 104;
constexpr int taps = 4;

QImage reduce(const Image& image, std::optional<Channel> channel) {
    QImage small(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            glm::vec4 sum(0);
            for (int tap = 0; tap < taps * taps; ++tap) {
                sum += image.at((x * taps + tap % taps) * image.width / (side * taps),
                                (y * taps + tap / taps) * image.height / (side * taps));
            }
            const auto level = [&](int component) {
                const float mean = sum[channel ? static_cast<int>(*channel) : component] / (taps * taps);
                const float clamped = mean > 0 ? std::min(mean, 1.0F) : 0;
                return qRound(255 * (image.isFloat() ? linearToSrgb(clamped) : clamped));
            };
            small.setPixel(x, y, qRgb(level(0), level(1), level(2)));
        }
    }
    return small;
}

} // namespace

TextureThumbnails::Thumbnail TextureThumbnails::find(const TextureInput& texture) {
    std::error_code absent;
    const auto modified = std::filesystem::last_write_time(texture.file, absent);
    const std::pair key(texture.file, texture.channel);
    const auto [entry, isNew] = m_entries.try_emplace(key);
    if (std::exchange(entry->second.modified, modified) != modified || isNew) {
        const auto take = [this, key, modified](const Thumbnail& thumbnail) {
            // A file that was written again may have been read sooner.
            if (m_entries[key].modified == modified) {
                m_entries[key].thumbnail = thumbnail;
                Q_EMIT ready();
            }
        };
        Job load = [key, take] {
            const Image image = loadImage(key.first);
            return [take, small = reduce(image, key.second), size = QSize(image.width, image.height)] {
                take({QPixmap::fromImage(small), size});
            };
        };
        runInBackground(this, catching(std::move(load), [take](const Diagnostic&) { take({.failed = true}); }));
    }
    return entry->second.thumbnail;
}

void TextureThumbnails::paint(QPainter& painter, const QRectF& area, const Thumbnail& thumbnail) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath shape;
    shape.addRoundedRect(area, theme::cornerRadius, theme::cornerRadius);
    QBrush brush(theme::field);
    if (!thumbnail.picture.isNull()) {
        brush = thumbnail.picture;
        brush.setTransform(QTransform().translate(area.x(), area.y()).scale(area.width() / side, area.height() / side));
    }
    painter.fillPath(shape, brush);
    if (thumbnail.failed) {
        const double inset = area.width() / 5;
        theme::icon("error").paint(&painter, area.adjusted(inset, inset, -inset, -inset).toRect());
    }
    painter.restore();
}

} // namespace nacre
