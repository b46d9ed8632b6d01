#include "core/preview/sky_preview.h"

#include "core/sky/exposed_sky.h"
#include "core/sky/sky_bake.h"

namespace nacre {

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
    m_rest.stop();
    m_baking.start([this, settings, change = ++m_changes] {
        return [this, change, draft = draftSky(settings)] {
            if (change == m_changes) {
                m_rest.start();
            }
            take(draft);
        };
    });
}

void SkyPreview::refine() {
    m_baking.start([this, settings = m_wanted.value_or(SkySettings()), change = m_changes.load()]() -> Delivery {
        CloudUpdate clouds(cloudMomentOf(settings));
        while (!clouds.isDone() && change == m_changes) {
            clouds.marchSlice();
        }
        if (change != m_changes) {
            return [] {
            };
        }
        return [this, whole = bakeSky(settings, std::move(clouds).finish())] {
            take(whole);
        };
    });
}

void SkyPreview::take(const Environment& environment) {
    m_environment = environment;
    Q_EMIT baked();
}

} // namespace nacre
