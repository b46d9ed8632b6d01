#include "widgets/viewport/time_bar.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/playback.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int stepsPerPeriod = 1000;
constexpr int stepsPerArrowKey = 10;

/// Goes straight to where it is pressed.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->position().toPoint().x(), width()));
    }
};

} // namespace

TimeBar::TimeBar(Playback& playback)
    : m_playback(playback), m_play(theme::iconButton("play", tr("Play or pause (Space)"))), m_scrubber(new Scrubber),
      m_time(plainLabel({}, "dim")) {
    setObjectName("timeBar");
    setAttribute(Qt::WA_StyledBackground);
    setAccessibleName(tr("Viewport"));
    m_scrubber->setRange(0, stepsPerPeriod);
    m_scrubber->setSingleStep(stepsPerArrowKey);
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    m_scrubber->setAccessibleName(tr("Time"));
    m_time->setFixedWidth(fontMetrics().horizontalAdvance("00.00 / 00.00 s"));
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 10, 2);
    row->setSpacing(6);
    row->addWidget(m_play);
    row->addWidget(m_scrubber, 1);
    row->addWidget(m_time);

    const QAction* toggle = addAction(tr("Play or Pause"), Qt::Key_Space, &playback,
                                      [&playback] { playback.setPlaying(!playback.playing()); });
    connect(m_play, &QToolButton::pressed, toggle, &QAction::trigger);
    connect(m_scrubber, &QSlider::valueChanged, &playback,
            [&playback](int step) { playback.scrubTo(static_cast<double>(step) / stepsPerPeriod); });
    connect(&playback, &Playback::changed, this, &TimeBar::showState);
    connect(&playback, &Playback::advanced, this, &TimeBar::showTime);
    showState();
}

void TimeBar::showState() {
    setVisible(m_playback.periodSeconds() > 0);
    m_play->setIcon(theme::icon(m_playback.playing() ? "pause" : "play"));
    showTime();
}

void TimeBar::showTime() {
    const QSignalBlocker notByTheArtist(m_scrubber);
    m_scrubber->setValue(qRound(m_playback.phase() * stepsPerPeriod));
    m_time->setText(tr("%1 / %2 s").arg(m_playback.seconds(), 0, 'f', 2).arg(m_playback.periodSeconds(), 0, 'f', 2));
}

} // namespace nacre
