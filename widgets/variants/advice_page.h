// The advisor's suggestions, each with what it saves and a button that applies it.
#pragma once

#include "core/document/document.h"
#include "core/variants/report.h"

#include <QScrollArea>

namespace nacre {

class AdvicePage : public QScrollArea {
    Q_OBJECT

public:
    explicit AdvicePage(Document& document);

    void setReport(const std::shared_ptr<const VariantReport>& report);

private:
    QWidget* makeRow(const std::shared_ptr<const VariantReport>& report, const Suggestion& suggestion);
    /// As one undo step, unless the project has changed since the report.
    void apply(const VariantReport& report, const Suggestion& suggestion);

    Document& m_document;
};

} // namespace nacre
