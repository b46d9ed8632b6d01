// The Scene tab: what the material is seen in.
#pragma once

#include <QWidget>

namespace nacre {

class FoldColumn;
class SceneSection;

class ScenePanel : public QWidget {
    Q_OBJECT

public:
    ScenePanel();

    /// Folded, below those added before.
    SceneSection& addSection(const QString& title, const QString& help);

Q_SIGNALS:
    void shownChanged(bool shown);

protected:
    void showEvent(QShowEvent*) override { Q_EMIT shownChanged(true); }
    void hideEvent(QHideEvent*) override { Q_EMIT shownChanged(false); }

private:
    FoldColumn* m_sections;
};

} // namespace nacre
