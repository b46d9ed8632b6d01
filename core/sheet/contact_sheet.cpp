#include "core/sheet/contact_sheet.h"

#include "core/material/validation.h"
#include "core/shading/effect_programs.h"
#include "core/sheet/sheet_page.h"
#include "core/sky/sky_presets.h"
#include "core/stage/camera.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/headless_context.h"
#include "core/stage/picture_image.h"

#include <QFontDatabase>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace nacre {
namespace {

/// A near shot narrows the lens, since a nearer eye could end up inside the mesh, and turns to where the usual light
/// leaves a highlight on something round. A far one steps back.
View aimed(const Shot& shot, const Mesh& mesh) {
    const float lensDegrees = shot.showsHorizon ? 45 : 24;
    constexpr glm::vec3 highlightInRadii(-0.2F, 0.5F, 0);
    const float closeness = std::max(shot.zoom, 1.0F);
    const glm::vec3 toEye = glm::normalize(glm::vec3(0, shot.showsHorizon ? 0.06F : 0.2F, 1));
    const float distance = framingDistance(mesh.radius, {.fovDegrees = lensDegrees}) / std::min(shot.zoom, 1.0F);
    const glm::vec3 center = glm::make_vec3(mesh.center.data());
    View view = shot.view;
    view.eye = center + toEye * distance;
    view.target = center + highlightInRadii * mesh.radius * (1 - 1 / closeness);
    view.fovDegrees = lensDegrees / closeness;
    return view;
}

class Studio {
public:
    explicit Studio(const SheetRequest& request) : m_request(request), m_problems(validateProject(request.project)) {}

    const Diagnostics& problems() const { return m_problems; }

    SheetCard shoot(const Path& material) {
        SheetCard card{QString::fromStdString(m_request.project.nameOf(material))};
        SceneRequest request{m_request.project.only({material}), {material}, m_request.mesh};
        request.quality = m_request.quality;
        // One for each material, so that programs and textures do not pile up in the driver.
        gl::Device device;
        for (const Shot& shot : m_request.shots) {
            request.environment = shot.environment;
            request.toneMap = effectiveToneMap(shot.view);
            request.sky = shot.sky;
            request.keywords = keywordsFor(shot.view);
            BuiltScene built = builderFor(shot).build(request);
            addEffectPrograms(built.scene, shot.view);
            appendNew(m_problems, built.problems);
            card.isFaulty = card.isFaulty || hasErrors(built.problems);
            const Picture picture = renderFrame(device, composeFrame(built.scene, aimed(shot, *built.scene.mesh)));
            card.pictures.push_back(imageOf(picture));
        }
        const std::vector<Path> ancestry = m_request.project.ancestry(material);
        card.isFaulty =
            card.isFaulty || std::ranges::any_of(m_problems, [&](const Diagnostic& problem) {
                return problem.severity == Severity::Error && std::ranges::count(ancestry, problem.file) > 0;
            });
        return card;
    }

private:
    /// A builder remembers one environment.
    SceneBuilder& builderFor(const Shot& shot) {
        constexpr std::size_t textureBudgetBytes = 256 << 20;
        const auto first = std::ranges::find_if(m_request.shots, [&](const Shot& other) {
            return other.environment == shot.environment && other.sky == shot.sky;
        });
        return m_builders.try_emplace(&*first, textureBudgetBytes).first->second;
    }

    const SheetRequest& m_request;
    Diagnostics m_problems;
    HeadlessContext m_context;
    std::map<const Shot*, SceneBuilder> m_builders; ///< By the first shot that has their environment.
};

void savePage(const QImage& page, const Path& file) {
    const QImage rgba = page.convertToFormat(QImage::Format_RGBA8888);
    savePng({{rgba.width(), rgba.height()}, Bytes(rgba.constBits(), rgba.constBits() + rgba.sizeInBytes())}, file);
}

} // namespace

std::vector<Shot> shotsByDistance(const View& view, const std::string& environment, const SkySettings& sky) {
    View narrow = view;
    narrow.size.x = std::max(view.size.x * 3 / 8, 1);
    return {{"near", view, 5, environment, sky},
            {"middle", view, 1, environment, sky},
            {"far", narrow, 0.3F, environment, sky}};
}

std::vector<Shot> shotsBySky(const View& view) {
    std::vector<Shot> shots;
    for (const SkyPreset preset : skyPresetNames.values()) {
        const Outdoors outdoors = outdoorsOf(preset);
        Shot& shot = shots.emplace_back(Shot{skyPresetNames[preset], view, 0.9F, skyEnvironment, outdoors.sky, true});
        std::ranges::replace(shot.label, '-', ' ');
        shot.view.keyLight = shot.view.fillLight = shot.view.rimLight = std::nullopt;
        shot.view.shadows = true;
        shot.view.ground = Ground();
        outdoors.applyTo(shot.view.weather);
    }
    return shots;
}

std::vector<Path> sheetPages(const Project& project, const Path& output) {
    const std::size_t count = project.members.size();
    if (count == 0) {
        throw Error(project.folder, "holds no materials");
    }
    if (count > materialsPerPage * mostSheetPages) {
        throw Error(project.folder, fmt::format("holds {} materials, and a contact sheet takes at most {}", count,
                                                materialsPerPage * mostSheetPages));
    }
    std::vector pages{output};
    while (pages.size() * materialsPerPage < count) {
        Path name = output.stem();
        name += fmt::format("-{}", pages.size() + 1);
        name += output.extension();
        pages.push_back(output.parent_path() / name);
    }
    return pages;
}

SheetOutcome writeContactSheet(const SheetRequest& request, const Path& output, const SheetProgress& progress) {
    const std::vector<Path> pages = sheetPages(request.project, output);
    QStringList captions;
    for (const Shot& shot : request.shots) {
        captions.push_back(QString::fromStdString(shot.label));
    }
    const QString title = QString::fromStdString(toUtf8(request.project.folder.filename()));
    Studio studio(request);
    SheetOutcome outcome;
    std::vector<SheetCard> cards;
    std::size_t drawn = 0;
    for (const Path& material : request.project.members) {
        if (progress && !progress(drawn)) {
            break;
        }
        cards.push_back(studio.shoot(material));
        if (++drawn == request.project.members.size() || cards.size() == materialsPerPage) {
            const std::size_t index = outcome.pages.size();
            const QString number = pages.size() > 1 ? QString("%1 / %2").arg(index + 1).arg(pages.size()) : QString();
            savePage(layOutPage({title, number, captions, std::exchange(cards, {})}), pages[index]);
            outcome.pages.push_back(pages[index]);
        }
    }
    outcome.problems = studio.problems();
    if (QFontDatabase::families().isEmpty()) {
        outcome.problems.push_back({Severity::Warning, output, {}, "has no labels, since no font is installed"});
    }
    return outcome;
}

} // namespace nacre
