// A pack's SPIR-V drawn through Vulkan, against its GLSL drawn through OpenGL.
#include "core/base/color.h"
#include "core/pack/export.h"
#include "tests/pack/vulkan_renderer.h"
#include "tests/support/render_rig.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double leastDecibels = 40;
constexpr int side = 128;

/// Each is a row of the test: its name, its features and its nodes.
const std::vector<std::array<std::string, 3>>& subjects() {
    static const std::vector<std::array<std::string, 3>> all{
        {"textured", R"("surface": {"baseColor": {"texture": "color.png"}, "metallic": 0.3,
                                    "roughness": {"texture": "height.png", "wrap": "mirror"}},
                        "normal": {"map": {"texture": "normal.png"}}, "uv": {"tiling": [2, 2]})"},
        {"cut-out", R"("surface": {"baseColor": "#40a030", "doubleSided": true},
                       "alpha": {"mode": "mask", "opacity": {"texture": "height.png"}, "cutoff": 0.4})"},
        {"blended", R"("surface": {"baseColor": {"texture": "color.png"}, "doubleSided": true},
                       "alpha": {"mode": "blend", "opacity": 0.6, "prepass": true})"},
        {"additive", R"("surface": {"baseColor": "#ff8020"}, "alpha": {"mode": "additive"})"},
        {"multiplied", R"("surface": {"baseColor": "#802020"}, "alpha": {"mode": "multiply"})"},
        {"relief", R"("surface": {"baseColor": {"texture": "color.png"}},
                      "parallax": {"mode": "relief", "height": {"texture": "height.png"}, "depth": 0.05})"},
        {"glitter", R"("surface": {"baseColor": "#401030"}, "glitter": {"count": [24, 12]})"},
        {"displaced", R"("displacement": {"height": {"texture": "height.png"}}, "rim": {}, "probes": {},
                         "xray": {}, "drawing": {"depthBias": 0.0001})"},
        {"wired", R"("normal": {"map": {"node": "bumps"}}, "surface": {"roughness": 0.3})",
         R"("bumps": {"type": "heightToNormal", "height": {"node": "noise"}}, "noise": {"type": "noise"})"},
    };
    return all;
}

void writeProject(const Scratch& scratch) {
    const auto wave = [](int place) {
        return static_cast<int>(127.5 + 127 * std::sin(place * glm::pi<double>() / 8));
    };
    scratch.write("color.png", paint(64, 64, [&](int x, int y) { return qRgb(4 * x, wave(y), x < y ? 200 : 30); }));
    scratch.write("normal.png",
                  paint(64, 64, [&](int x, int y) { return qRgb(64 + wave(x) / 2, 64 + wave(y) / 2, 230); }));
    scratch.write("height.png", paint(64, 64, [&](int x, int y) {
                      const int height = (wave(x) + wave(y)) / 2;
                      return qRgb(height, height, height);
                  }));
    for (const auto& [name, features, nodes] : subjects()) {
        scratch.write(name + ".nmat", nmat(features, nodes));
    }
    scratch.write("nacre.json", R"({"textures": "desktop",
                                    "pipeline": {"keywords": ["shadows", "fog", "skinning", "instancing"]}})");
}

View litView() {
    View view = viewFrom({1.2F, 1.5F, 3.2F}, 36, side);
    view.backdrop = Backdrop::Environment;
    view.keyLight.emplace();
    view.shadows = true;
    view.fog = Fog{.density = 0.02F};
    return view;
}

QImage toImage(const std::vector<glm::vec4>& values) {
    return paint(side, side, [&](int x, int y) {
        const auto level = [&](int channel) {
            return qRound(255 * linearToSrgb(std::clamp(values.at(y * side + x)[channel], 0.0F, 1.0F)));
        };
        return qRgb(level(0), level(1), level(2));
    });
}

/// Two small copies of the mesh, whose second joint shears it.
void addSkinAndInstances(Frame& frame) {
    Mesh mesh = *frame.draws.front().mesh;
    const std::size_t vertices = mesh.streams.front().floats.size / sizeof(glm::vec3);
    const auto at = [](float x) {
        return glm::scale(glm::translate(glm::mat4(1), {x, 0, 0}), glm::vec3(0.5F));
    };
    mesh.streams.insert(mesh.streams.end(),
                        {{Attribute::Joints, makeBlob(std::vector(vertices, glm::vec4(0, 1, 0, 0)))},
                         {Attribute::Weights, makeBlob(std::vector(vertices, glm::vec4(0.5, 0.5, 0, 0)))},
                         {Attribute::Instance, makeBlob(std::vector{at(-0.5F), at(0.5F)})}});
    frame.draws.front().mesh = std::make_shared<const Mesh>(std::move(mesh));
    SkinBlock skin{{identityMatrix, identityMatrix}};
    skin.joints[1][4] = 0.8F;
    frame.shared.blocks.push_back(toUniformBlock(skin));
}

} // namespace

class VulkanTest : public QObject {
    Q_OBJECT

private:
    Path packFile() const { return m_rig.scratch() / "game.npack"; }

    Frame frameOf(const std::string& material, const VariantRequest& request, const View& view) const {
        return composeFrame(loadScene(packFile(), {{material}, request}), view);
    }

    /// Of each program that such a frame may draw with.
    Reflections reflectionsOf(const std::string& material, VariantRequest request) const {
        const Pack pack = orThrow(Pack::open(packFile()));
        const PackReflection source = orThrow(PackReflection::open(packFile()));
        Reflections reflections;
        for (const auto& [name, program] : loadScene(packFile(), {{material}, request}).viewerPrograms) {
            reflections[keyOf(program)] = orThrow(source.viewerProgram(name, request.target));
        }
        for (const std::string& pass : pack.contents().passes) {
            request.pass = pass;
            if (const Result<Shading> shading = pack.shading(material, request)) {
                reflections[keyOf(shading->program)] = orThrow(source.program(material, request));
            }
        }
        return reflections;
    }

    void compareScenes(const std::string& material, const std::vector<std::string>& keywords, const View& view,
                       const std::function<void(Frame&)>& adjust) {
        const VariantRequest request{.target = Target::Vulkan, .keywords = keywords};
        Frame inVulkan = frameOf(material, request, view);
        Frame inOpenGl = frameOf(material, {.keywords = keywords}, view);
        adjust(inVulkan);
        adjust(inOpenGl);
        VulkanDevice device;
        const QImage drawn = toImage(drawValues(device, reflectionsOf(material, request), inVulkan));
        QVERIFY2(device.complaints().empty(), device.complaints().c_str());
        const QImage expected = toImage(m_rig.linear(inOpenGl).bottomUp).mirrored();
        compare(drawn, expected);

        std::erase_if(inOpenGl.draws, [](const Draw& draw) { return draw.mesh->name == "ball"; });
        QVERIFY2(psnr(drawn, toImage(m_rig.linear(inOpenGl).bottomUp).mirrored()) < 25, "the mesh shows");
    }

    static void compare(const QImage& drawn, const QImage& expected) {
        const double decibels = psnr(drawn, expected);
        qInfo("%.1f dB", decibels);
        QVERIFY(decibels >= leastDecibels);
    }

    RenderRig m_rig;

private Q_SLOTS:
    void initTestCase() {
        writeProject(m_rig.scratch());
        QCOMPARE(describeAll(exportPack(loadProject(m_rig.scratch().folder()), packFile(), {{"ball"}}).problems), "");
        const Shading textured = orThrow(orThrow(Pack::open(packFile())).shading("textured"));
        QCOMPARE(textured.bindings.textures.size(), 3U);
        for (const TextureBinding& texture : textured.bindings.textures) {
            QVERIFY(orThrow(readKtx2(texture.ktx2)).format->isCompressed());
        }
    }

    void aMaterialDrawsAsInOpenGl_data() {
        QTest::addColumn<std::string>("material");
        for (const auto& [name, features, nodes] : subjects()) {
            QTest::newRow(name.c_str()) << name;
        }
    }

    void aMaterialDrawsAsInOpenGl() {
        QFETCH(std::string, material);
        compareScenes(material, keywordsFor(litView()), litView(), [](Frame&) {});
    }

    void skinnedInstancesDrawAsInOpenGl() {
        compareScenes("textured", {"skinning", "instancing"}, viewFrom({0, 0.5F, 3}, 40, side), addSkinAndInstances);
    }

    void theToneMappedPictureIsOpenGls() {
        View view = litView();
        view.toneMap = ToneMap::Agx;
        const VariantRequest request{.target = Target::Vulkan, .keywords = keywordsFor(view)};
        VulkanDevice device;
        const Bytes rgba = drawPicture(device, reflectionsOf("textured", request), frameOf("textured", request, view));
        QVERIFY2(device.complaints().empty(), device.complaints().c_str());
        compare(QImage(rgba.data(), side, side, QImage::Format_RGBA8888).mirrored(),
                m_rig.picture(loadScene(packFile(), {{"textured"}, {.keywords = request.keywords}}), view));
    }

    /// So the silence of the validation layer says that the reflection is right.
    void aWrongReflectionEarnsAComplaint() {
        const VariantRequest request{Target::Vulkan};
        const Frame frame = frameOf("textured", request, viewFrom({0, 0, 3}, 40, side));
        Reflections reflections = reflectionsOf("textured", request);
        reflections.at(keyOf(frame.draws.front().shading.program)).fragment.slots.pop_back();
        VulkanDevice device;
        VERIFY_CONTAINS(errorFrom([&] { drawValues(device, reflections, frame); }), "Validation Error");
    }
};

QTEST_GUILESS_MAIN(VulkanTest)
#include "vulkan_test.moc"
