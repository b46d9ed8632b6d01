#include "widgets/variants/texture_settings.h"

#include "core/texture/image.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/texture_card.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace nacre {

QLineEdit* makeLimitField(std::optional<int> value, std::optional<int> fallback,
                          const std::function<void(std::optional<int>)>& set) {
    auto* field = new QLineEdit(value && value != fallback ? QString::number(*value) : QString());
    field->setPlaceholderText(fallback ? QString::number(*fallback) : TextureSettings::tr("No limit"));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,8})?"), field));
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [set, fallback](const QString& text) { set(text.isEmpty() ? fallback : text.toInt()); });
    return field;
}

TextureSettings::TextureSettings(ProjectSettings& settings) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto add = [&](const QString& label, QWidget* field, const QString& help) {
        field->setAccessibleName(label);
        field->setToolTip(plainToolTip(help));
        form->addRow(label, field);
    };

    auto* family = new QComboBox;
    add(tr("Ship textures as"), family, tr("Desktop is BC1 to BC7. ASTC is for phones, and ETC2 for older ones."));
    for (const TextureFamily each : textureFamilyNames.values()) {
        family->addItem(labelOf(each));
        const auto side = settings.textureSizes.find(each);
        const auto set = [&settings, each](std::optional<int> value) {
            settings.textureSizes.erase(each);
            if (value) {
                settings.textureSizes[each] = std::min(*value, largestImageSide);
            }
        };
        add(tr("Largest side, %1").arg(labelOf(each)),
            makeLimitField(side == settings.textureSizes.end() ? std::nullopt : std::optional(side->second), {}, set),
            tr("Larger textures are halved until they fit."));
    }
    family->setCurrentIndex(static_cast<int>(settings.textures));
    connect(family, &QComboBox::activated, this,
            [&settings](int index) { settings.textures = static_cast<TextureFamily>(index); });

    auto* pbr = new QComboBox;
    pbr->addItems({tr("Off"), tr("Lenient"), tr("Strict")});
    pbr->setCurrentIndex(static_cast<int>(settings.pbrCheck));
    add(tr("PBR check"), pbr, tr("Warns of colours and metalness that no real material has."));
    connect(pbr, &QComboBox::activated, this,
            [&settings](int index) { settings.pbrCheck = static_cast<PbrCheck>(index); });

    auto* names = new QLineEdit(toQt(settings.textureNames));
    names->setPlaceholderText(tr("Any"));
    add(tr("Image names"), names, tr("A pattern that image files must follow, such as T_{Owner}_{Part}_{Map}."));
    connect(names, &QLineEdit::textEdited, this, [this, &settings](const QString& text) {
        settings.textureNames = text.trimmed().toStdString();
        Q_EMIT changed();
    });
}

} // namespace nacre
