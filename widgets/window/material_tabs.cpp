#include "widgets/window/material_tabs.h"

#include "core/base/files.h"
#include "core/document/project_key.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStyle>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int closeButtonSide = 18;
constexpr int longestLabelPixels = 170;
constexpr const char* settingsGroup = "tabs";

} // namespace

MaterialTabs::MaterialTabs(Document& document, Settle settle) : m_document(document), m_settle(std::move(settle)) {
    setObjectName("materialTabs");
    setAccessibleName(tr("Open materials"));
    setFocusPolicy(Qt::TabFocus);
    setExpanding(false);
    setMovable(true);
    makeActions();

    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_following && fileAt(index) != m_document.current().file) {
            m_document.setCurrent(fileAt(index));
        }
    });
    connect(this, &QTabBar::tabMoved, this, [this] { setLastIsPassing(false); });
    connect(this, &QTabBar::tabBarDoubleClicked, this, &MaterialTabs::keepCurrent);
    connect(&document, &Document::closing, this, &MaterialTabs::remember);
    connect(&document, &Document::opened, this, [this] { m_restorePending = true; });
    connect(&document, &Document::membersChanged, this, [this] {
        dropFormerMembers();
        if (std::exchange(m_restorePending, false)) {
            restore();
        }
    });
    connect(&document, &Document::renamed, this, [this](const Path& from, const Path& to) {
        if (const int index = indexOf(from); index >= 0) {
            label(index, to);
        }
    });
    connect(&document, &Document::currentChanged, this, &MaterialTabs::followCurrent);
    connect(&document, &Document::modifiedChanged, this, &MaterialTabs::showMarks);
    connect(&document, &Document::conflictsChanged, this, &MaterialTabs::showMarks);
}

void MaterialTabs::makeActions() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& act) {
        QAction* action = m_actions.emplace_back(new QAction(text, this));
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, act);
    };
    add(tr("&Next Material"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
        [this] { setCurrentIndex((currentIndex() + 1) % count()); });
    add(tr("&Previous Material"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
        [this] { setCurrentIndex((currentIndex() + count() - 1) % count()); });
    add(tr("&Close Material"), {Qt::CTRL | Qt::Key_W}, [this] { closeTab(fileAt(currentIndex())); });
    showMarks();
}

std::vector<Path> MaterialTabs::files() const {
    std::vector<Path> files;
    files.reserve(count());
    for (int index = 0; index < count(); ++index) {
        files.push_back(fileAt(index));
    }
    return files;
}

void MaterialTabs::keepCurrent() {
    setLastIsPassing(m_lastIsPassing && currentIndex() != count() - 1);
}

void MaterialTabs::remember() const {
    if (!m_document.holdsWholeFolder()) {
        return;
    }
    QStringList open;
    std::ranges::transform(files(), std::back_inserter(open), [](const Path& file) { return toQt(file); });
    QSettings settings;
    settings.beginGroup(projectKey(settingsGroup, m_document));
    settings.setValue("open", open);
    settings.setValue("current", toQt(m_document.current().file));
    settings.setValue("lastIsPassing", m_lastIsPassing);
}

void MaterialTabs::restore() {
    QSettings settings;
    settings.beginGroup(projectKey(settingsGroup, m_document));
    const std::set<Path>& members = m_document.project().members;
    const QStringList open = settings.value("open").toStringList();
    for (const QString& file : open) {
        if (members.contains(toPath(file)) && indexOf(toPath(file)) < 0) {
            add(toPath(file));
        }
    }
    setLastIsPassing(settings.value("lastIsPassing").toBool() && count() == open.size());
    const Path current = toPath(settings.value("current").toString());
    if (count() > 0 && !members.contains(m_document.openedPath())) {
        m_document.setCurrent(members.contains(current) ? current : fileAt(0));
    }
}

void MaterialTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        closeTab(fileAt(tabAt(event->position().toPoint())));
    } else {
        QTabBar::mouseReleaseEvent(event);
    }
}

void MaterialTabs::followCurrent() {
    const QScopedValueRollback following(m_following, true);
    const Path& file = m_document.current().file;
    if (!file.empty() && indexOf(file) < 0) {
        if (m_lastIsPassing) {
            label(count() - 1, file);
        } else {
            add(file);
            setLastIsPassing(count() > 1);
        }
    }
    setCurrentIndex(indexOf(file));
    showMarks();
}

void MaterialTabs::dropFormerMembers() {
    const QScopedValueRollback following(m_following, true);
    for (int index = count() - 1; index >= 0; --index) {
        if (m_restorePending || !m_document.project().members.contains(fileAt(index))) {
            setLastIsPassing(m_lastIsPassing && index != count() - 1);
            removeTab(index);
        }
    }
    showMarks();
}

void MaterialTabs::showMarks() {
    for (int index = 0; index < count(); ++index) {
        const Path file = fileAt(index);
        const bool inConflict = m_document.conflictOf(file) != nullptr;
        const bool modified = m_document.isModified(file);
        setTabIcon(index, inConflict ? theme::icon("warning") : modified ? theme::icon("modified") : QIcon());
        tabButton(index, RightSide)->setEnabled(count() > 1);
    }
    setLastIsPassing(m_lastIsPassing && !m_document.isModified(fileAt(count() - 1)));
    for (QAction* action : m_actions) {
        action->setEnabled(count() > 1);
    }
}

void MaterialTabs::add(const Path& file) {
    const QScopedValueRollback following(m_following, true);
    const int index = addTab({});
    QToolButton* close = theme::iconButton("clear", tr("Close (Ctrl+W)"));
    close->setFixedSize(closeButtonSide, closeButtonSide);
    close->setFocusPolicy(Qt::NoFocus);
    setTabButton(index, RightSide, close);
    label(index, file);
    // Queued, since closing may ask a question and then deletes the button.
    connect(close, &QToolButton::clicked, this, [this, close] {
        QMetaObject::invokeMethod(
            this, [this, closed = fileAt(tabAt(close->geometry().center()))] { closeTab(closed); },
            Qt::QueuedConnection);
    });
}

void MaterialTabs::label(int index, const Path& file) {
    setTabData(index, QByteArray::fromStdString(toUtf8(file)));
    setTabText(index, plainMenuText(fontMetrics().elidedText(toQt(file.stem()), Qt::ElideMiddle, longestLabelPixels)));
    setTabToolTip(index, plainToolTip(toQt(m_document.project().nameOf(file))));
}

void MaterialTabs::closeTab(const Path& file) {
    if (count() < 2 || indexOf(file) < 0 || !m_settle(file)) {
        return;
    }
    // Settling may have taken the material out of the project, and so its tab.
    if (const int index = indexOf(file); index >= 0 && count() > 1) {
        setLastIsPassing(m_lastIsPassing && index != count() - 1);
        removeTab(index);
        showMarks();
    }
}

void MaterialTabs::setLastIsPassing(bool passing) {
    if (std::exchange(m_lastIsPassing, passing) != passing) {
        style()->polish(this);
        update();
    }
}

Path MaterialTabs::fileAt(int index) const {
    return fromUtf8(tabData(index).toByteArray().toStdString());
}

int MaterialTabs::indexOf(const Path& file) const {
    const std::vector<Path> open = files();
    const auto found = std::ranges::find(open, file);
    return found == open.end() ? -1 : static_cast<int>(found - open.begin());
}

} // namespace nacre
