// Small pictures of what nodes give, drawn in the background.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/material/project.h"

#include <QImage>

#include <deque>

namespace nacre {

class Prober;

class NodeThumbnailer : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 96;

    struct Subject {
        std::shared_ptr<const Schema> schema;
        Path file;
        Material resolved;
    };

    NodeThumbnailer();
    ~NodeThumbnailer() override;

    /// All pictures are out of date from here on. One that comes out the same is not drawn again.
    void setSubject(Subject subject);
    /// Those of `nodes` that are out of date are drawn in turn. Others that were waiting are dropped.
    void request(const std::set<std::string>& nodes);
    /// For a node whose picture the caller has lost.
    void forget(const std::string& node) { m_drawn.erase(node); }

    bool busy() const { return m_job.busy(); }

Q_SIGNALS:
    /// The picture is null where there is none to show; then `problem` may say why.
    void ready(const std::string& node, const QImage& picture, const std::optional<nacre::Diagnostic>& problem);

private:
    struct Drawing {
        std::uint64_t fingerprint = 0;
        QImage picture;
        std::optional<Diagnostic> problem;
    };

    void startNext();
    Drawing draw(const Subject& subject, const std::string& node, std::uint64_t lastFingerprint);

    std::shared_ptr<const Subject> m_subject;
    std::deque<std::string> m_queue;
    std::set<std::string> m_fresh;
    std::map<std::string, std::uint64_t> m_drawn; ///< The fingerprint of each node's last picture.
    std::unique_ptr<Prober> m_prober;             ///< Lives on m_job's thread.
    LatestJob m_job{QThread::LowPriority};
};

} // namespace nacre
