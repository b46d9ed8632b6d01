#include "widgets/features/edit_scope.h"

namespace nacre {

std::vector<const Document::Current*> materialsInScope(const Document& document, const BlockId& block) {
    std::vector materials{&document.current()};
    if (block.kind == DefinitionKind::Feature) {
        for (const Document::Current& other : document.alsoSelected()) {
            materials.push_back(&other);
        }
    }
    return materials;
}

void editInScope(Document& document, const BlockId& block, const QString& label,
                 const std::function<void(MaterialEditor&)>& change, Gesture gesture) {
    if (block.kind == DefinitionKind::Feature) {
        document.editSelected(label, change, gesture);
    } else if (document.current().resolved.find(block) != nullptr) {
        document.edit(label, change, gesture);
    }
}

void revertInScope(Document& document, const BlockId& block, const QString& label, Departure from,
                   const std::function<void(MaterialEditor&)>& change) {
    if (from != Departure::Overridden) {
        editInScope(document, block, label, change);
        return;
    }
    std::vector<Path> instances;
    for (const Document::Current* material : materialsInScope(document, block)) {
        if (material->own.parent) {
            instances.push_back(material->file);
        }
    }
    document.editTogether(label, instances, [&](const Path&, MaterialEditor& editor) { change(editor); });
}

} // namespace nacre
