// Bakes the viewport's sky on a thread of its own: a draft for each change, and the whole sky once changes stop.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/sky/sky_settings.h"

#include <QTimer>
#include <nacre/environment.h>

#include <atomic>

namespace nacre {

class SkyPreview : public QObject {
    Q_OBJECT

public:
    explicit SkyPreview(QObject* parent = nullptr);
    ~SkyPreview() override;

    /// Does nothing if that sky is here or on its way.
    void show(const SkySettings& settings);

    /// The last that was baked.
    const std::optional<Environment>& environment() const { return m_environment; }
    /// Whether a better one is still to come.
    bool busy() const { return m_baking.busy() || m_rest.isActive(); }

Q_SIGNALS:
    void baked();

private:
    void refine();
    void take(const Environment& environment);

    std::optional<SkySettings> m_wanted;
    std::optional<Environment> m_environment;
    std::atomic<int> m_changes = 0; ///< A refinement gives up as soon as this grows.
    QTimer m_rest;
    LatestJob m_baking;
};

} // namespace nacre
