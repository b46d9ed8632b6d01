// Where the user's settings keep something for one project.
#pragma once

#include <QString>

namespace nacre {

class Document;

/// A key in `group` for what `document` has open. A material that is open by itself has another than its folder.
QString projectKey(const QString& group, const Document& document);

} // namespace nacre
