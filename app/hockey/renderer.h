// Draws a match with a pack's materials, and follows the pack's file.
#pragma once

#include "art.h"
#include "camera.h"
#include "shapes.h"
#include "targets.h"

#include <nacre/frame.h>
#include <nacre/live_pack.h>

namespace hockey {

/// It needs a current OpenGL 3.3 context, and throws what it cannot do.
class Renderer {
public:
    explicit Renderer(const std::filesystem::path& pack);

    /// The live link. True if it took up a new pack. After a failure the old one stays in use.
    nacre::Result<bool> followPack();
    void draw(const Match& match, const View& view, float seconds, GLuint framebuffer);

private:
    struct Piece {
        const nacre::MaterialInstance& material;
        const nacre::Mesh& mesh;
        glm::mat4 placement;
    };

    std::vector<Piece> standingPieces(const Match& match) const;
    void drawPieces(const std::vector<Piece>& pieces, const nacre::FrameBlock& frame, const nacre::PipelineKey& pass);
    void drawScore(const Match& match, glm::ivec2 size);

    nacre::LivePack m_pack;
    Art m_art;
    Shapes m_shapes;
    nacre::gl::Device m_device;
    Target m_shadowMap{Target::ShadowMap, glm::ivec2(1024)};
    std::unique_ptr<Target> m_scene;
};

} // namespace hockey
