// Asks what to do about materials that an import would overwrite.
#pragma once

#include "core/interchange/import.h"

#include <QDialog>

namespace nacre {

class Document;
class SegmentedControl;

class ClashDialog : public QDialog {
    Q_OBJECT

public:
    ClashDialog(QWidget& window, const Document& document, std::span<const ImportClash> clashes);

    /// By material. Until the artist says otherwise, both are kept.
    const std::map<std::string, OnClash>& answers() const { return m_answers; }

private:
    void showAnswers();

    std::map<std::string, OnClash> m_answers;
    std::map<std::string, SegmentedControl*> m_choices;
    SegmentedControl* m_all;
};

} // namespace nacre
