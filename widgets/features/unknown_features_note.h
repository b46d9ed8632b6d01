// Names the features that the current material has and the project does not define, and offers to remove them.
#pragma once

#include "core/document/document.h"
#include "widgets/controls/note.h"

namespace nacre {

class UnknownFeaturesNote : public Note {
    Q_OBJECT

public:
    UnknownFeaturesNote(Document& document, QWidget* parent);

    void refresh();

private:
    QStringList unknownFeatures() const;

    Document& m_document;
};

} // namespace nacre
