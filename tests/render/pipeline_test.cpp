// Draws from a pack as a game would: with its passes, keywords and switches.
#include "core/pack/export.h"
#include "tests/support/render_rig.h"
#include "tests/support/scene_streams.h"

#include <epoxy/gl.h>
#include <glm/gtc/matrix_transform.hpp>

#include <bit>

using namespace nacre;
using namespace nacre::test;

namespace {

Matrix4 toMatrix4(const glm::mat4& matrix) {
    return std::bit_cast<Matrix4>(matrix);
}

glm::mat4 placement(glm::vec3 position, float scale) {
    return glm::scale(glm::translate(glm::mat4(1), position), glm::vec3(scale));
}

/// The pixels whose coverage is not that of squares on z = 0, each given by its centre and half its side.
int wrongCoverage(const LinearImage& image, const View& view, const std::vector<glm::dvec3>& squares) {
    return static_cast<int>(std::ranges::count_if(pixelsOf(view.size), [&](glm::ivec2 pixel) {
        const glm::dvec3 point = rayThrough(view, pixel).onPlane();
        const bool inside = std::ranges::any_of(squares, [&](glm::dvec3 square) {
            return std::max(std::abs(point.x - square.x), std::abs(point.y - square.y)) < square.z;
        });
        return inside != (image.at(pixel).a > 0);
    }));
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Scratch m_project;
    const View m_view = planeView();

    Scene packed(std::string_view material, const VariantRequest& request = {}) {
        Scene scene = m_rig.scene(nmat(""));
        scene.materials = {orThrow(orThrow(Pack::open(m_project / "game.npack")).shading(material, request))};
        return scene;
    }

    /// Draws the shadow pass of `caster` into a new depth texture.
    GLuint castShadow(const Scene& caster, const glm::mat4& worldToClip, const glm::mat4& objectToWorld) {
        constexpr int side = 1024;
        GLuint texture = 0;
        GLuint framebuffer = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0);
        glDrawBuffer(GL_NONE);
        glViewport(0, 0, side, side);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        orThrow(m_rig.device().share({{toUniformBlock(FrameBlock{toMatrix4(worldToClip)}),
                                       toUniformBlock(ObjectBlock{toMatrix4(objectToWorld)})}}));
        orThrow(m_rig.device().draw(caster.materials.front(), *caster.mesh, caster.mesh->parts.front()));
        glDeleteFramebuffers(1, &framebuffer);
        return texture;
    }

    /// Every vertex has these joints and weights.
    Scene skinned(glm::vec4 joints, glm::vec4 weights) {
        Scene scene = packed("plain", {.keywords = {"skinning"}});
        const std::size_t vertices = scene.mesh->streams.front().floats.size / sizeof(glm::vec3);
        setStream(scene, Attribute::Joints, makeBlob(std::vector(vertices, joints)));
        setStream(scene, Attribute::Weights, makeBlob(std::vector(vertices, weights)));
        return scene;
    }

private Q_SLOTS:
    void initTestCase() {
        m_project.write("nacre.json", R"({"pipeline": {"keywords": ["shadows", "fog", "skinning", "instancing"]}})");
        m_project.write("plain.nmat",
                        nmat(R"("emissive": {"color": [1, 2, 3], "enabled": false, "switch": "dynamic"})"));
        m_project.write("right.nmat", nmat(R"("alpha": {"opacity": {"node": "uv"}})", R"("uv": {"type": "uv"})"));
        QCOMPARE(describeAll(exportPack(loadProject(m_project.folder()), m_project / "game.npack", {{}, {}}).problems),
                 "");
    }

    void fogFollowsBeerAndLambert() {
        const FrameBlock lighting{.fogColor = {0.1F, 0.9F, 2}, .fogDensity = 0.2F};
        const LinearImage clear = m_rig.linear(composeFrame(packed("plain"), m_view, lighting));
        const LinearImage foggy = m_rig.linear(composeFrame(packed("plain", {.keywords = {"fog"}}), m_view, lighting));
        for (const glm::ivec2 pixel : pixelsOf(m_view.size, 8)) {
            const Ray ray = rayThrough(m_view, pixel);
            const double transmittance = std::exp(-0.2 * glm::distance(ray.origin, ray.onPlane()));
            VERIFY_COLOR(foggy.at(pixel), glm::mix(glm::dvec3(0.1, 0.9, 2), glm::dvec3(clear.at(pixel)), transmittance),
                         1e-4);
        }
    }

    void aCutOutCastsItsShape() {
        const glm::mat4 worldToClip = glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, -2.0F, 2.0F);
        const GLuint map = castShadow(packed("right", {.pass = "shadow"}), worldToClip, placement({0, 0.25, 1}, 0.5));
        m_rig.device().shareTexture(shadowMapName, GL_TEXTURE_2D, map);
        const FrameBlock lighting{.worldToShadowMap = toMatrix4(placement(glm::vec3(0.5), 0.5) * worldToClip),
                                  .toLight = {0, 0, 1},
                                  .lightColor = {1, 1, 1},
                                  .environmentScale = 0};
        const LinearImage open = m_rig.linear(composeFrame(packed("plain"), m_view, lighting));
        const LinearImage shadowed =
            m_rig.linear(composeFrame(packed("plain", {.keywords = {"shadows"}}), m_view, lighting));
        glDeleteTextures(1, &map);
        for (const glm::ivec2 pixel : pixelsOf(m_view.size, 4)) {
            const glm::dvec3 point = rayThrough(m_view, pixel).onPlane();
            const bool hidden = point.x > 0 && point.x < 0.5 && std::abs(point.y - 0.25) < 0.5;
            VERIFY_NEAR(shadowed.at(pixel).g / open.at(pixel).g, hidden ? 0 : 1, 1e-4);
        }
    }

    void aDepthPassHidesWhatIsBehindItAndDrawsNothing() {
        Frame frame = composeFrame(packed("right", {.pass = "depth"}), m_view);
        View backdrop = m_view;
        backdrop.backdrop = Backdrop::Environment;
        frame.draws.push_back(composeFrame(packed("plain"), backdrop).draws.back());
        const LinearImage image = m_rig.linear(frame);
        QCOMPARE(image.at({16, 30}).a, 1);
        QCOMPARE(image.at({48, 30}).a, 0);
    }

    void skinningBlendsItsJoints() {
        const Scene scene = skinned({3, 127, 0, 9}, {0.25, 0.5, 0, 0.25});
        SkinBlock skin;
        skin.joints[3] = toMatrix4(placement({1, 0, 0}, 0.5));
        skin.joints[127] = toMatrix4(placement({0, -1, 0}, 0.25));
        skin.joints[9] = toMatrix4(placement({0, 0, 0}, 0.5));
        Frame frame = composeFrame(scene, m_view);
        VERIFY_CONTAINS(errorFrom([&] { m_rig.linear(frame); }), R"("Skin", which was not supplied)");
        frame.shared.blocks.push_back(toUniformBlock(skin));
        QCOMPARE(wrongCoverage(m_rig.linear(frame), m_view, {{0.25, -0.5, 0.375}}), 0);
    }

    void aSkinMayEndAfterItsLastJoint() {
        const Scene scene = skinned({1, 127, 127, 127}, {1, 0, 0, 0});
        SkinBlock skin;
        skin.joints[1] = toMatrix4(placement({0.5, 0, 0}, 0.25));
        Frame frame = composeFrame(scene, m_view);
        std::vector<std::uint8_t>& bytes = frame.shared.blocks.emplace_back(toUniformBlock(skin)).bytes;
        bytes.resize(2 * sizeof(Matrix4));
        QCOMPARE(wrongCoverage(m_rig.linear(frame), m_view, {{0.5, 0, 0.25}}), 0);
        GLint64 bound = 0;
        for (GLuint point = 0; point < 4; ++point) {
            GLint buffer = 0;
            glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, point, &buffer);
            GLint64 size = 0;
            if (buffer != 0) {
                glBindBuffer(GL_UNIFORM_BUFFER, static_cast<GLuint>(buffer));
                glGetBufferParameteri64v(GL_UNIFORM_BUFFER, GL_BUFFER_SIZE, &size);
            }
            bound = std::max(bound, size);
        }
        QCOMPARE(bound, GLint64{sizeof(SkinBlock)});
        bytes.resize(2); // A count of joints, mistaken for a size.
        VERIFY_CONTAINS(errorFrom([&] { m_rig.linear(frame); }), R"("Skin" has 2 bytes, and needs 64)");
    }

    void eachInstanceHasItsPlace() {
        Scene scene = packed("plain", {.keywords = {"instancing"}});
        setStream(scene, Attribute::Instance,
                  makeBlob(std::vector{placement({-0.5, 0.5, 0}, 0.25), placement({0.5, 0, 0}, 0.125)}));
        QCOMPARE(wrongCoverage(m_rig.linear(scene, m_view), m_view, {{-0.5, 0.5, 0.25}, {0.5, 0, 0.125}}), 0);
    }

    void aDynamicSwitchFlipsWithinOneProgram() {
        const Scene off = packed("plain");
        Scene on = packed("plain", {.enable = {"emissive"}});
        QCOMPARE(on.materials[0].program.fragment.hash, off.materials[0].program.fragment.hash);
        const auto glow = [&] {
            return m_rig.linear(on, m_view).center() - m_rig.linear(off, m_view).center();
        };
        VERIFY_COLOR(glow(), glm::dvec3(1, 2, 3), 1e-5);
        QVERIFY(on.materials[0].set("features.emissive.intensity", {2}));
        QVERIFY(!on.materials[0].set("features.emissive.color", {2}));
        VERIFY_COLOR(glow(), glm::dvec3(2, 4, 6), 1e-5);
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
