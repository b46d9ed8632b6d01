// Bakes the viewport's sky on a thread of its own: a draft for each change, and the whole sky once changes stop.
// While the wind blows, it marches the next sky's clouds a slice at a time.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/sky/sky_settings.h"

#include <QTimer>
#include <nacre/environment.h>

#include <atomic>

namespace nacre {

class CloudUpdate;

class SkyPreview : public QObject {
    Q_OBJECT

public:
    explicit SkyPreview(QObject* parent = nullptr);
    ~SkyPreview() override;

    /// Does nothing if that sky is here or on its way.
    void show(const SkySettings& settings);
    /// For each frame that the wind blows. It makes `seconds` the clouds' time, and starts at most one slice.
    void blowTo(float seconds);
    /// For when it stops: bakes the sky of that very moment.
    void settle();

    /// The last that was baked.
    const std::optional<Environment>& environment() const { return m_environment; }
    /// Whether that is still of the settings before the last change.
    bool isOutdated() const { return m_bakedChange != m_changes; }
    /// Whether a better one is still to come, other than the next that the wind brings.
    bool busy() const { return (m_baking.busy() && !m_gust.clouds) || m_rest.isActive(); }

Q_SIGNALS:
    void baked();

private:
    /// The sky that the wind brings next.
    struct Gust {
        SkySettings settings;
        std::shared_ptr<CloudUpdate> clouds; ///< Null between two of them.
        float startSeconds = 0;
        float usualSeconds = 1; ///< How long the last one took.
    };

    void refine();
    void takeGust(Environment environment, float seconds);
    void take(const Environment& environment);

    std::optional<SkySettings> m_wanted;
    std::optional<Environment> m_environment;
    std::atomic<int> m_changes = 0; ///< A refinement gives up as soon as this grows.
    int m_bakedChange = 0;
    Gust m_gust;
    QTimer m_rest;
    LatestJob m_baking;
};

} // namespace nacre
