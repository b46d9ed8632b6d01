// Whether the editor's exports also write the header of names, and where. It is remembered for each project.
#pragma once

#include "core/base/diagnostic.h"

#include <QAction>

namespace nacre {

class Document;

/// Ticking it asks for the file.
class HeaderChoice : public QAction {
    Q_OBJECT

public:
    HeaderChoice(QWidget& window, const Document& document, QObject* parent);

    /// Empty while it is not ticked.
    Path file() const;

private:
    void choose(bool isWanted);
    Path askForFile();
    void showChoice();

    QWidget& m_window;
    const Document& m_document;
};

} // namespace nacre
