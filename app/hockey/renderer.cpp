#include "renderer.h"

#include <bit>

namespace hockey {
namespace {

constexpr glm::vec3 keyLamp(-2.6F, 3.2F, -0.5F);
constexpr float ringRadius = 0.52F;

nacre::Matrix4 toNacre(const glm::mat4& matrix) {
    return std::bit_cast<nacre::Matrix4>(matrix);
}

nacre::Float3 toNacre(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::mat4 at(glm::vec2 place, float height = 0, float angle = 0, float scale = 1) {
    const glm::mat4 moved = glm::translate(glm::mat4(1), {place.x, height, place.y});
    return glm::scale(glm::rotate(moved, angle, {0, -1, 0}), glm::vec3(scale));
}

/// A spot above the table, which casts the shadows.
nacre::PunctualLamp spotLight() {
    return {.kind = nacre::LampKind::Spot,
            .color = {52, 50, 48},
            .direction = toNacre(glm::normalize(-keyLamp)),
            .position = toNacre(keyLamp),
            .innerConeRadians = 0.35F,
            .outerConeRadians = 0.7F};
}

nacre::PunctualLamp goalLight(Side side, const TeamArt& team, bool isLit) {
    return {.kind = nacre::LampKind::Point,
            .color = toNacre(std::bit_cast<glm::vec3>(team.goalColor()) * (isLit ? 9.0F : 0.9F)),
            .position = {0, 0.6F, endOf(side) * (halfTable.y - 0.15F)}};
}

} // namespace

Renderer::Renderer(const std::filesystem::path& pack)
    : m_pack(must(nacre::LivePack::open(pack))), m_art(m_pack.pack()) {
    m_art.warm(m_device);
    m_device.shareTexture(nacre::shadowMapName, GL_TEXTURE_2D, m_shadowMap.depth);
}

nacre::Result<bool> Renderer::followPack() {
    nacre::Result<bool> replaced = m_pack.poll([this](const nacre::Pack& pack) -> nacre::Status {
        try {
            Art art(pack);
            art.warm(m_device);
            m_art = std::move(art);
            return {};
        } catch (const std::runtime_error& error) {
            return nacre::Failure{error.what()};
        }
    });
    if (replaced && *replaced) {
        // Whatever is not used between two trims is freed: here, what only the old pack needed.
        m_device.trim();
        m_art.warm(m_device);
        m_device.trim();
    }
    return replaced;
}

std::vector<Renderer::Piece> Renderer::standingPieces(const Match& match) const {
    const float fall = match.conceded ? 3 * match.secondsSinceGoal * match.secondsSinceGoal : 0;
    std::vector<Piece> pieces{{m_art.puck, m_shapes.puck, at(match.puck.position, -fall, match.puck.angle)}};
    for (const Side side : {Home, Away}) {
        const TeamArt& team = m_art.teams[side];
        const float end = endOf(side) * halfTable.y;
        pieces.push_back({m_art.rail, m_shapes.rail, at({}, 0, side == Home ? 0 : glm::pi<float>())});
        pieces.push_back({team.goal, m_shapes.post, at({-halfGoal, end})});
        pieces.push_back({team.goal, m_shapes.post, at({halfGoal, end})});
        pieces.push_back({team.goal, m_shapes.crossbar, at({0, end})});
        pieces.push_back({team.mallet, m_shapes.mallet, at(match.mallets[side].position)});
    }
    return pieces;
}

void Renderer::drawPieces(const std::vector<Piece>& pieces, const nacre::FrameBlock& frame,
                          const nacre::PipelineKey& pass) {
    must(m_device.share(nacre::frameBindings(frame, m_art.environment, m_art.dfgTable)));
    // The artist chooses what is blended, and that must follow what is opaque.
    for (const bool isOpaque : {true, false}) {
        for (const Piece& piece : pieces) {
            if ((must(piece.material.variant(pass)).state.blend == nacre::Blend::Opaque) == isOpaque) {
                must(m_device.share({{nacre::toUniformBlock(nacre::ObjectBlock{toNacre(piece.placement)})}, {}}));
                must(m_device.draw(piece.material, pass, piece.mesh, piece.mesh.parts.front()));
            }
        }
    }
}

void Renderer::drawScore(const Match& match, glm::ivec2 size) {
    // Seen from above, at the front of the depth range, with the picture's top at z = -1.
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const glm::mat4 overlay = glm::ortho(-aspect, aspect, -1.0F, 1.0F, 0.99F, 100.0F) *
                              glm::lookAt(glm::vec3(0, 1, 0), glm::vec3(0), glm::vec3(0, 0, -1));
    for (const Side side : {Home, Away}) {
        const bool hasScored = match.conceded && match.conceded != side;
        const float swell = hasScored ? glm::abs(glm::sin(6 * match.secondsSinceGoal)) : 0;
        const float scale = 0.17F + swell * (match.isOver() ? 0.12F : 0.04F);
        m_art.teams[side].showScore(match.score[side]);
        drawPieces(
            {{m_art.teams[side].score, m_shapes.square, at({endOf(side) * (0.3F - aspect), -0.7F}, 0, 0, scale)}},
            {.viewProjection = toNacre(overlay), .eye = {0, 1, 0}}, m_art.forward);
    }
}

void Renderer::draw(const Match& match, const View& view, float seconds, GLuint framebuffer) {
    nacre::FrameBlock frame{.time = seconds, .environmentScale = 0.45F};
    nacre::setLamp(frame, nacre::LampRole::Key, spotLight());
    for (const Side side : {Home, Away}) {
        m_art.teams[side].lightGoal(match.conceded == side);
        nacre::setLamp(frame, side == Home ? nacre::LampRole::Fill : nacre::LampRole::Rim,
                       goalLight(side, m_art.teams[side], match.conceded == side));
    }
    m_art.flashRail(match.railImpact);
    std::vector<Piece> pieces = standingPieces(match);

    const glm::mat4 fromLamp = glm::perspective(1.1F, 1.0F, 2.0F, 7.0F) * glm::lookAt(keyLamp, {}, {0, 0, 1});
    frame.viewProjection = toNacre(fromLamp);
    frame.eye = toNacre(keyLamp);
    m_shadowMap.bindAndClear();
    drawPieces(pieces, frame, m_art.shadow);

    const glm::mat4 clipToTexture = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F));
    frame.worldToShadowMap = toNacre(clipToTexture * fromLamp);
    frame.viewProjection = toNacre(view.viewProjection);
    frame.eye = toNacre(view.eye);
    if (!m_scene || m_scene->size != view.size) {
        m_scene = std::make_unique<Target>(Target::Scene, view.size);
    }
    m_scene->bindAndClear();
    pieces.push_back({m_art.table, m_shapes.table, at({})});
    pieces.push_back({m_art.rail, m_shapes.cabinet, at({})});
    pieces.push_back({m_art.floor, m_shapes.square, at({}, -0.3F, 0, 7)});
    pieces.push_back({m_art.ring, m_shapes.square, at({}, 0.002F, 0, ringRadius)});
    drawPieces(pieces, frame, m_art.forward);
    drawScore(match, view.size);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_device.shareTexture("sceneColor", GL_TEXTURE_2D_MULTISAMPLE, m_scene->color);
    must(m_device.draw(m_art.toneMap, m_shapes.screen, m_shapes.screen.parts.front()));
}

} // namespace hockey
