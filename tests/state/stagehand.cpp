#include "tests/state/stagehand.h"

#include "core/material/validation.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/picture_image.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include <future>

namespace nacre::test {
namespace {

Mesh meshOf(const std::vector<Square>& squares) {
    Mesh mesh{.name = "squares", .radius = 0};
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::uvec3> triangles;
    for (const Square& square : squares) {
        const auto slot = static_cast<std::uint32_t>(mesh.parts.size());
        mesh.parts.push_back({6 * slot, 6, slot, {square.center.x, square.center.y, square.center.z}});
        for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
            positions.push_back(square.center + glm::vec3(corner * square.halfSide, 0));
            normals.emplace_back(0, 0, square.facesAway ? -1 : 1);
            uvs.push_back(0.5F + corner * glm::vec2(0.5F, -0.5F));
            mesh.radius = std::max(mesh.radius, glm::length(positions.back()));
        }
        for (const glm::uvec3 corners : {glm::uvec3(0, 1, 2), glm::uvec3(0, 2, 3)}) {
            triangles.push_back(4 * slot + (square.facesAway ? glm::uvec3(corners.z, corners.y, corners.x) : corners));
        }
    }
    mesh.streams = {{Attribute::Position, makeBlob(positions)},
                    {Attribute::Normal, makeBlob(normals)},
                    {Attribute::Tangent, makeBlob(std::vector(positions.size(), glm::vec4(1, 0, 0, 1)))},
                    {Attribute::Uv0, makeBlob(uvs)}};
    mesh.indices = makeBlob(triangles);
    return mesh;
}

} // namespace

std::string flat(glm::dvec3 color, std::string_view more, std::string_view nodes) {
    return nmat(fmt::format(R"("surface": {{"baseColor": [{}, {}, {}]}}, "unlit": {{}}{}{})", color.r, color.g, color.b,
                            more.empty() ? "" : ", ", more),
                nodes);
}

Scene Stagehand::squares(const std::vector<Square>& squares, const View& view) {
    std::vector<std::string> materials;
    std::ranges::transform(squares, std::back_inserter(materials), &Square::material);
    Scene scene = build("plane", materials, view);
    scene.mesh = std::make_shared<const Mesh>(meshOf(squares));
    return scene;
}

Scene Stagehand::onMesh(const std::string& mesh, const std::string& material, const View& view) {
    return build(mesh, {material}, view);
}

Scene Stagehand::build(const std::string& mesh, const std::vector<std::string>& materials, const View& view) {
    static const Environment white = uniformEnvironment(1);
    SceneRequest request{.mesh = mesh, .toneMap = effectiveToneMap(view), .keywords = keywordsFor(view)};
    for (const std::string& text : materials) {
        request.materials.push_back(m_scratch.write(fmt::format("{}.nmat", request.materials.size()), text));
    }
    request.project = loadProject(m_scratch.folder()).only(request.materials);
    BuiltScene built = m_builder.build(request);
    appendNew(built.problems, validateProject(request.project));
    if (!built.problems.empty()) {
        throw Error(built.problems.front());
    }
    built.scene.environment = white;
    return built.scene;
}

glm::ivec2 pixelAt(const View& view, glm::dvec3 point) {
    const glm::dvec4 seen = glm::lookAt(glm::dvec3(view.eye.value_or(glm::vec3(0))),
                                        glm::dvec3(view.target.value_or(glm::vec3(0))), glm::dvec3(0, 1, 0)) *
                            glm::dvec4(point, 1);
    const double pixelsPerSlope = view.size.y / 2.0 / std::tan(glm::radians(view.fovDegrees / 2.0));
    return glm::dvec2(view.size) / 2.0 + glm::dvec2(seen.x, -seen.y) / -seen.z * pixelsPerSlope;
}

std::vector<QImage> throughOpenGl(const std::vector<Frame>& frames) {
    const auto draw = [&] {
        const HeadlessContext context;
        gl::Device device;
        std::vector<QImage> pictures;
        pictures.reserve(frames.size());
        for (const Frame& frame : frames) {
            pictures.push_back(imageOf(renderFrame(device, frame)));
        }
        return pictures;
    };
    return std::async(std::launch::async, draw).get();
}

} // namespace nacre::test
