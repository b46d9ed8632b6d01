#include "widgets/features/input_menu.h"

#include "widgets/features/texture_choice.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(InputMenu)
};

using Setter = std::function<void(TextureInput&, int)>;

void addChoice(QMenu& menu, const QStringList& labels, int current, const InputSite& site, const Setter& set) {
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < labels.size(); ++index) {
        QAction* action = menu.addAction(labels[index], [site, set, index] {
            site.editEach<TextureInput>([&](TextureInput& texture) { set(texture, index); });
        });
        action->setCheckable(true);
        action->setChecked(index == current);
        group->addAction(action);
    }
}

void addTextureSettings(QMenu& menu, const InputSite& site, const TextureInput& current) {
    menu.addSeparator();
    addChoice(*menu.addMenu(Words::tr("UV Set")), {"1", "2", "3", "4"}, current.uvSet, site,
              [](TextureInput& texture, int index) { texture.uvSet = index; });
    QAction* transform = menu.addAction(Words::tr("Own Tiling and Rotation"), [site](bool on) {
        site.editEach<TextureInput>([&](TextureInput& texture) {
            texture.transform = on ? std::optional(texture.transform.value_or(UvTransform())) : std::nullopt;
        });
    });
    transform->setCheckable(true);
    transform->setChecked(current.transform.has_value());
    constexpr int inAtlas = 3;
    const int wrap = current.wrapU == current.wrapV ? static_cast<int>(current.wrapU) : -1;
    addChoice(*menu.addMenu(Words::tr("Edges")),
              {Words::tr("Repeat"), Words::tr("Clamp"), Words::tr("Mirror"), Words::tr("Clamp, in an Atlas")},
              current.inAtlas ? inAtlas : wrap, site, [](TextureInput& texture, int index) {
                  texture.inAtlas = index == inAtlas;
                  texture.wrapU = texture.wrapV = texture.inAtlas ? Wrap::Clamp : static_cast<Wrap>(index);
              });
    addChoice(*menu.addMenu(Words::tr("Compression")), {Words::tr("Standard"), Words::tr("Small"), Words::tr("None")},
              static_cast<int>(current.compression), site,
              [](TextureInput& texture, int index) { texture.compression = static_cast<Compression>(index); });
    addChoice(*menu.addMenu(Words::tr("Filter")), {Words::tr("Smooth"), Words::tr("Pixels")},
              static_cast<int>(current.filter), site,
              [](TextureInput& texture, int index) { texture.filter = static_cast<Filter>(index); });
    if (site.definition().type == ValueType::Normal) {
        return;
    }
    addChoice(*menu.addMenu(Words::tr("Colour Space")), {"sRGB", Words::tr("Linear")},
              recipeFor(current, site.definition().type).srgb ? 0 : 1, site,
              [](TextureInput& texture, int index) { texture.colorSpace = static_cast<ColorSpace>(index); });
    QAction* invert = menu.addAction(Words::tr("Invert"), [site](bool on) {
        site.editEach<TextureInput>([&](TextureInput& texture) { texture.invert = on; });
    });
    invert->setCheckable(true);
    invert->setChecked(current.invert);
}

/// What the constant of an `any` input can be made.
void addShapes(QMenu& menu, const InputSite& site, const Constant& current) {
    const Constant vector = Constant::ofSize(3, current.value);
    const std::array<std::pair<QString, Constant>, 4> shapes{
        {{Words::tr("Number"), Constant::ofSize(1, current.value)},
         {Words::tr("Vector XY"), Constant::ofSize(2, current.value)},
         {Words::tr("Vector XYZ"), vector},
         {Words::tr("Colour"), parseHexColor(formatHexColor(current.value)).value_or(vector)}}};
    menu.addSeparator();
    auto* group = new QActionGroup(&menu);
    for (const auto& [label, shape] : shapes) {
        QAction* action = group->addAction(menu.addAction(label, [site, value = shape] { site.set(value); }));
        action->setCheckable(true);
        action->setChecked(shape.size == current.size && shape.hex == current.hex);
    }
}

} // namespace

void addNodeTypes(QMenu& menu, const Schema& schema, const std::function<void(const Definition&)>& choose) {
    std::map<std::string, QMenu*> categories;
    for (const Definition& node : schema.all(DefinitionKind::Node)) {
        QMenu*& category = categories[node.category];
        if (category == nullptr) {
            category = menu.addMenu(plainMenuText(translated(TextSource::Categories, node.category)));
            category->setToolTipsVisible(true);
        }
        category->addAction(plainMenuText(shownLabel(node)), [choose, &node] { choose(node); })
            ->setToolTip(plainToolTip(shownHelp(node)));
    }
}

void fillInputMenu(QMenu& menu, const InputSite& site, const std::function<void(const std::string&)>& showNode) {
    const InputDefinition& definition = site.definition();
    const Input value = site.value();
    if (definition.takesTextures()) {
        menu.addAction(theme::icon("texture"), Words::tr("Texture…"),
                       [site, parent = menu.parentWidget()] { browseForImage(site, *parent); });
    }
    if (definition.takesWires()) {
        addNodeTypes(*menu.addMenu(theme::icon("wire"), Words::tr("New Node")), site.document().schema(),
                     [site, showNode](const Definition& type) { showNode(site.feedFromNewNode(type)); });
    }
    if (const auto* constant = std::get_if<Constant>(&value);
        constant != nullptr && definition.type == ValueType::Any) {
        addShapes(menu, site, *constant);
    }
    if (const auto* texture = std::get_if<TextureInput>(&value)) {
        addTextureSettings(menu, site, *texture);
    }
    menu.addSeparator();
    menu.addAction(site.inherits() ? Words::tr("Revert to Parent") : Words::tr("Reset to Default"),
                   [site] { site.revert(); })
        ->setEnabled(site.departure() != Departure::None);
}

} // namespace nacre
