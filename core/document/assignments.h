// The open project's assignments of materials to models. A change is written at once, and is a step in the history of
// the current material.
#pragma once

#include "core/models/assignment.h"

#include <QObject>

namespace nacre {

class Document;

class Assignments : public QObject {
    Q_OBJECT

public:
    explicit Assignments(Document& document);

    const std::vector<Assignment>& all() const { return m_all; }
    /// One with no materials, where the project has none for `model`.
    Assignment of(const Path& model) const;

    /// An empty `material` leaves the part with none.
    void assign(const Path& model, const std::string& part, const Path& material);
    /// As `assignImported`. It is no step.
    void adopt(const Path& model, std::span<const std::string> partNames, std::span<const Path> materials);

Q_SIGNALS:
    void changed();
    void saveFailed(const nacre::Diagnostic& problem);

private:
    class Step;

    void reload();
    /// On the files as they are now. False if they could not be written.
    bool write(const std::function<void()>& action);
    /// Unless the part has something other than `from` by now.
    bool replace(const Path& model, const std::string& part, const Path& from, const Path& to);
    void followRename(const Path& from, const Path& to);

    Document& m_document;
    std::vector<Assignment> m_all;
};

} // namespace nacre
