// The words of definitions and other built-in data, in the window's language. They are translated only where they are
// shown, so the values that files are made from stay as they are.
#pragma once

#include "core/schema/definition.h"

#include <QStringList>

namespace nacre {

struct Inspection;
class Schema;

/// Where a text that belongs to no one definition comes from.
enum class TextSource { Categories, Views, Templates, SurfacePresets, Setups, Meshes, MapRoles, PbrCheck };

/// What the catalogue files texts under, such as "nodes/noise".
std::string contextOf(const Definition& owner);
std::string contextOf(TextSource source);

/// `text` is one of `owner`'s. Those of a project's own definitions stay as they are.
QString translated(const Definition& owner, const std::string& text);
InputDefinition translated(const Definition& owner, InputDefinition input);
QString translated(TextSource source, const std::string& text);

QString shownLabel(const Definition& definition);
QString shownHelp(const Definition& definition);
QString shownLabel(const Inspection& view, const Schema& schema);
/// Such as "Surface: Roughness".
QString shownLabel(const Definition& owner, const InputDefinition& input);

/// A text that had numbers put into it, such as "below sRGB 30".
struct NumberedText {
    explicit NumberedText(const std::string& text);

    QString translatedAs(TextSource source) const;

    std::string pattern; ///< Such as "below sRGB %1".
    QStringList numbers;
};

} // namespace nacre
