#include "widgets/features/unknown_features_note.h"

#include "widgets/theme/text.h"

namespace nacre {

UnknownFeaturesNote::UnknownFeaturesNote(Document& document, QWidget* parent) : Note(parent), m_document(document) {
    connect(this, &Note::actionClicked, this, [this] {
        const QStringList ids = unknownFeatures();
        m_document.edit(tr("Remove %1").arg(ids.join(", ")), [&](MaterialEditor& editor) {
            for (const QString& id : ids) {
                editor.removeFeature(id.toStdString());
            }
        });
    });
}

void UnknownFeaturesNote::refresh() {
    const QStringList ids = unknownFeatures();
    setContent({ids.empty() ? QString() : tr("The material uses %1, and there is no such feature.").arg(ids.join(", ")),
                Tone::Error, tr("Remove from the material")});
}

QStringList UnknownFeaturesNote::unknownFeatures() const {
    QStringList ids;
    for (const auto& [id, feature] : m_document.current().own.features) {
        if (m_document.schema().find(DefinitionKind::Feature, id) == nullptr) {
            ids.push_back(toQt(id));
        }
    }
    return ids;
}

} // namespace nacre
