// Which materials an edit in the panel reaches: all the selected ones for a feature, and the current one for a node.
#pragma once

#include "core/document/document.h"
#include "widgets/controls/revert_button.h"

namespace nacre {

/// The current one is first.
std::vector<const Document::Current*> materialsInScope(const Document& document, const BlockId& block);

/// As one undo step. Does nothing to a node that is gone.
void editInScope(Document& document, const BlockId& block, const QString& label,
                 const std::function<void(MaterialEditor&)>& change, Gesture gesture = noGesture);

/// The same for a change that takes values back. Where it is from overrides, it spares materials that have no parent,
/// such as a parent that is selected with its instances.
void revertInScope(Document& document, const BlockId& block, const QString& label, Departure from,
                   const std::function<void(MaterialEditor&)>& change);

} // namespace nacre
