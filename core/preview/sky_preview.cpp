#include "core/preview/sky_preview.h"

#include "core/sky/cloud_sheet.h"
#include "core/sky/exposed_sky.h"
#include "core/sky/sky_bake.h"

namespace nacre {
namespace {

bool hasDrift(const SkySettings& settings) {
    return settings.clouds.coverage > 0 && settings.clouds.windSpeed > 0;
}

} // namespace

SkyPreview::SkyPreview(QObject* parent) : QObject(parent) {
    using namespace std::chrono_literals;
    m_rest.setSingleShot(true);
    m_rest.setInterval(250ms);
    connect(&m_rest, &QTimer::timeout, this, &SkyPreview::refine);
}

SkyPreview::~SkyPreview() {
    ++m_changes;
}

void SkyPreview::show(const SkySettings& settings) {
    if (m_wanted == settings) {
        return;
    }
    m_wanted = settings;
    m_gust.clouds.reset();
    m_rest.stop();
    m_baking.start([this, settings, change = ++m_changes] {
        return [this, change, draft = draftSky(settings)] {
            m_bakedChange = change;
            if (change == m_changes) {
                m_rest.start();
            }
            take(draft);
        };
    });
}

void SkyPreview::blowTo(float seconds) {
    if (!m_wanted) {
        return;
    }
    m_wanted->cloudSeconds = seconds;
    if (m_baking.busy() || m_rest.isActive() || !hasDrift(*m_wanted)) {
        return;
    }
    if (!m_gust.clouds) {
        // For the middle of the time that it will be shown, so that it slides least.
        m_gust.settings = *m_wanted;
        m_gust.settings.cloudSeconds += 1.5F * m_gust.usualSeconds;
        m_gust.startSeconds = seconds;
        m_gust.clouds = std::make_shared<CloudUpdate>(cloudMomentOf(m_gust.settings));
    }
    m_baking.start([this, gust = m_gust]() -> Delivery {
        gust.clouds->marchSlice();
        if (!gust.clouds->isDone()) {
            return [] {
            };
        }
        return [this, gust, whole = bakeSky(gust.settings, std::move(*gust.clouds).finish())] {
            if (m_wanted && gust.clouds == m_gust.clouds) {
                takeGust(whole, m_wanted->cloudSeconds);
            }
        };
    });
}

void SkyPreview::takeGust(Environment environment, float seconds) {
    constexpr float longestSeconds = 5;
    m_gust.clouds.reset();
    m_gust.usualSeconds = std::clamp(seconds - m_gust.startSeconds, 0.1F, longestSeconds);
    if (environment.sky && m_environment && m_environment->sky) {
        fadeFrom(*m_environment->sky, *environment.sky, seconds, 0.7F * m_gust.usualSeconds);
    }
    take(environment);
}

void SkyPreview::settle() {
    if (m_wanted && hasDrift(*m_wanted)) {
        m_rest.start();
    }
}

void SkyPreview::refine() {
    m_gust.clouds.reset();
    m_baking.start([this, settings = m_wanted.value_or(SkySettings()), change = m_changes.load()]() -> Delivery {
        CloudUpdate clouds(cloudMomentOf(settings));
        while (!clouds.isDone() && change == m_changes) {
            clouds.marchSlice();
        }
        if (change != m_changes) {
            return [] {
            };
        }
        return [this, change, whole = bakeSky(settings, std::move(clouds).finish())] {
            // It may have pushed its draft out of the queue.
            m_bakedChange = change;
            take(whole);
        };
    });
}

void SkyPreview::take(const Environment& environment) {
    m_environment = environment;
    Q_EMIT baked();
}

} // namespace nacre
