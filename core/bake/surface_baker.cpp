#include "core/bake/surface_baker.h"

#include "core/bake/islands.h"
#include "core/mesh/geometry.h"
#include "core/stage/gl_renderer.h"
#include "core/texture/texel_encoding.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr int trialSide = 128;
constexpr int windowSide = 1024;
constexpr int usualTileSide = 1024;
constexpr int usualMeshSide = 2048;
constexpr int largestUsualSide = 4096;
constexpr float trialFootprintScale = float{trialSide} / usualTileSide;
/// What writeTexel in shaders/post/bake.glsl adds to alpha.
constexpr float drawnMark = 2;
/// Keeps a trial's samples off the edges of regular patterns, where rounding decides.
constexpr glm::vec2 trialCorner{0.00131F, 0.00173F};

Shading with(Shading shading, std::string_view parameter, std::initializer_list<float> values) {
    shading.set(parameter, values);
    return shading;
}

/// Whether more than `share` of the texels differ by over so many `levels` of eight bits.
bool differ(const std::vector<glm::vec4>& first, const std::vector<glm::vec4>& second, double share = 0,
            float levels = 0.5F) {
    double count = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const glm::vec4 allowed = levels / 255 * glm::max(glm::abs(glm::vec4(glm::vec3(first[index]), 1)), 1.0F);
        count += glm::any(glm::greaterThan(glm::abs(first[index] - second[index]), allowed)) ? 1 : 0;
    }
    return count > share * static_cast<double>(first.size());
}

/// Gives each texel that was not drawn the value of a nearest one that was, so that filtering brings in nothing else.
void spread(std::span<glm::vec4> texels, std::size_t width) {
    std::vector<std::uint32_t> reached;
    const auto reachFrom = [&](std::size_t from, std::size_t to) {
        if (texels[to].a == 0) {
            texels[to] = texels[from];
            reached.push_back(static_cast<std::uint32_t>(to));
        }
    };
    if (std::ranges::count(texels, 0.0F, &glm::vec4::w) == 0) {
        return;
    }
    for (std::uint32_t index = 0; index < texels.size(); ++index) {
        if (texels[index].a != 0) {
            reached.push_back(index);
        }
    }
    for (std::size_t next = 0; next < reached.size();) {
        const std::size_t from = reached[next++];
        reachFrom(from, from % width == 0 ? from : from - 1);
        reachFrom(from, (from + 1) % width == 0 ? from : from + 1);
        reachFrom(from, from < width ? from : from - width);
        reachFrom(from, from + width >= texels.size() ? from : from + width);
    }
}

} // namespace

void SurfaceBaker::select(const std::vector<BakedValue>& values) {
    const SurfaceProgram made(m_subject, values);
    m_shading = m_prober.shade(m_subject.file, made.graph, made.program);
    m_shading.state.cull = Cull::None;
    m_shading.set(bakeFootprintScale, {trialFootprintScale});
    m_holdsDirections = std::ranges::any_of(values, [](const BakedValue& value) {
        return value.input->type == ValueType::Normal || value.input->isSigned;
    });
    m_usualTrials = {{strangeTile(trialCorner, {}), {}}, {unfolding(0).mesh, {}}};
    for (auto& [flat, texels] : m_usualTrials) {
        texels = trial(m_shading, flat);
    }
}

FeatureSet SurfaceBaker::featuresAtWork() {
    FeatureSet features = m_subject.switched;
    std::erase_if(features, [&](const std::string& id) { return !differs(with(m_shading, bakeSwitchOf(id), {0})); });
    return features;
}

SurfaceBake SurfaceBaker::bake(std::optional<int> side) {
    constexpr float laterSeconds = 0.731F;
    SurfaceBake baked{.tiles = tiles(),
                      .followsView = differs(with(m_shading, bakeEye, {0.8F, 0.45F, 0.4F})),
                      .moves = differs(m_shading, laterSeconds)};
    const int longest = side ? *side : usualSide(baked.tiles);
    if (baked.tiles) {
        baked.image = drawImage(untiled(m_shading), flatTile({0, 0}), glm::ivec2(longest));
        return baked;
    }
    baked.uvSet = chooseUvSet();
    baked.overlaps = overlaps(baked.uvSet);
    const Unfolding& flat = unfolding(baked.uvSet);
    const glm::dvec2 shares = std::min(flat.fit.tiling.x, flat.fit.tiling.y) / flat.fit.tiling;
    baked.fit = flat.fit;
    baked.image = drawImage(m_shading, flat.mesh, glm::max(glm::round(shares * static_cast<double>(longest)), 1.0));
    return baked;
}

SurfaceBaker::Texels SurfaceBaker::draw(const Shading& shading, const std::shared_ptr<const Mesh>& flat,
                                        glm::ivec2 corner, glm::ivec2 size, glm::ivec2 whole, float time) {
    const glm::vec2 scale = 2.0F * glm::vec2(whole) / glm::vec2(size);
    const glm::vec2 shift = -1.0F - 2.0F * glm::vec2(corner) / glm::vec2(size);
    FrameBlock frame;
    frame.viewProjection = {scale.x, 0, 0, 0, 0, scale.y, 0, 0, 0, 0, 1, 0, shift.x, shift.y, 0, 1};
    frame.time = time;
    const Bindings shared{{toUniformBlock(frame), toUniformBlock(ObjectBlock{})}};
    return renderValues(m_prober.device(), shared, Draw{shading, flat, flat->parts.front()}, size);
}

SurfaceBaker::Texels SurfaceBaker::trial(const Shading& shading, const std::shared_ptr<const Mesh>& flat, float time) {
    return draw(shading, flat, {0, 0}, glm::ivec2(trialSide), glm::ivec2(trialSide), time);
}

bool SurfaceBaker::differs(const Shading& changed, float time) {
    return std::ranges::any_of(
        m_usualTrials, [&](const auto& usual) { return differ(usual.second, trial(changed, usual.first, time)); });
}

bool SurfaceBaker::tiles() {
    constexpr double roundingShare = 0.002;
    const Shading unturned = with(m_shading, bakeTurns, {0});
    const Texels tile = trial(untiled(unturned), flatTile(trialCorner));
    return std::ranges::none_of(std::array{glm::vec2(1, 0), glm::vec2(0, -1)}, [&](glm::vec2 step) {
        const auto next = strangeTile(trialCorner + step, m_subject.tiling.value_or(UvTransform{}));
        return differ(tile, trial(unturned, next), roundingShare);
    });
}

/// A set with no area counts too: all its triangles share one texel.
bool SurfaceBaker::overlaps(int uvSet) {
    constexpr double seamShare = 0.005;
    const std::shared_ptr<const Mesh>& flat = unfolding(uvSet).mesh;
    const Texels texels = trial(m_shading, flat);
    return std::ranges::count(texels, 0.0F, &glm::vec4::w) == std::ssize(texels) ||
           differ(texels, trial(m_shading, inReverseOrder(*flat)), seamShare);
}

int SurfaceBaker::chooseUvSet() {
    // The mesh's tangents go with the first set.
    for (int set = 0; set < (m_holdsDirections ? 1 : int{uvSetCount}); ++set) {
        if (hasOwnUvSet(m_mesh, set) && !overlaps(set)) {
            return set;
        }
    }
    if (m_spareUvSet && !m_unfoldings.contains(*m_spareUvSet)) {
        m_fittedMesh = withUvSet(m_mesh, *m_spareUvSet, separateIslands(m_mesh));
    }
    return m_spareUvSet.value_or(0);
}

Shading SurfaceBaker::untiled(const Shading& shading) const {
    return m_subject.tiling ? with(shading, bakeSwitchOf(tilingFeature), {0}) : shading;
}

/// Patterns fade what is finer than a texel. So a tile is doubled where much of it would then look different.
bool SurfaceBaker::needsFinerTile() {
    constexpr double share = 0.2;
    constexpr float levels = 4;
    const Shading usual = untiled(m_shading);
    const std::shared_ptr<const Mesh> tile = flatTile(trialCorner);
    return differ(trial(usual, tile), trial(with(usual, bakeFootprintScale, {trialFootprintScale / 2}), tile), share,
                  levels);
}

int SurfaceBaker::usualSide(bool tiles) {
    std::uint32_t side = !tiles ? usualMeshSide : needsFinerTile() ? 2 * usualTileSide : usualTileSide;
    for (const TextureBinding& binding : m_shading.bindings.textures) {
        const TextureLevel largest = orThrow(readKtx2(binding.ktx2)).levels.front();
        side = std::max({side, largest.width, largest.height});
    }
    return std::min(static_cast<int>(side), largestUsualSide);
}

const Unfolding& SurfaceBaker::unfolding(int uvSet) {
    if (!m_unfoldings.contains(uvSet)) {
        m_unfoldings.emplace(uvSet, unfold(m_mesh, uvSetOf(m_fittedMesh, uvSet)));
    }
    return m_unfoldings.at(uvSet);
}

Image SurfaceBaker::drawImage(Shading shading, const std::shared_ptr<const Mesh>& flat, glm::ivec2 size) {
    shading.set(bakeFootprintScale, {1});
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    std::vector<float> samples(count * 4);
    const std::span texels(reinterpret_cast<glm::vec4*>(samples.data()), count);
    for (int top = 0; top < size.y; top += windowSide) {
        for (int left = 0; left < size.x; left += windowSide) {
            const glm::ivec2 window = glm::min(size - glm::ivec2(left, top), windowSide);
            const Texels drawn = draw(shading, flat, {left, top}, window, size);
            for (std::ptrdiff_t row = 0; row < window.y; ++row) {
                std::copy_n(drawn.begin() + row * window.x, window.x, texels.begin() + (top + row) * size.x + left);
            }
        }
    }
    spread(texels, size.x);
    if (texels.front().a == 0) {
        throw Error(m_subject.file, fmt::format("must be baked along the mesh's UVs, and {} has none", m_mesh.name));
    }
    for (glm::vec4& texel : texels) {
        texel.a -= drawnMark;
        texel = glm::clamp(glm::mix(texel, glm::vec4(0), glm::isnan(texel)), -largestHalf, largestHalf);
    }
    return {size.x, size.y, 4, std::move(samples)};
}

} // namespace nacre
