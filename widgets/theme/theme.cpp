#include "widgets/theme/theme.h"

#include "core/schema/resources.h"
#include "widgets/theme/focus_ring.h"
#include "widgets/theme/text.h"

#include <QApplication>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace nacre::theme {
namespace {

QPalette makePalette() {
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faintText);
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::PlaceholderText, faintText);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

QString makeStyleSheet() {
    const std::map<QString, QColor> colors{{"canvas", canvas},       {"field", field},      {"panel", panel},
                                           {"raised", raised},       {"hover", hover},      {"outline", outline},
                                           {"text", text},           {"dimText", dimText},  {"accent", accent},
                                           {"faintText", faintText}, {"onAccent", onAccent}};
    QString sheet = QString::fromStdString(readResource("resources/theme.qss"));
    for (const auto& [name, color] : colors) {
        sheet.replace('@' + name, color.name());
    }
    return sheet;
}

} // namespace

QColor colorOf(ValueType type) {
    switch (type) {
    case ValueType::Vector2:
    case ValueType::Uv:
        return {0x7c, 0xc5, 0x8a};
    case ValueType::Vector3:
        return {0x6f, 0xa8, 0xe8};
    case ValueType::Color:
        return {0xe8, 0xbf, 0x62};
    case ValueType::Normal:
        return {0xa4, 0x95, 0xf2};
    default:
        return {0xaa, 0xb0, 0xba};
    }
}

QColor colorOfCategory(const std::string& category) {
    static const std::map<std::string, QColor> colors{
        {"Surface", {0x2f, 0x5a, 0x5c}},  {"Coordinates", {0x39, 0x5a, 0x43}}, {"Light", {0x6b, 0x52, 0x30}},
        {"Coverage", {0x55, 0x44, 0x68}}, {"Input", {0x6a, 0x41, 0x52}},       {"Texture", {0x6b, 0x4d, 0x35}},
        {"Noise", {0x66, 0x45, 0x42}},    {"Pattern", {0x66, 0x45, 0x42}},     {"Maths", {0x38, 0x4b, 0x6b}},
        {"Vector", {0x35, 0x53, 0x6b}},   {"Colour", {0x64, 0x59, 0x32}},      {"UV", {0x39, 0x5a, 0x43}},
        {"Normal", {0x4d, 0x46, 0x72}},   {"Project", {0x5c, 0x43, 0x68}},     {"Cloth", {0x68, 0x40, 0x5e}}};
    const auto found = colors.find(category);
    return found == colors.end() ? hover : found->second;
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QIcon icon(const QString& name) {
    // Copies of an icon share the pixmaps that were drawn from its file.
    static QHash<QString, QIcon> icons;
    QIcon& found = icons[name];
    if (found.isNull()) {
        found = QIcon(QString(":/resources/icons/%1.svg").arg(name));
    }
    return found;
}

QToolButton* iconButton(const QString& iconName, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setFixedSize(controlHeight, controlHeight);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* groupTitle(const QString& title) {
    QLabel* label = plainLabel(title.toUpper(), "dockTitle");
    label->setStyleSheet("padding: 0");
    label->setIndent(0);
    return label;
}

bool isRefused(const QWidget& edit) {
    return edit.property("refused").toBool();
}

void setRefused(QWidget& edit, bool refused) {
    if (isRefused(edit) != refused) {
        edit.setProperty("refused", refused);
        edit.style()->polish(&edit);
        edit.update();
    }
}

void apply(QApplication& application) {
    constexpr int fontPixels = 12;
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(fontPixels);
    QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(makePalette());
    QApplication::setWindowIcon(icon("nacre"));
    application.setStyleSheet(makeStyleSheet());
    outlineKeyboardFocus(application);
}

} // namespace nacre::theme
