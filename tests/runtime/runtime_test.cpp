// What a game links: material instances, the look-up, the binding in OpenGL and OpenGL ES, and the C interface.
#include "core/pack/export.h"
#include "core/runtime/pack_format.h"
#include "core/stage/headless_context.h"
#include "tests/cli/programs.h"
#include "tests/runtime/allocations.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QScopeGuard>
#include <epoxy/gl.h>
#include <fmt/format.h>
#include <nacre/frame.h>
#include <nacre/gl.h>
#include <pack_index_generated.h>

#include <cstring>
#include <thread>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* glow = "features.emissive.color";
constexpr const char* lampText =
    R"("surface": {"metallic": 0}, "emissive": {"color": [0.25, 0.5, 0.75], "enabled": false, "switch": "runtime"})";

Pack exported(const Scratch& scratch, const std::string& project, const std::string& file,
              const ExportOptions& options = {{}, {}}) {
    const QString problems = describeAll(exportPack(loadProject(scratch / project), scratch / file, options).problems);
    if (!problems.isEmpty()) {
        throw Error({}, problems.toStdString());
    }
    return orThrow(Pack::open(scratch / file));
}

void writeGame(const Scratch& scratch) {
    scratch.write("game/nacre.json", R"({"targets": ["gl33", "gles30", "vulkan"], "textures": "etc2",
        "pipeline": {"passes": ["forward", "shadow"], "keywords": ["shadows", "fog"]}})");
    scratch.write("game/bars.png", paint(32, 16, [](int x, int y) { return qRgb(x / 4 % 2 * 200, 16 * y, 8 * x); }));
    scratch.write("game/bumps.png",
                  paint(32, 32, [](int x, int y) { return qRgb(96 + x % 8 * 8, 96 + y % 8 * 8, 240); }));
    scratch.write("game/lamp.nmat", nmat(lampText));
    scratch.write("game/glass.nmat", nmat(R"("surface": {"baseColor": {"texture": "bars.png"}, "metallic": 0},
        "alpha": {"mode": "blend", "opacity": 0.6}, "drawing": {"queue": 7})"));
    scratch.write("game/wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "bars.png"}, "roughness": 0.4},
        "normal": {"map": {"texture": "bumps.png"}}, "clearcoat": {})"));
}

/// Two runtime switches, a dynamic one, and values that the shadow pass reads too.
std::string tunable(std::string_view color, double cutoff, bool isFlipped) {
    return nmat(fmt::format(R"("surface": {{"baseColor": {0}}}, "alpha": {{"opacity": 0.8, "cutoff": {1}}},
        "emissive": {{"color": {0}, "switch": "runtime", "enabled": {2}}},
        "occlusion": {{"switch": "runtime", "enabled": {3}}}, "sheen": {{"switch": "dynamic", "enabled": {2}}})",
                            color, cutoff, isFlipped, !isFlipped));
}

template <typename Value>
QString refusal(const Result<Value>& result) {
    return result ? "" : QString::fromStdString(result.failure().message);
}

/// With bits of one byte of the index flipped, and its checksum mended.
Bytes withIndexByte(Bytes pack, std::size_t place, std::uint8_t flipped) {
    PackHeader header;
    std::memcpy(&header, pack.data(), sizeof header);
    pack[header.indexOffset + place] ^= flipped;
    header.indexHash = hashBytes(ByteView(pack).subspan(header.indexOffset, header.indexSize));
    std::memcpy(pack.data(), &header, sizeof header);
    return pack;
}

GLuint bound(GLenum what) {
    GLint name = 0;
    glGetIntegerv(what, &name);
    return name;
}

/// For the programs that are started while the result lives.
auto withVariable(const char* name, const char* value) {
    qputenv(name, value);
    return qScopeGuard([name] { qunsetenv(name); });
}

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Pack game() const { return orThrow(Pack::open(m_scratch / "all.npack")); }
    Pack tuned() const { return orThrow(Pack::open(m_scratch / "tuned.npack")); }

private Q_SLOTS:
    void initTestCase() {
        writeGame(m_scratch);
        exported(m_scratch, "game", "all.npack", {{"plane", "sphere"}, {"studio", "sky"}});
        m_scratch.write("tuned/nacre.json", R"({"targets": ["vulkan"], "pipeline": {"passes": ["forward", "shadow"],
            "keywords": ["fog"], "quality": [{"name": "low", "drop": ["sheen"]}]}})");
        m_scratch.write("tuned/before.nmat", tunable("[1, 1, 1]", 0.5, false));
        m_scratch.write("tuned/after.nmat", tunable("[0.125, 0.25, 0.5]", 0.75, true));
        exported(m_scratch, "tuned", "tuned.npack");
    }

    void whatTheGameSetsEqualsWhatAnArtistWouldHaveSet() {
        const Pack pack = tuned();
        const MaterialInstance original = orThrow(pack.material("before"));
        const MaterialInstance expected = orThrow(pack.material("after"));
        MaterialInstance changed = original;
        orThrow(changed.set(glow, {9, 9, 9}));
        orThrow(changed.set(orThrow(expected.parameter(glow)), {0.125F, 0.25F, 0.5F}));
        orThrow(changed.set("features.surface.baseColor", {0.125F, 0.25F, 0.5F}));
        orThrow(changed.set("features.alpha.cutoff", 0.75F));
        orThrow(changed.enable("emissive"));
        orThrow(changed.enable("occlusion", false));
        orThrow(changed.enable("sheen"));
        QCOMPARE(orThrow(changed.get(orThrow(changed.parameter(glow)))).floats[1], 0.25F);
        QCOMPARE(orThrow(original.get(orThrow(changed.parameter(glow)))).floats[1], 1.0F);

        MaterialInstance restored = changed;
        restored.reset();
        for (const char* pass : {"forward", "shadow"}) {
            for (const char* quality : {"full", "low"}) {
                const PipelineKey key = orThrow(pack.pipeline({Target::Vulkan, pass, {"fog"}, quality}));
                const auto drawn = [&](const MaterialInstance& instance) {
                    const Shading shading = orThrow(instance.shading(key));
                    return std::pair(shading.program.fragment.hash, shading.bindings.blocks.at(0).bytes);
                };
                QVERIFY2(drawn(changed) == drawn(expected), pass);
                QVERIFY2(drawn(changed) != drawn(original), pass);
                QVERIFY2(drawn(restored) == drawn(original), pass);
            }
        }
    }

    void whatIsMissingIsNamed() {
        MaterialInstance lamp = orThrow(game().material("lamp"));
        const QString typo = refusal(lamp.set("features.emissive.colour", {1, 1, 1}));
        VERIFY_CONTAINS(typo,
                        R"("lamp" has no parameter "features.emissive.colour"; it has "features.emissive.color")");
        VERIFY_CONTAINS(refusal(lamp.set(glow, 1)), R"(takes 3 numbers for "features.emissive.color", not 1)");
        const ParameterHandle cutoff = orThrow(orThrow(tuned().material("after")).parameter("features.alpha.cutoff"));
        VERIFY_CONTAINS(refusal(lamp.set(cutoff, 1)), R"("lamp" has no parameter with this handle)");
        VERIFY_CONTAINS(refusal(lamp.enable("emisive")), R"("emissive")");
        VERIFY_CONTAINS(refusal(Pack::open("nope.npack")), "nope.npack: cannot be read");
        VERIFY_CONTAINS(refusal(lamp.enable("glitter")), R"("lamp" was shipped without the feature "glitter")");
        VERIFY_CONTAINS(refusal(game().programs(Target::Metal)), "without the target metal");
        VERIFY_CONTAINS(refusal(lamp.variant({})), "ask this pack for one");
        VERIFY_CONTAINS(refusal(lamp.variant(orThrow(tuned().pipeline({Target::Vulkan})))), "ask this pack for one");
        const MaterialInstance wall = orThrow(game().material("wall"));
        VERIFY_CONTAINS(refusal(lamp.textures(orThrow(wall.variant(orThrow(game().pipeline()))))), "another material");

        VERIFY_CONTAINS(refusal(Pack::copyOf(nullptr, 0)), "not a Nacre pack");

        Bytes shifted = readFile(m_scratch / "tuned.npack");
        shifted.insert(shifted.begin(), 0);
        const Blob blob = makeBlob(shifted);
        VERIFY_CONTAINS(refusal(Pack::fromMemory({blob.data, blob.data.get() + 1}, blob.size - 1)), "not aligned");
        QVERIFY(orThrow(Pack::copyOf(blob.data.get() + 1, blob.size - 1)).verify());
    }

    void aLookUpAllocatesNothing() {
        const Pack pack = game();
        MaterialInstance lamp = orThrow(pack.material("lamp"));
        const MaterialInstance wall = orThrow(pack.material("wall"));
        const PipelineKey key = orThrow(pack.pipeline({.keywords = {"fog"}}));
        std::array<float, 256> block{};
        std::size_t before = allocationCount();
        const Result<MaterialVariant> first = wall.variant(key);
        const bool hasTextures = first && wall.textures(*first) && lamp.variant(key);
        QCOMPARE(allocationCount(), before);
        QVERIFY(hasTextures && first->uniformBytes <= sizeof block);

        // These allocate once, which shows that the count works.
        const auto frame = [&](bool isLit) {
            const bool isSet = lamp.set(glow, {1, 2, 3}) && lamp.enable("emissive", isLit) && wall.program(*first);
            const Result<MaterialVariant> variant = lamp.variant(key);
            lamp.writeUniforms(*variant, block.data());
            return isSet ? variant->program.number : noProgram;
        };
        const std::uint32_t lit = frame(true);
        QVERIFY(allocationCount() > before);
        before = allocationCount();
        const std::uint32_t dark = frame(false);
        QCOMPARE(allocationCount(), before);
        QVERIFY(lit != dark && std::max(lit, dark) != noProgram);
    }

    void theListsForWarmUpHoldEveryProgram() {
        const Pack pack = tuned();
        const MaterialInstance material = orThrow(pack.material("before"));
        std::set<std::uint32_t> reached;
        for (const char* pass : {"forward", "shadow"}) {
            for (const char* quality : {"full", "low"}) {
                for (const std::vector<std::string>& keywords : {std::vector<std::string>(), {"fog"}}) {
                    const PipelineKey key = orThrow(pack.pipeline({Target::Vulkan, pass, keywords, quality}));
                    const std::vector<MaterialVariant> variants = orThrow(material.variants(key));
                    QCOMPARE(variants.size(), 4U);
                    for (const MaterialVariant& variant : variants) {
                        reached.insert(variant.program.number);
                    }
                }
            }
        }
        for (const ProgramHandle handle : orThrow(pack.programs(Target::Vulkan))) {
            QVERIFY(reached.erase(handle.number) == 1 && orThrow(pack.program(handle))->fragment.size > 0);
        }
        QVERIFY(reached.empty());
    }

    void anInstanceMovesToTheNextPack() {
        m_scratch.write("edited/nacre.json", readText(m_scratch / "tuned/nacre.json"));
        m_scratch.write("edited/before.nmat", tunable("[1, 1, 1]", 0.75, false));
        m_scratch.write("edited/after.nmat", nmat(R"("emissive": {})"));
        const Pack edited = exported(m_scratch, "edited", "edited.npack");
        const PipelineKey key = orThrow(tuned().pipeline({Target::Vulkan}));

        MaterialInstance old = orThrow(tuned().material("before"));
        for (const char* color : {glow, "features.surface.baseColor"}) {
            orThrow(old.set(color, {0.125F, 0.25F, 0.5F}));
        }
        for (const std::string_view feature : {"emissive", "sheen", "occlusion"}) {
            orThrow(old.enable(feature, feature != "occlusion"));
        }
        // The cutoff comes from the artist, and the rest from the game.
        const Shading moved = orThrow(orThrow(old.movedTo(edited)).shading(key));
        MaterialInstance after = orThrow(tuned().material("after"));
        QCOMPARE(moved.program.fragment.hash, orThrow(after.shading(key)).program.fragment.hash);
        QCOMPARE(moved.bindings.blocks.at(0).bytes, orThrow(after.shading(key)).bindings.blocks.at(0).bytes);

        orThrow(after.enable("emissive", false));
        VERIFY_CONTAINS(refusal(after.movedTo(edited)), R"("after" was shipped only with the feature "emissive")");
        VERIFY_CONTAINS(refusal(after.movedTo(game())), R"(no material "after")");
    }

    void aFlipOutlivesAPackInWhichItsSwitchIsStatic() {
        m_scratch.write("fixed/nacre.json", readText(m_scratch / "tuned/nacre.json"));
        m_scratch.write("fixed/before.nmat", nmat(R"("emissive": {})"));
        const Pack fixed = exported(m_scratch, "fixed", "fixed.npack");
        const PipelineKey key = orThrow(tuned().pipeline({Target::Vulkan}));
        const auto programOf = [&](const MaterialInstance& instance) {
            return orThrow(instance.shading(key)).program.fragment.hash;
        };
        MaterialInstance lit = orThrow(tuned().material("before"));
        const auto unlit = programOf(lit);
        orThrow(lit.enable("emissive", true));
        QVERIFY(programOf(lit) != unlit);
        QCOMPARE(programOf(orThrow(orThrow(lit.movedTo(fixed)).movedTo(tuned()))), programOf(lit));
    }

    void threadsThatRaceShareWhatIsLoaded() {
        for (int round = 0; round < 50; ++round) {
            const Pack pack = tuned();
            std::array<std::pair<const void*, const void*>, 4> loaded{};
            {
                std::vector<std::jthread> threads;
                threads.reserve(loaded.size());
                for (auto& own : loaded) {
                    threads.emplace_back(
                        [&] { own = {&pack.material("after")->parameters(), *pack.program({0, Target::Vulkan})}; });
                }
            }
            QCOMPARE(std::ranges::count(loaded, loaded.front()), 4);
        }
    }

    /// The reader checks an index piece by piece. FlatBuffers' own check of the whole is the reference.
    void noFlawInTheIndexEscapesItsLateChecks() {
        const Bytes whole = readFile(m_scratch / "tuned.npack");
        PackHeader header;
        std::memcpy(&header, whole.data(), sizeof header);
        int foundLate = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            std::mt19937 random(trial);
            const int place = trial < 200 ? trial : pick(random, header.indexSize);
            const Blob altered =
                makeBlob(withIndexByte(whole, place, static_cast<std::uint8_t>(1 + pick(random, 255))));
            flatbuffers::Verifier reference(altered.data.get() + header.indexOffset, header.indexSize);
            const Result<Pack> pack = Pack::fromMemory(altered.data, altered.size);
            if (pack && !index::VerifyIndexBuffer(reference)) {
                QVERIFY2(!pack->verify(), qPrintable(QString::number(trial)));
                QVERIFY(!pack->contents().materials.empty());
                ++foundLate;
            }
        }
        QVERIFY(foundLate > 100);
    }

    void aDeviceWarmsAndTrims() {
        const HeadlessContext context;
        gl::Device device;
        const Pack pack = game();
        const PipelineKey key = orThrow(pack.pipeline());
        const Bindings frame = frameBindings({}, orThrow(pack.environment()), orThrow(pack.dfgTable()));
        orThrow(device.share(frame));
        orThrow(device.share({{toUniformBlock(ObjectBlock())}, {}}));
        MaterialInstance lamp = orThrow(pack.material("lamp"));
        const MaterialInstance glass = orThrow(pack.material("glass"));
        VERIFY_CONTAINS(refusal(device.warm(lamp, orThrow(pack.pipeline({Target::Vulkan})))),
                        "for the target vulkan, and this context runs gl33");

        // Drivers hand out the lowest free name, so a program with a higher one than this was linked after it.
        orThrow(device.warm(lamp, key));
        const GLuint afterWarming = glCreateProgram();
        orThrow(lamp.enable("emissive"));
        orThrow(device.bind(lamp, key));
        const GLuint lampProgram = bound(GL_CURRENT_PROGRAM);
        QVERIFY(lampProgram > 0 && lampProgram < afterWarming);

        // How the game unpacks its own texels neither counts nor changes.
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 1 << 20);
        orThrow(device.bind(glass, key));
        QCOMPARE(bound(GL_UNPACK_ROW_LENGTH), 1U << 20);
        const GLuint glassProgram = bound(GL_CURRENT_PROGRAM);
        const GLuint glassTexture = bound(GL_TEXTURE_BINDING_2D);
        device.trim();
        const std::size_t before = allocationCount();
        const bool isBound = static_cast<bool>(device.bind(lamp, key));
        QVERIFY(isBound && allocationCount() == before);
        device.trim();
        QVERIFY(glIsProgram(lampProgram) && !glIsProgram(glassProgram) && !glIsTexture(glassTexture));
        // What is shared outlives any number of trims, and what was trimmed comes back.
        device.trim();
        orThrow(device.bind(glass, key));
        QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
    }

    void anEsContextDrawsAsOpenGlDoes_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("lit, with shadows and fog")
            << "--material wall --mesh sphere --light 1,1,1 --shadows --fog 0.05 --tonemap agx";
        QTest::newRow("blended, under a sky") << "--material glass --mesh sphere --env sky --tonemap aces";
        QTest::newRow("switched") << "--material lamp --enable emissive --background transparent --tonemap none";
    }

    void anEsContextDrawsAsOpenGlDoes() {
        QFETCH(QString, flags);
        const auto version = withVariable("MESA_GLES_VERSION_OVERRIDE", "3.0");
        const QString line = "nacre-player all.npack --size 96x96 " + flags;
        const double decibels = psnr(draw(m_scratch, line), draw(m_scratch, line + " --api gles30"));
        qInfo("%.1f dB", decibels);
        QVERIFY(decibels > sameFrameDecibels);
    }

    void aFormatThatTheDriverLacksIsNamed() {
        m_scratch.write("desktop/nacre.json",
                        R"({"targets": ["gles30"], "textures": "desktop",
            "pipeline": {"passes": ["forward"], "keywords": []}})");
        m_scratch.write("desktop/wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "bars.png"}})"));
        fs::copy_file(m_scratch / "game/bars.png", m_scratch / "desktop/bars.png");
        const Pack pack = exported(m_scratch, "desktop", "desktop.npack", {{"plane"}, {"studio"}});
        const TextureBinding texture = orThrow(pack.shading("wall", {Target::Gles30})).bindings.textures.at(0);
        const QString line = "nacre-player desktop.npack --material wall --size 8x8 --api gles30 -o out.png";
        VERIFY_CONTAINS(succeed(m_scratch, line + " --measure 2").output, "ms median");
        QCOMPARE(run(m_scratch, line + " --measure 0").status, 2);

        const auto lacking = withVariable("MESA_EXTENSION_OVERRIDE",
                                          "-GL_EXT_texture_compression_bptc -GL_EXT_texture_compression_s3tc");
        const Outcome outcome = run(m_scratch, line);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, QString::fromStdString(texture.name));
        VERIFY_CONTAINS(outcome.messages, QString("texture format ") + orThrow(readKtx2(texture.ktx2)).format->name);
    }

    void aGameInCUsesItAll() {
        fs::copy_file(m_scratch / "all.npack", m_scratch / "game.npack");
        m_scratch.write("next/nacre.json",
                        R"({"targets": ["vulkan"], "pipeline": {"passes": ["forward"], "keywords": []}})");
        m_scratch.write("next/lamp.nmat", nmat(lampText + std::string(R"(, "sheen": {"switch": "dynamic"})")));
        exported(m_scratch, "next", "next.npack");
        QProcess process;
        process.setWorkingDirectory(toQString(m_scratch.folder()));
        process.start(C_GAME, {});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.readAllStandardOutput(), "played\n");
        QCOMPARE(process.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "runtime_test.moc"
