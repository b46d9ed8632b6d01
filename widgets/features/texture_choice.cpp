#include "widgets/features/texture_choice.h"

#include "core/interchange/import.h"
#include "core/interchange/texture_names.h"
#include "core/jobs/job.h"
#include "widgets/controls/dropped_files.h"
#include "widgets/features/edit_scope.h"
#include "widgets/theme/text.h"

#include <QFileDialog>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(TextureChoice)
};

NamingRules namingRulesOf(const InputSite& site) {
    try {
        return loadNamingRules(site.document().project().folder);
    } catch (const Error&) {
        // The next import names the fault. It need not keep an image from its slot.
        return builtInNamingRules();
    }
}

/// How the importer would use `file` on that input. It may decode a normal map or a colour, and no other.
std::optional<TextureInput> importersGuess(const Path& file, const InputAddress& address, const NamingRules& rules) {
    try {
        const Import import = importTextureFiles(std::span(&file, 1), rules);
        const auto* texture = std::get_if<TextureInput>(import.materials.front().material.find(address));
        return texture == nullptr ? std::nullopt : std::optional(*texture);
    } catch (const Error&) {
        // A file that cannot be read is reported by the preview.
        return std::nullopt;
    }
}

std::optional<TextureInput> quickGuess(const Path& file, const InputSite& site) {
    const NamingRules rules = namingRulesOf(site);
    const MapKind* kind = kindNamedBy(file, rules);
    const bool isColor =
        kind == nullptr || kind->gives.contains(MapRole::BaseColor) || kind->gives.contains(MapRole::Diffuse);
    if (isColor && site.definition().type == ValueType::Color) {
        return TextureInput();
    }
    if (kind == nullptr || (isColor && kind->gives.size() == 1)) {
        return std::nullopt;
    }
    if (!kind->gives.contains(MapRole::Normal)) {
        return importersGuess(file, site.address(), rules);
    }
    const bool isGreenDown = kind->handedness.isGreenDown;
    return site.definition().type == ValueType::Normal ? std::optional(TextureInput{.flipGreen = isGreenDown})
                                                       : std::nullopt;
}

/// It joins the undo step of `gesture`, and yields to whatever the artist has done to the texture since.
void judgeGreenInBackground(const InputSite& site, const TextureInput& placed, Gesture gesture) {
    std::vector<Path> materials;
    std::ranges::transform(materialsInScope(site.document(), site.address().block), std::back_inserter(materials),
                           &Document::Current::file);
    Job judge = [document = &site.document(), address = site.address(), label = site.changeLabel(), materials, placed,
                 gesture, rules = namingRulesOf(site)]() -> Delivery {
        const auto guess = importersGuess(placed.file, {{DefinitionKind::Feature, "normal"}, "map"}, rules);
        const auto correct = [=, isWrong = guess && guess->flipGreen != placed.flipGreen](const Path&,
                                                                                          MaterialEditor& editor) {
            const Material material = editor.resolved();
            const auto* texture = std::get_if<TextureInput>(material.find(address));
            if (isWrong && texture != nullptr && texture->file == placed.file &&
                texture->flipGreen == placed.flipGreen) {
                TextureInput corrected = *texture;
                corrected.flipGreen = !placed.flipGreen;
                editor.setInput(address, corrected);
            }
        };
        return [=] {
            document->editTogether(label, materials, correct, gesture);
        };
    };
    runInBackground(&site.document(), catching(std::move(judge), [](const Diagnostic&) {}));
}

Path fileOf(const InputSite& site) {
    const Input input = site.value();
    const auto* texture = std::get_if<TextureInput>(&input);
    return texture == nullptr ? Path() : texture->file;
}

void askForImage(const InputSite& site, QWidget& parent, const QString& title,
                 const std::function<void(const Path&)>& take) {
    const Path present = fileOf(site);
    std::error_code absent;
    const bool hasFolder = std::filesystem::is_directory(present.parent_path(), absent);
    auto* dialog =
        new QFileDialog(parent.window(), title, toQt(hasFolder ? present : site.document().project().folder),
                        Words::tr("Images (*.png *.jpg *.jpeg *.tga *.tif *.tiff *.webp *.bmp *.exr *.hdr)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, [take](const QString& file) { take(toPath(file)); });
    dialog->open();
}

std::optional<Path> loneImageOf(const QMimeData& dragged) {
    const std::vector<Path> files = localFilesOf(dragged);
    return files.size() == 1 && isImageFile(files.front()) ? std::optional(files.front()) : std::nullopt;
}

} // namespace

void setImage(const InputSite& site, const Path& file) {
    const std::optional<TextureInput> guess = quickGuess(file, site);
    const auto place = [&](Input& input) {
        const auto* previous = std::get_if<TextureInput>(&input);
        TextureInput texture = previous == nullptr ? TextureInput{} : *previous;
        texture.file = file;
        if (guess) {
            texture.channel = guess->channel;
            texture.invert = guess->invert;
            texture.flipGreen = guess->flipGreen;
        }
        input = texture;
    };
    const Gesture gesture = newGesture();
    site.edit(place, gesture);
    if (guess && site.definition().type == ValueType::Normal) {
        judgeGreenInBackground(site, {.file = file, .flipGreen = guess->flipGreen}, gesture);
    }
}

void browseForImage(const InputSite& site, QWidget& parent) {
    askForImage(site, parent, Words::tr("Texture for %1").arg(site.label()),
                [site](const Path& file) { setImage(site, file); });
}

void locateImage(const InputSite& site, QWidget& parent) {
    const Path lost = fileOf(site);
    askForImage(site, parent, Words::tr("Locate %1").arg(toQt(lost.filename())), [site, lost](const Path& found) {
        site.editEach<TextureInput>(
            [&](TextureInput& texture) { texture.file = texture.file == lost ? found : texture.file; });
    });
}

DraggedTexture::DraggedTexture(const InputSite& origin)
    : m_origin(origin.address()), m_type(origin.definition().type), m_texture(std::get<TextureInput>(origin.value())) {
    // A drag with no format at all does not start. It names no file, since the window would import one.
    setData("application/x-nacre-texture", {});
}

void DraggedTexture::copyTo(const InputSite& site) const {
    if (site.definition().type == m_type) {
        site.set(m_texture);
    } else {
        setImage(site, m_texture.file);
    }
}

bool canDrop(const QMimeData& dragged, const InputSite& site) {
    const auto* texture = qobject_cast<const DraggedTexture*>(&dragged);
    return texture == nullptr ? loneImageOf(dragged).has_value() : texture->origin() != site.address();
}

void drop(const QMimeData& dragged, const InputSite& site) {
    if (const auto* texture = qobject_cast<const DraggedTexture*>(&dragged)) {
        texture->copyTo(site);
    } else if (const std::optional<Path> image = loneImageOf(dragged)) {
        setImage(site, *image);
    }
}

} // namespace nacre
