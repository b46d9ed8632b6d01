#include "widgets/features/draft_editor.h"

#include "core/schema/draft.h"
#include "widgets/controls/draft_canvas.h"
#include "widgets/controls/draft_presets.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/still_combo_box.h"

#include <QGridLayout>
#include <QToolButton>

namespace nacre {
namespace {

class DraftEditor : public InputEditor {
    Q_DECLARE_TR_FUNCTIONS(DraftEditor)

public:
    explicit DraftEditor(const InputSite& input) : InputEditor(input) {
        m_canvas->setAccessibleName(input.label());
        m_presets->setAccessibleName(tr("Classic weave"));
        m_presets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const DraftPreset& preset : draftPresets()) {
            m_presets->addItem(preset.name);
        }
        auto* invert = new QToolButton;
        invert->setObjectName("tool");
        invert->setFocusPolicy(Qt::TabFocus);
        invert->setText(tr("Invert"));
        invert->setAccessibleName(invert->text());
        invert->setToolTip(tr("Swaps over and under at every crossing"));

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addWidget(m_presets, 0, 0, 1, 3);
        layout->addWidget(m_canvas, 1, 0, 1, 3);
        layout->addWidget(m_width, 2, 0);
        layout->addWidget(m_height, 2, 1);
        layout->addWidget(invert, 2, 2);
        layout->setColumnStretch(0, 1);
        layout->setColumnStretch(1, 1);

        connect(m_canvas, &DraftCanvas::edited, this,
                [this](const Draft& draft, Gesture gesture) { site().set(draft, gesture); });
        connect(m_presets, &QComboBox::activated, this, [this](int index) { site().set(draftPresets()[index].draft); });
        connect(invert, &QToolButton::clicked, this, [this] {
            site().editEach<Draft>([](Draft& draft) {
                draft = drawDraft(draft.width, draft.height,
                                  [&](int column, int row) { return !isWarpUp(draft, column, row); });
            });
        });
    }

    void display(const std::vector<Input>& values) override {
        const auto& draft = std::get<Draft>(values.front());
        const auto preset = std::ranges::find(draftPresets(), draft, &DraftPreset::draft);
        const bool isPreset = preset != draftPresets().end() && !differ(values);
        m_presets->setPlaceholderText(differ(values) ? tr("Mixed") : describeDraft(draft));
        m_presets->setCurrentIndex(isPreset ? static_cast<int>(preset - draftPresets().begin()) : -1);
        m_canvas->setDraft(draft);
        m_width->setValue(draft.width);
        m_height->setValue(draft.height);
    }

private:
    ScrubField* makeSizeField(const QString& name, int Draft::* side) {
        constexpr Range sizes{1, Draft::largest};
        auto* field = new ScrubField({.softRange = sizes, .hardRange = sizes, .prefix = name, .wholeSteps = true});
        field->setAccessibleName(name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(field, &ScrubField::edited, this,
                [this, side](double size, Gesture gesture) { resizeDraft(side, qRound(size), gesture); });
        return field;
    }

    /// A larger draft goes on with the pattern. All through one drag that is the pattern from before it, so that
    /// passing a small size loses nothing.
    void resizeDraft(int Draft::* side, int size, Gesture gesture) {
        if (std::exchange(m_resizing, gesture) != gesture || gesture == noGesture) {
            m_beforeResizing = m_canvas->draft();
        }
        Draft wanted = m_beforeResizing;
        wanted.*side = size;
        site().set(drawDraft(wanted.width, wanted.height,
                             [this](int column, int row) { return isWarpUp(m_beforeResizing, column, row); }),
                   gesture);
    }

    QComboBox* m_presets = new StillComboBox;
    DraftCanvas* m_canvas = new DraftCanvas;
    ScrubField* m_width = makeSizeField(tr("Warps"), &Draft::width);
    ScrubField* m_height = makeSizeField(tr("Wefts"), &Draft::height);
    Gesture m_resizing = noGesture;
    Draft m_beforeResizing;
};

} // namespace

InputEditor* makeDraftEditor(const InputSite& site) {
    return new DraftEditor(site);
}

} // namespace nacre
