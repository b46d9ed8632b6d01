// Brings a catalogue of Qt Linguist up to date with the source and with the built-in data.
#pragma once

#include <QStringList>

namespace nacre::test {

/// The .ts files of the checkout.
QStringList catalogueFiles();

/// New texts come in as unfinished, and those that are gone are dropped. Returns what lupdate complains of, which is
/// mostly a text that it files under another class than tr() asks for.
QString updateCatalogue(const QString& file);

} // namespace nacre::test
