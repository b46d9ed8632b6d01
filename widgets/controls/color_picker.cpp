#include "widgets/controls/color_picker.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/keys.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>

namespace nacre {
namespace {

constexpr int pickerWidth = 264;
constexpr int spacing = 6;
constexpr int mostRecentColors = 10;
constexpr double usualStops = 10;
constexpr double mostStopsOfIntensity = 30;
constexpr const char* recentKey = "colors/recent";

QStringList recentColors() {
    QStringList names = QSettings().value(recentKey).toStringList();
    names.removeIf([](const QString& name) { return !parseHexColor(name.toStdString()); });
    return names.mid(0, mostRecentColors);
}

void remember(const QString& name) {
    QStringList names = recentColors();
    names.removeAll(name);
    names.prepend(name);
    QSettings().setValue(recentKey, names);
}

ScrubField* makeWholeField(const QString& name, double highest, const QString& unit = {}) {
    auto* field = new ScrubField({{0, highest}, {0, highest}, name.left(1), unit, true});
    field->setAccessibleName(name);
    return field;
}

} // namespace

ColorPicker::ColorPicker(const Constant& color, const Range& limits, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_original(color), m_limits(limits), m_newChip(new ColorChip), m_hex(new QLineEdit) {
    setObjectName("popup");
    setAccessibleName(tr("Colour picker"));
    setAttribute(Qt::WA_DeleteOnClose);
    // The click that closes it must not open it again, nor edit what lies under the pointer.
    setAttribute(Qt::WA_NoMouseReplay);
    setCursor(Qt::ArrowCursor);
    setFixedWidth(pickerWidth);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(spacing);
    layout->addLayout(makeAreas());
    layout->addLayout(makeComparison());
    layout->addLayout(makeRgbFields());
    layout->addLayout(makeHsvFields());
    if (limits.highest > 1) {
        layout->addWidget(makeIntensityField());
    }
    addRecentColors(*layout);
    load(color);
}

QLayout* ColorPicker::makeAreas() {
    auto* row = new QHBoxLayout;
    for (const ColorArea::Kind kind : {ColorArea::Kind::SaturationAndValue, ColorArea::Kind::Hue}) {
        row->addWidget(m_areas.emplace_back(new ColorArea(kind)));
        connect(m_areas.back(), &ColorArea::edited, this, &ColorPicker::choose);
    }
    return row;
}

QLayout* ColorPicker::makeComparison() {
    auto* old = new ColorChip;
    old->setColor(m_original);
    old->setText(tr("Old"));
    old->setAccessibleName(tr("Back to the old colour"));
    old->setToolTip(old->accessibleName());
    connect(old, &QAbstractButton::clicked, this, [this] {
        load(m_original);
        Q_EMIT cancelled();
    });
    m_newChip->setText(tr("New"));
    m_newChip->setAccessibleName(tr("Keep the new colour"));
    m_newChip->setToolTip(m_newChip->accessibleName());
    connect(m_newChip, &QAbstractButton::clicked, this, &QWidget::close);
    m_hex->setAccessibleName(tr("Hex"));
    m_hex->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_hex, &QLineEdit::textEdited, this, [this] { takeHex(false); });
    connect(m_hex, &QLineEdit::editingFinished, this, [this] { takeHex(true); });

    auto* row = new QHBoxLayout;
    row->addWidget(old, 1);
    row->addWidget(m_newChip, 1);
    row->addWidget(m_hex, 1);
    return row;
}

QLayout* ColorPicker::makeRgbFields() {
    struct Part {
        QString name;
        int (QColor::*get)() const noexcept;
        void (QColor::*set)(int);
    };
    auto* row = new QHBoxLayout;
    for (const Part& part :
         {Part{tr("Red"), &QColor::red, &QColor::setRed}, Part{tr("Green"), &QColor::green, &QColor::setGreen},
          Part{tr("Blue"), &QColor::blue, &QColor::setBlue}}) {
        ScrubField* field = makeWholeField(part.name, 255);
        m_fields.push_back({field, [this, part] { return (m_hsv.toColor().*part.get)(); }});
        connect(field, &ScrubField::edited, this, [this, part](double level) {
            QColor color(m_hsv.toColor().rgb());
            (color.*part.set)(qRound(level));
            choose(m_hsv.movedTo(color));
        });
        row->addWidget(field, 1);
    }
    return row;
}

QLayout* ColorPicker::makeHsvFields() {
    struct Part {
        QString name;
        double Hsv::* member;
        double scale;
        QString unit;
    };
    auto* row = new QHBoxLayout;
    for (const Part& part : {Part{tr("Hue"), &Hsv::hue, 360, "°"}, Part{tr("Saturation"), &Hsv::saturation, 100, "%"},
                             Part{tr("Value"), &Hsv::value, 100, "%"}}) {
        ScrubField* field = makeWholeField(part.name, part.scale, part.unit);
        m_fields.push_back({field, [this, part] { return std::round(m_hsv.*part.member * part.scale); }});
        connect(field, &ScrubField::edited, this, [this, part](double number) {
            Hsv color = m_hsv;
            color.*part.member = number / part.scale;
            choose(color);
        });
        row->addWidget(field, 1);
    }
    return row;
}

QWidget* ColorPicker::makeIntensityField() {
    const double most = std::min(std::log2(m_limits.highest), mostStopsOfIntensity);
    auto* field = new ScrubField({{0, std::min(most, usualStops)}, {0, most}, tr("Intensity"), tr(" stops")});
    field->setAccessibleName(tr("Intensity"));
    field->setToolTip(tr("Each stop doubles the light"));
    m_fields.push_back({field, [this] { return m_stops; }});
    connect(field, &ScrubField::edited, this, [this](double stops) {
        m_stops = stops;
        announce();
    });
    return field;
}

void ColorPicker::addRecentColors(QBoxLayout& layout) {
    constexpr int side = 20;
    const QStringList names = recentColors();
    if (names.empty()) {
        return;
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const QString& name : names) {
        auto* chip = new ColorChip;
        chip->setColor(parseHexColor(name.toStdString()).value_or(Constant()));
        chip->setFixedSize(side, side);
        chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        chip->setAccessibleName(tr("Recent colour %1").arg(name.toUpper()));
        chip->setToolTip(chip->accessibleName());
        connect(chip, &QAbstractButton::clicked, this, [this, name] { choose(m_hsv.movedTo(QColor(name))); });
        row->addWidget(chip);
    }
    row->addStretch();
    layout.addLayout(row);
}

void ColorPicker::popUp(const QWidget& anchor) {
    constexpr int gap = 4;
    adjustSize();
    const QRect room = anchor.screen()->availableGeometry();
    const QRect beside(anchor.mapToGlobal(QPoint()), anchor.size());
    const bool fitsBelow = beside.bottom() + gap + height() <= room.bottom();
    move(std::max(std::min(beside.right(), room.right()) + 1 - width(), room.left()),
         std::max(fitsBelow ? beside.bottom() + gap : beside.top() - gap - height(), room.top()));
    show();
    m_areas.front()->setFocus();
}

void ColorPicker::load(const Constant& color) {
    m_color = color;
    m_stops = stopsOf(color);
    m_hsv = m_hsv.movedTo(hueOf(color));
    display();
}

void ColorPicker::choose(const Hsv& color) {
    m_hsv = color;
    announce();
}

void ColorPicker::takeHex(bool isFinal) {
    static const QRegularExpression form("^#?([[:xdigit:]]{6}|[[:xdigit:]]{3})$");
    static const QRegularExpression beginning("^#?[[:xdigit:]]{0,6}$");
    const QString text = m_hex->text().trimmed();
    const QString digits = form.match(text).captured(1);
    // While it is typed, three digits are more likely the first half of six.
    if (m_hex->isModified() && (digits.size() == 6 || (isFinal && !digits.isEmpty()))) {
        choose(m_hsv.movedTo(QColor('#' + digits)));
    }
    theme::setRefused(*m_hex, isFinal ? digits.isEmpty() : !beginning.match(text).hasMatch());
}

void ColorPicker::announce() {
    constexpr double roundingSteps = 1e6;
    const Constant plain = parseHexColor(m_hsv.toColor().name().toStdString()).value_or(Constant());
    const glm::dvec3 bright = glm::round(plain.value * std::exp2(m_stops) * roundingSteps) / roundingSteps;
    const glm::dvec3 wanted = m_stops == 0 ? plain.value : bright;
    const glm::dvec3 allowed = glm::clamp(wanted, m_limits.lowest, m_limits.highest);
    m_color = allowed == plain.value ? plain : Constant::ofSize(3, allowed);
    display();
    Q_EMIT edited(m_color);
}

void ColorPicker::display() {
    for (ColorArea* area : m_areas) {
        area->setColor(m_hsv);
    }
    for (const Field& field : m_fields) {
        field.field->setValue(field.read());
    }
    m_newChip->setColor(m_color);
    if (!m_hex->hasFocus()) {
        m_hex->setText(m_hsv.toColor().name().toUpper());
        theme::setRefused(*m_hex, false);
    }
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT cancelled();
        // Nothing that is half typed may follow.
        blockSignals(true);
        close();
    } else if (isEnter(event->key()) && !theme::isRefused(*m_hex)) {
        close();
    }
}

void ColorPicker::hideEvent(QHideEvent*) {
    if (!signalsBlocked() && m_color != m_original) {
        remember(m_hsv.toColor().name());
    }
}

} // namespace nacre
