#include "widgets/viewport/view_chooser.h"

#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QAbstractItemView>

namespace nacre {
namespace {

constexpr const char* pbrCheckId = "pbr-check";
/// A separator, and the PBR check.
constexpr int itemsAfterInputs = 2;

} // namespace

ViewChooser::ViewChooser() {
    addItem(tr("Shaded"), toQt(surfaceViewNames[SurfaceView::Shaded]));
    for (std::string group = declaredInspections().front().group; const Inspection& view : declaredInspections()) {
        if (std::exchange(group, view.group) != view.group) {
            insertSeparator(count());
        }
        insertView(count(), view);
    }
    insertSeparator(count());
    m_firstInput = count();
    insertSeparator(count());
    addItem(tr("PBR check"), pbrCheckId);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
}

void ViewChooser::insertView(int index, const Inspection& view) {
    insertItem(index, view.input.empty() ? translated(TextSource::Views, view.label) : toQt(view.label), toQt(view.id));
    setItemData(index, plainToolTip(translated(TextSource::Views, view.help)), Qt::ToolTipRole);
}

void ViewChooser::setInputViews(const std::vector<Inspection>& views) {
    if (const std::vector<std::string> ids = idsOf(views); std::exchange(m_inputs, ids) == ids) {
        return;
    }
    const QString label = currentText();
    const QVariant chosen = currentData();
    model()->removeRows(m_firstInput, count() - itemsAfterInputs - m_firstInput);
    for (const Inspection& input : views) {
        insertView(count() - itemsAfterInputs, input);
    }
    if (chosen.isValid() && findData(chosen) < 0) {
        insertItem(count() - itemsAfterInputs, label, chosen);
    }
    setCurrentIndex(findData(chosen));
    constexpr int scrollBarRoom = 24;
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + scrollBarRoom);
}

void ViewChooser::showChoice(const ViewportSettings& settings) {
    setCurrentIndex(findData(settings.showsPbrCheck ? pbrCheckId : toQt(settings.viewId())));
}

ViewportSettings ViewChooser::withChoice(ViewportSettings settings) const {
    const std::string id = currentData().toString().toStdString();
    const std::optional<SurfaceView> shipped = surfaceViewNames.find(id);
    settings.showsPbrCheck = id == pbrCheckId;
    settings.surfaceView = shipped.value_or(SurfaceView::Shaded);
    settings.inspection = shipped || settings.showsPbrCheck ? "" : id;
    return settings;
}

} // namespace nacre
