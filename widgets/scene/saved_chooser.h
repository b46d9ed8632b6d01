// A list of lighting set-ups or of camera bookmarks, with buttons that save and delete the project's own.
#pragma once

#include "core/setups/setups.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace nacre {

class Document;
class SceneHistory;

class SavedChooser : public QWidget {
    Q_OBJECT

public:
    /// One kind of thing that `Setups` holds.
    struct Kind {
        QString noun; ///< Such as "Bookmark".
        std::function<std::vector<std::string>(const Setups&)> names;
        std::function<bool(const Setups&, const std::string& name)> isInUse;
        std::function<void(const Setups&, const std::string& name)> use;
        std::function<void(Setups&, const std::string& name)> storePresent;
        std::function<void(Setups&, const std::string& name)> erase;
    };

    SavedChooser(const Document& document, SceneHistory& history, Kind kind);

    /// Shows the name of what is in use, if anything is.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void choose(const std::string& name);
    void save();
    void erase();
    bool isOwn(const std::string& name) const;

    const Document& m_document;
    SceneHistory& m_history;
    Kind m_kind;
    Setups m_own;
    Setups m_all;
    std::string m_chosen; ///< The last one. It is offered for saving, and wins where several are alike.
    QComboBox* m_list;
    QToolButton* m_erase;
    QLabel* m_problem;
};

} // namespace nacre
