#include "core/stage/effect_passes.h"

#include "core/stage/full_screen.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace nacre {
namespace {

/// The radius of the widest circle of confusion, as a share of the picture's shorter side.
constexpr float largestBlurShare = 0.04F;
constexpr float largestBlurInCoarseTexels = 12;
/// The bloom's pyramid has the same sizes for a picture of any size, and so looks the same.
constexpr int finestGlareSide = 384;
constexpr int glareLevels = 7;
/// A portion sees what lies outside it in the whole picture, drawn no larger than this.
constexpr int largestOverviewSide = 1536;
constexpr int longestFxaaStair = 16;

/// Mirrors shaders/effects/block.glsl.
struct EffectBlock {
    static constexpr const char* name = "Effect";

    glm::vec4 pixelToWhole{0};
    glm::vec2 edgeSlope{0};
    glm::vec2 depthToDistance{0};
    glm::vec2 imageSize{0};
    float occlusionRadius = 0;
    float occlusionStrength = 0;
    float blurScale = 0;
    float focusDistance = 0;
    float nearestDistance = 0;
    float largestBlur = 0;
    float coarseSide = 0;
    float bloomStrength = 0;
    float bloomSpread = 0;
    float noiseShift = 0;
    float smoothing = 0;
    std::array<float, 3> padding{};
};

int samplesOf(const Effects& effects) {
    return effects.antiAliasing == AntiAliasing::Msaa ? sceneSamples : 1;
}

float largestBlurOf(glm::ivec2 pictureSize) {
    return largestBlurShare * static_cast<float>(std::min(pictureSize.x, pictureSize.y));
}

int coarseSideOf(glm::ivec2 pictureSize) {
    const auto side = static_cast<unsigned>(std::ceil(largestBlurOf(pictureSize) / largestBlurInCoarseTexels));
    return static_cast<int>(std::bit_ceil(std::max(side, 2U)));
}

glm::ivec2 withLongerSide(glm::ivec2 size, int side) {
    const float scale = static_cast<float>(side) / static_cast<float>(std::max(size.x, size.y));
    return glm::max(glm::ivec2(glm::round(glm::vec2(size) * scale)), 1);
}

EffectProgram programFor(const std::string& pass, const View& view) {
    const Effects effects = effectiveEffects(view);
    EffectProgram program{{"lib/color", "effects/block"}};
    if (pass == "distance" || pass == "light" || pass == "display") {
        program.files.emplace_back("effects/samples");
        program.defines =
            fmt::format("#define SAMPLES {}\n{}", samplesOf(effects), effects.occlusion ? "#define OCCLUSION\n" : "");
    }
    if (pass == "widen" || pass == "display") {
        program.files.emplace_back("effects/spline");
    }
    if (pass == "display") {
        program.files.emplace_back("post/tone_maps");
        program.defines +=
            fmt::format("#define TONE_MAP toneMap_{}\n{}{}", toneMapNames[effectiveToneMap(view)],
                        effects.depthOfField ? "#define LENS\n" : "", effects.bloom ? "#define BLOOM\n" : "");
    }
    program.files.push_back("effects/" + pass);
    return program;
}

struct Subject {
    const Scene& scene;
    const View& view;
    const Camera& whole;
    const FrameBlock& lighting;
};

/// Adds the passes for one portion of the picture, drawn at one size. Each image is named after the sampler that
/// reads it, behind a prefix.
class Chain {
public:
    Chain(Frame& frame, const Subject& subject, std::string prefix, const Portion& portion, glm::ivec2 size)
        : m_frame(frame), m_subject(subject), m_effects(effectiveEffects(subject.view)), m_plain(subject.view),
          m_prefix(std::move(prefix)), m_size(size) {
        m_plain.effects = {};
        m_plain.portion = portion;
        describe();
    }

    /// Unless the frame's own scene is this chain's.
    void drawScene() {
        Frame lit = composeFrame(m_subject.scene, m_plain, m_subject.lighting);
        m_frame.passes.push_back({addSceneImage(sceneColorName), {}, std::move(lit.shared), std::move(lit.draws)});
    }

    /// All that comes before the bloom. `whole` is the chain of the whole picture, which may be this one.
    void gatherLight(const Chain& whole) {
        m_reads[sceneColorName] = m_prefix + sceneColorName;
        m_reads["sceneDepth"] = m_prefix + sceneColorName + depthSuffix;
        if (m_effects.occlusion) {
            occlude(whole);
        }
        if (m_effects.depthOfField || m_effects.bloom) {
            add("light", "light", m_size);
        }
        if (m_effects.depthOfField) {
            defocus(whole);
        }
    }

    /// Jimenez 2014, "Next Generation Post Processing in Call of Duty: Advanced Warfare".
    void spreadGlare() {
        std::vector<std::string> levels;
        m_reads["finer"] = m_reads.at(m_effects.depthOfField ? "blurredLight" : "light");
        for (int level = 0; level < glareLevels; ++level) {
            const glm::ivec2 size = withLongerSide(m_subject.view.size, finestGlareSide >> level);
            m_reads["finer"] = levels.emplace_back(add("shrink", fmt::format("shrunk{}", level), size));
        }
        m_reads["glare"] = levels.back();
        for (int level = glareLevels - 2; level >= 0; --level) {
            m_reads["finer"] = levels[level];
            m_reads["glare"] = add("widen", fmt::format("widened{}", level), m_frame.images.at(levels[level]).size);
        }
    }

    void finish(const Chain& whole) {
        if (m_effects.bloom) {
            m_reads["glare"] = whole.m_reads.at("glare");
        }
        add("display", "display", m_size);
        m_frame.resolve = screenDraw("encode", m_size);
        m_frame.resolveReads = readsOf(m_frame.resolve);
    }

private:
    void describe() {
        const View& view = m_plain;
        const Mesh& mesh = *m_subject.scene.mesh;
        const glm::mat4& projection = m_subject.whole.projection;
        const glm::vec2 shrinking = glm::vec2(m_size) / glm::vec2(portionSize(view));
        const glm::vec2 wholeSize = glm::vec2(view.size) * shrinking;
        m_block.pixelToWhole = {1.0F / wholeSize, glm::vec2(view.portion.origin) / glm::vec2(view.size)};
        m_block.edgeSlope = 1.0F / glm::vec2(projection[0][0], projection[1][1]);
        m_block.depthToDistance = {projection[2][2], projection[3][2]};
        m_block.noiseShift = glm::fract(static_cast<float>(view.portion.step) * std::numbers::phi_v<float>);
        const bool isSmoothed = m_effects.antiAliasing == AntiAliasing::Fxaa ||
                                (m_effects.antiAliasing == AntiAliasing::Temporal && view.portion.step == 0);
        m_block.smoothing = isSmoothed ? 1 : 0;
        if (const std::optional<AmbientOcclusion>& occlusion = m_effects.occlusion) {
            m_block.occlusionRadius = occlusion->radius * mesh.radius;
            m_block.occlusionStrength = occlusion->strength;
        }
        if (const std::optional<DepthOfField>& lens = m_effects.depthOfField) {
            const glm::vec3 target = view.target.value_or(glm::make_vec3(mesh.center.data()));
            m_block.blurScale = lens->aperture * mesh.radius * wholeSize.y * projection[1][1] / 4;
            m_block.focusDistance = lens->focusDistance.value_or(-glm::distance(m_subject.whole.eye, target));
            m_block.nearestDistance = projection[3][2] / (projection[2][2] - 1);
            m_block.largestBlur = largestBlurOf(glm::round(wholeSize));
            m_block.coarseSide = static_cast<float>(coarseSideOf(glm::round(wholeSize)));
        }
        if (const std::optional<Bloom>& bloom = m_effects.bloom) {
            m_block.bloomStrength = bloom->strength;
            m_block.bloomSpread = bloom->spread;
        }
    }

    /// The scene is drawn again with no environment on its opaque parts. The difference is all that may be dimmed:
    /// not lamps, emission or fog, and not what is blended in front.
    void occlude(const Chain& whole) {
        FrameBlock lampsAlone = m_subject.lighting;
        lampsAlone.environmentScale = 0;
        const Frame lit = composeFrame(m_subject.scene, m_plain, m_subject.lighting);
        const Bindings dark = composeFrame(m_subject.scene, m_plain, lampsAlone).shared;
        const auto isOpaquePart = [&](const Draw& draw) {
            return draw.mesh == m_subject.scene.mesh && draw.shading.state.blend == Blend::Opaque;
        };
        const auto first = std::ranges::find_if(lit.draws, isOpaquePart);
        const auto last = std::find_if(lit.draws.rbegin(), std::make_reverse_iterator(first), isOpaquePart).base();
        const std::string direct = addSceneImage("directColor");
        m_reads["directDepth"] = direct + depthSuffix;
        m_frame.passes.push_back({direct, {}, lit.shared, {lit.draws.begin(), first}});
        m_frame.passes.push_back({direct, {}, dark, {first, last}});
        m_frame.passes.push_back({direct, {}, lit.shared, {last, lit.draws.end()}});

        measureDistances("opaqueDistances", whole);
        add("horizons", "horizons", m_size, FrameImage::Texels::FloatNumber);
        add("openness", "openness", m_size, FrameImage::Texels::FloatNumber);
    }

    /// Blended parts first write their depth, or the lens would take them for the background.
    void defocus(const Chain& whole) {
        Frame lit = composeFrame(m_subject.scene, m_plain, m_subject.lighting);
        std::erase_if(lit.draws, [&](const Draw& draw) {
            return draw.mesh != m_subject.scene.mesh || draw.shading.state.blend == Blend::Opaque ||
                   draw.shading.state.depthTest == Compare::Greater;
        });
        for (Draw& draw : lit.draws) {
            draw.shading.state = {.cull = draw.shading.state.cull, .colorWrite = false};
        }
        m_frame.passes.push_back({m_reads.at(sceneColorName), {}, std::move(lit.shared), std::move(lit.draws)});

        measureDistances("allDistances", whole);
        const int side = static_cast<int>(m_block.coarseSide);
        add("coarse_distance", "coarseDistances", (m_size + side - 1) / side, FrameImage::Texels::FloatNumber);
        add("coarse_light", "coarseLight", (m_size + side - 1) / side);
        add("lens", "blurredLight", m_size);
    }

    void measureDistances(const std::string& name, const Chain& whole) {
        m_reads["distances"] = add("distance", name, m_size, FrameImage::Texels::FloatNumber);
        m_reads["wholeDistances"] = whole.m_reads.at(name);
    }

    std::string addImage(const std::string& name, const FrameImage& image) {
        m_frame.images[m_prefix + name] = image;
        return m_reads[name] = m_prefix + name;
    }

    std::string addSceneImage(const std::string& name) {
        return addImage(name, {.size = m_size, .samples = m_frame.samples, .hasDepth = true});
    }

    /// Returns the name of the pass's image.
    std::string add(const std::string& pass, const std::string& name, glm::ivec2 size,
                    FrameImage::Texels texels = FrameImage::Texels::HalfColor) {
        const Draw draw = screenDraw(pass, size);
        ImageReads reads = readsOf(draw);
        return m_frame.passes.emplace_back(FramePass{addImage(name, {size, texels}), std::move(reads), {}, {draw}})
            .image;
    }

    Draw screenDraw(const std::string& pass, glm::ivec2 size) const {
        EffectBlock block = m_block;
        block.imageSize = size;
        return fullScreen(m_subject.scene.viewerPrograms.at(programFor(pass, m_subject.view).name()),
                          {{toUniformBlock(block)}});
    }

    ImageReads readsOf(const Draw& draw) const {
        ImageReads reads;
        for (const Resource& resource : draw.shading.program.resources) {
            if (resource.kind == ResourceKind::Texture) {
                reads[resource.name] = m_reads.at(resource.name);
            }
        }
        return reads;
    }

    Frame& m_frame;
    const Subject& m_subject;
    Effects m_effects;
    View m_plain;
    std::string m_prefix;
    glm::ivec2 m_size;
    EffectBlock m_block;
    ImageReads m_reads;
};

} // namespace

Effects effectiveEffects(const View& view) {
    if (view.surfaceView == SurfaceView::Shaded) {
        return view.effects;
    }
    // FXAA would make up values that the surface does not have.
    const AntiAliasing wanted = view.effects.antiAliasing;
    return {wanted == AntiAliasing::Fxaa ? AntiAliasing::Msaa : wanted, view.effects.temporalSteps};
}

std::vector<EffectProgram> effectProgramsFor(const View& view) {
    const Effects effects = effectiveEffects(view);
    std::vector<EffectProgram> programs;
    const auto addIf = [&](bool isNeeded, std::initializer_list<const char*> passes) {
        for (const char* pass : passes) {
            if (isNeeded) {
                programs.push_back(programFor(pass, view));
            }
        }
    };
    addIf(effects.occlusion || effects.depthOfField, {"distance"});
    addIf(effects.occlusion.has_value(), {"horizons", "openness"});
    addIf(effects.depthOfField || effects.bloom, {"light"});
    addIf(effects.depthOfField.has_value(), {"coarse_distance", "coarse_light", "lens"});
    addIf(effects.bloom.has_value(), {"shrink", "widen"});
    addIf(!programs.empty() || effects.antiAliasing != AntiAliasing::Msaa, {"display", "encode"});
    return programs;
}

int portionAlignment(const View& view) {
    constexpr int ditherSide = 4;
    return std::max(ditherSide, effectiveEffects(view).depthOfField ? coarseSideOf(view.size) : 0);
}

int portionMargin(const View& view) {
    constexpr int occlusionReach = 5;
    const Effects effects = effectiveEffects(view);
    const int alignment = portionAlignment(view);
    const int reach = (effects.antiAliasing == AntiAliasing::Msaa ? 0 : longestFxaaStair + 1) +
                      (effects.occlusion ? occlusionReach : 0) +
                      (effects.depthOfField ? static_cast<int>(largestBlurOf(view.size)) + 2 * alignment : 0);
    return (reach + alignment - 1) / alignment * alignment;
}

void addEffects(Frame& frame, const Scene& scene, const View& view, const Camera& whole, const FrameBlock& lighting) {
    if (effectProgramsFor(view).empty()) {
        return;
    }
    const Effects effects = effectiveEffects(view);
    const Subject subject{scene, view, whole, lighting};
    frame.samples = samplesOf(effects);
    Chain own(frame, subject, "", view.portion, frame.size);
    std::optional<Chain> overview;
    if (frame.size != view.size && (effects.bloom || effects.occlusion || effects.depthOfField)) {
        const int side = std::min(std::max(view.size.x, view.size.y), largestOverviewSide);
        overview.emplace(frame, subject, "overview ", Portion{.step = view.portion.step},
                         withLongerSide(view.size, side));
        overview->drawScene();
        overview->gatherLight(*overview);
    }
    Chain& ofWhole = overview ? *overview : own;
    own.gatherLight(ofWhole);
    if (effects.bloom) {
        ofWhole.spreadGlare();
    }
    own.finish(ofWhole);
}

} // namespace nacre
