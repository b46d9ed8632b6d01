// The menu that says where an input's value comes from, with the rarer settings of a texture.
#pragma once

#include "widgets/features/input_site.h"

class QMenu;

namespace nacre {

/// Adds the schema's nodes by category.
void addNodeTypes(QMenu& menu, const Schema& schema, const std::function<void(const Definition&)>& choose);

/// `showNode` is called with a node that the menu has added.
void fillInputMenu(QMenu& menu, const InputSite& site, const std::function<void(const std::string&)>& showNode);

} // namespace nacre
