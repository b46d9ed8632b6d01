// What the tests of the window do to its library and its panel, and how they judge a picture.
#pragma once

#include "tests/document/roughness.h"
#include "tests/gui/editor_rig.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/library/library_panel.h"

#include <QListWidget>
#include <QWindow>

namespace nacre::test {

inline std::vector<Path> writeMaterials(const Scratch& scratch, int count) {
    std::vector<Path> files;
    files.reserve(count);
    for (int number = 0; number < count; ++number) {
        files.push_back(scratch.write(fmt::format("m{:03}.nmat", number), withRoughness(0.5)));
    }
    return files;
}

inline QListWidget& library(EditorRig& editor) {
    return *editor.find<LibraryPanel>().findChild<QListWidget*>();
}

inline QPoint rowInWindow(EditorRig& editor, int row) {
    QListWidget& list = library(editor);
    return list.viewport()->mapTo(&editor.window, list.visualItemRect(list.item(row)).center());
}

inline void clickRow(EditorRig& editor, int row, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(editor.window.windowHandle(), Qt::LeftButton, modifiers, rowInWindow(editor, row));
    editor.settle();
}

inline void openRow(EditorRig& editor, int row) {
    QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, rowInWindow(editor, row));
    editor.settle();
}

inline QStringList shownRows(EditorRig& editor) {
    QStringList names;
    for (const QListWidgetItem* item : library(editor).findItems({}, Qt::MatchContains)) {
        if (!item->isHidden()) {
            names.push_back(item->text());
        }
    }
    return names;
}

inline void typeRoughness(EditorRig& editor, const QString& value) {
    editor.enter(editor.find<ScrubField>("features.surface.roughness"), value);
}

inline bool isGreen(const QImage& picture) {
    const QColor middle =
        picture.isNull() ? QColor() : picture.pixelColor(picture.width() / 2, picture.height() * 3 / 5);
    return middle.green() > middle.red() + 40 && middle.green() > middle.blue() + 40;
}

} // namespace nacre::test
