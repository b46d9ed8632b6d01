// The name and the guesses of one texture set, for the artist to change.
#pragma once

#include "core/interchange/texture_set.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace nacre {

class ElidedLabel;
class MapRow;
class TextureThumbnails;

class SetPage : public QWidget {
    Q_OBJECT

public:
    explicit SetPage(TextureThumbnails& thumbnails);

    /// Edits `set` in place, which must last until another is shown.
    void setSet(TextureSet& set);
    /// After a map of the set was changed from outside.
    void refresh();
    void setNameRefused(bool refused);

Q_SIGNALS:
    void edited();

private:
    void makeRows();
    void change(const std::function<void()>& edit);

    TextureThumbnails& m_thumbnails;
    TextureSet* m_set = nullptr;
    QLineEdit* m_name;
    QLabel* m_workflow;
    ElidedLabel* m_folder;
    QScrollArea* m_scroll;
    std::vector<MapRow*> m_rows;
};

} // namespace nacre
