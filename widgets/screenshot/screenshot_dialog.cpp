#include "widgets/screenshot/screenshot_dialog.h"

#include "core/stage/screenshot.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/theme/text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace nacre {
namespace {

constexpr std::array scales{1, 2, 4, 8};
constexpr int usualFrames = 36;
constexpr const char* transparentKey = "screenshot/transparent";
constexpr const char* turntableKey = "screenshot/turntable";
constexpr const char* framesKey = "screenshot/frames";

QSpinBox* makeCount(const QString& name, const QString& unit, int highest, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSuffix(' ' + unit);
    box->setRange(1, highest);
    box->setValue(value);
    return box;
}

} // namespace

ScreenshotDialog::ScreenshotDialog(const View& shown, QWidget* parent)
    : QDialog(parent), m_shown(shown), m_scale(new SegmentedControl({"1×", "2×", "4×", "8×"})),
      m_width(makeCount(tr("Width"), tr("px"), largestPictureSide, shown.size.x)),
      m_height(makeCount(tr("Height"), tr("px"), largestPictureSide, shown.size.y)),
      m_transparent(new QCheckBox(tr("&Transparent background"))), m_turntable(new QCheckBox(tr("T&urntable"))),
      m_frames(makeCount(tr("Frames"), tr("frames"), mostTurntableFrames,
                         QSettings().value(framesKey, usualFrames).toInt())),
      m_remark(plainLabel({}, "dim")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Screenshot"));
    m_transparent->setChecked(QSettings().value(transparentKey).toBool());
    m_turntable->setChecked(QSettings().value(turntableKey).toBool());
    m_turntable->setToolTip(tr("One full turn of the model, as numbered pictures"));
    m_scale->setAccessibleName(tr("Times the viewport's size"));
    m_buttons->button(QDialogButtonBox::Save)->setText(tr("Save…"));
    m_remark->setWordWrap(true);
    m_remark->setFixedSize(320, 2 * fontMetrics().lineSpacing() + 2);

    auto* size = new QHBoxLayout;
    size->addWidget(m_width, 1);
    size->addWidget(plainLabel("×"));
    size->addWidget(m_height, 1);
    auto* turntable = new QHBoxLayout;
    turntable->addWidget(m_turntable, 1);
    turntable->addWidget(m_frames, 1);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 14);
    form->setSpacing(9);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("Viewport"), m_scale);
    form->addRow(tr("Size"), size);
    form->addRow(QString(), m_transparent);
    form->addRow(QString(), turntable);
    form->addRow(m_remark);
    form->addRow(m_buttons);

    connect(m_scale, &SegmentedControl::chosen, this, [this](int index) {
        m_width->setValue(m_shown.size.x * scales.at(index));
        m_height->setValue(m_shown.size.y * scales.at(index));
    });
    connect(m_width, &QSpinBox::valueChanged, this, &ScreenshotDialog::showChoices);
    connect(m_height, &QSpinBox::valueChanged, this, &ScreenshotDialog::showChoices);
    connect(m_turntable, &QCheckBox::toggled, this, &ScreenshotDialog::showChoices);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showChoices();
    m_width->setFocus();
    m_width->selectAll();
}

View ScreenshotDialog::view() const {
    View view = m_shown;
    view.size = {m_width->value(), m_height->value()};
    view.backdrop = m_transparent->isChecked() ? Backdrop::Transparent : m_shown.backdrop;
    return view;
}

std::optional<int> ScreenshotDialog::turntableFrames() const {
    return m_turntable->isChecked() ? std::optional(m_frames->value()) : std::nullopt;
}

void ScreenshotDialog::accept() {
    QSettings settings;
    settings.setValue(transparentKey, m_transparent->isChecked());
    settings.setValue(turntableKey, m_turntable->isChecked());
    settings.setValue(framesKey, m_frames->value());
    QDialog::accept();
}

void ScreenshotDialog::showChoices() {
    constexpr int million = 1'000'000;
    const glm::ivec2 size = view().size;
    const auto* scale = std::ranges::find_if(scales, [&](int times) { return m_shown.size * times == size; });
    m_scale->setCurrent(scale == scales.end() ? -1 : static_cast<int>(scale - scales.begin()));
    m_frames->setEnabled(m_turntable->isChecked());
    const bool fits = !pictureSizeProblem(size);
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(fits);
    m_remark->setText(
        fits ? tr("With the viewport's camera and effects. A wider picture shows more to the sides.")
             : tr("That is too large. A picture has at most %1 million pixels.").arg(largestPicturePixels / million));
}

} // namespace nacre
