// The loose files, read as docs/pack-format.md describes them, against what the runtime reads from the pack.
#include "core/pack/export.h"
#include "core/schema/json.h"
#include "core/schema/state_names.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QRegularExpression>
#include <nacre/models.h>
#include <nacre/reflection.h>

#include <cstring>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

using Files = std::map<Path, std::string>;

Files filesIn(const Path& folder) {
    Files files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files.emplace(entry.path().lexically_relative(folder), readText(entry.path()));
        }
    }
    return files;
}

void writeWall(const Scratch& scratch, QRgb color) {
    scratch.write("art/nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"]}})");
    scratch.write("art/wall.png", solid(color));
    scratch.write("art/wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "wall.png"}})"));
}

/// It fills every table of the index.
void writeRichProject(const Scratch& scratch) {
    writeWall(scratch, qRgb(200, 100, 50));
    scratch.write("art/nacre.json", R"({"targets": ["gl33", "gles30", "vulkan", "hlsl", "metal"], "textures": "desktop",
        "pipeline": {"passes": ["forward", "depth"], "keywords": ["fog", "instancing"],
                     "quality": [{"name": "low", "drop": ["emissive"]}]},
        "probes": {"top": 1.7, "topTint": [0.1, 0.2, 0.3], "lamps": [{"angle": 40, "height": 0.3}]}})");
    scratch.write("art/deep/砖.nmat", nmat(R"(
        "surface": {"roughness": {"texture": "../wall.png", "wrap": ["clamp", "mirror"], "filter": "nearest"}},
        "emissive": {"color": [0.1, 0.2, 0.3], "switch": "runtime"}, "xray": {"switch": "runtime", "enabled": false},
        "occlusion": {"switch": "dynamic"}, "alpha": {"mode": "blend", "opacity": 0.3}, "drawing": {"queue": 3},
        "stencil": {"reference": 5, "test": "equal", "pass": "invert"})"));
    scratch.write("art/tile.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl top\nf 1 2 3\n");
    scratch.write("art/tile.nmodel", R"({"nacre": 1, "model": "tile.obj", "parts": {"top": "wall.nmat"}})");
}

QString exportLoose(const Scratch& scratch, ExportOptions options = {{}, {}}) {
    options.looseFolder = scratch / "out/loose";
    options.packsModels = true;
    return describeAll(exportPack(loadProject(scratch / "art"), scratch / "out/game.npack", options).problems);
}

/// Holds parts of a manifest against the pack's, and remembers which files it has seen.
class Comparison {
public:
    explicit Comparison(const Scratch& scratch)
        : pack(orThrow(Pack::open(scratch / "out/game.npack"))),
          reflections(orThrow(PackReflection::open(scratch / "out/game.npack"))), files(filesIn(scratch / "out/loose")),
          manifest(Json::parse(files.at("nacre-pack.json"))) {}

    void file(const Json& name, const Blob& blob) {
        QVERIFY2(files.at(name.get<std::string>()) == blob.text(), name.dump().c_str());
        seen.insert(name.get<std::string>());
    }

    void program(const Json& json, Target target, const Program& program, const Reflection& reflection) {
        file(json.at("vertex").at(targetNames[target]), program.vertex);
        file(json.at("fragment").at(targetNames[target]), program.fragment);
        const auto kindOf = [](const auto& item) {
            return item.kind == ResourceKind::Texture ? "texture" : "block";
        };
        const auto slotOf = [&](const Slot& slot) {
            return Json{{"name", slot.name}, {"kind", kindOf(slot)}, {"index", slot.index}};
        };
        list(json.at("resources"), program.resources, [&](const Resource& item) {
            return Json{{"name", item.name}, {"kind", kindOf(item)}, {"set", item.set}, {"binding", item.binding}};
        });
        list(json.at("vertexSlots"), reflection.vertex.slots, slotOf);
        list(json.at("fragmentSlots"), reflection.fragment.slots, slotOf);
        list(json.at("inputs"), reflection.inputs, [](const VertexInput& item) {
            return Json{{"name", item.name},
                        {"location", item.location},
                        {"components", item.components},
                        {"columns", item.columns}};
        });
    }

    void bindings(const Json& json, const Shading& shading) {
        Bytes block(json.at("blockSize").get<std::size_t>());
        QCOMPARE(json.at("parameters").size(), shading.parameters.size());
        for (auto packed = shading.parameters.begin(); const Json& parameter : json.at("parameters")) {
            const auto value = parameter.at("value").get<std::vector<float>>();
            std::memcpy(&block.at(parameter.at("offset")), value.data(), bytesOf(value).size());
            same(parameter.at("name"), packed++->name);
        }
        QCOMPARE(block, shading.bindings.blocks.empty() ? Bytes() : shading.bindings.blocks.front().bytes);
        QCOMPARE(json.at("textures").size(), shading.bindings.textures.size());
        for (auto packed = shading.bindings.textures.begin(); const Json& texture : json.at("textures")) {
            const auto& [name, ktx2, sampler] = *packed++;
            file(texture.at("file"), ktx2);
            same(texture.at("name"), name);
            same(texture.at("wrapU"), wrapNames[sampler.wrapU]);
            same(texture.at("wrapV"), wrapNames[sampler.wrapV]);
            same(texture.at("filter"), filterNames[sampler.filter]);
        }
    }

    static void state(const Json& json, const RenderState& state) {
        const Stencil& stencil = state.stencil;
        const Json expected{{"blend", blendNames[state.blend]},
                            {"cull", cullNames[state.cull]},
                            {"depthWrite", state.depthWrite},
                            {"colorWrite", state.colorWrite},
                            {"depthTest", compareNames[state.depthTest]},
                            {"depthBias", state.depthBias},
                            {"slopeBias", state.slopeBias},
                            {"stencilTest", compareNames[stencil.test]},
                            {"stencilReference", stencil.reference},
                            {"stencilReadMask", stencil.readMask},
                            {"stencilWriteMask", stencil.writeMask},
                            {"stencilPass", stencilActionNames[stencil.onPass]},
                            {"stencilFail", stencilActionNames[stencil.onFail]},
                            {"stencilDepthFail", stencilActionNames[stencil.onDepthFail]},
                            {"queue", state.queue},
                            {"depthPrepass", state.depthPrepass},
                            {"xray", state.xray},
                            {"reach", state.reach}};
        same(json, expected);
    }

    void variant(const Json& material, const Json& variant, Target target) {
        VariantRequest request{target, variant.at("pass"), variant.at("keywords"), variant.at("switches")};
        request.quality = variant.at("quality");
        for (const Json& feature : material.at("features")) {
            if (feature.at("switch") == "runtime" &&
                std::ranges::count(request.enable, feature.at("id").get<std::string>()) == 0) {
                request.disable.push_back(feature.at("id"));
            }
        }
        const auto at = [&](const Json& items, const char* number) -> const Json& {
            return items.at(variant.at(number).get<std::size_t>());
        };
        const std::string name = material.at("name");
        const Shading shading = orThrow(pack.shading(name, request));
        program(at(manifest.at("programs"), "program"), target, shading.program,
                orThrow(reflections.program(name, request)));
        bindings(at(material.at("bindings"), "bindings"), shading);
        state(at(material.at("states"), "state"), shading.state);
    }

    void mesh(const Json& json) {
        const Mesh mesh = orThrow(pack.mesh(json.at("name").get<std::string>()));
        file(json.at("indices"), mesh.indices);
        QCOMPARE(json.at("streams").size(), mesh.streams.size());
        for (auto stream = json.at("streams").begin(); const auto& [attribute, floats] : mesh.streams) {
            same(stream->at("location"), attribute);
            same(stream->at("components"), floatCount(attribute));
            file(stream++->at("file"), floats);
        }
        list(json.at("parts"), mesh.parts, [](const MeshPart& part) {
            return Json{{"firstIndex", part.firstIndex},
                        {"indexCount", part.indexCount},
                        {"materialSlot", part.materialSlot},
                        {"center", part.center}};
        });
        same({json.at("center"), json.at("radius")}, {mesh.center, mesh.radius});
    }

    void environment(const Json& json) {
        const Environment environment = orThrow(pack.environment(json.at("name").get<std::string>()));
        file(json.at("specular"), environment.specular);
        file(json.at("irradiance"), environment.irradiance);
        same(json.at("scale"), environment.scale);
        const Json& loose = json.at("sky");
        QCOMPARE(loose.is_object(), environment.name == "sky");
        if (const std::optional<Sky>& sky = environment.sky) {
            same({loose.at("toSun"), loose.at("sunColor"), loose.at("fogColor"), loose.at("discColor"),
                  loose.at("isMoon")},
                 {sky->toSun, sky->sunColor, sky->fogColor, sky->discColor, sky->isMoon});
            file(loose.at("backdrop"), sky->backdrop);
            file(loose.at("stars"), sky->stars);
        }
    }

    /// Numbers count as floats.
    static void same(const Json& actual, const Json& expected) {
        const auto asFloats = [](const Json& json) {
            Json leaves = json.flatten();
            for (Json& leaf : leaves) {
                leaf = leaf.is_number() ? Json(leaf.get<float>()) : leaf;
            }
            return QString::fromStdString(leaves.dump());
        };
        QCOMPARE(asFloats(actual), asFloats(expected));
    }

    template <typename Item, typename Convert>
    static void list(const Json& actual, const std::vector<Item>& items, Convert convert) {
        Json expected = Json::array();
        std::ranges::transform(items, std::back_inserter(expected), convert);
        same(actual, expected);
    }

    Pack pack;
    PackReflection reflections;
    Files files;
    Json manifest;
    std::set<Path> seen{"nacre-pack.json"};
};

} // namespace

class LooseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFilesEqualThePack() {
        const Scratch scratch;
        writeRichProject(scratch);
        QCOMPARE(exportLoose(scratch, {{toUtf8(scratch / "art/tile.nmodel")}, {"studio", "sky"}}), "");
        Comparison compare(scratch);
        const Json& manifest = compare.manifest;
        const PackContents contents = compare.pack.contents();
        Comparison::same(manifest.at("format"), contents.version);
        Comparison::same(manifest.at("keywords"), contents.keywords);
        Comparison::same(manifest.at("qualities"), contents.qualities);
        QCOMPARE(manifest.at("programs").size(), contents.programs);
        // Two qualities of four forward pipelines and two of depth; and with four settings, of which two have an X-ray.
        QCOMPARE(manifest.at("materials").at(1).at("variants").size(), 2U * 6);
        QVERIFY(manifest.at("materials").at(0).at("variants").size() > std::size_t{2} * 6 * 4);
        for (const Target target : contents.targets) {
            for (const Json& material : manifest.at("materials")) {
                for (const Json& variant : material.at("variants")) {
                    compare.variant(material, variant, target);
                }
            }
            for (const Json& program : manifest.at("viewerPrograms")) {
                const std::string name = program.at("name");
                const Result<Program> packed = compare.pack.viewerProgram(name, target);
                QCOMPARE(program.at("fragment").contains(targetNames[target]), static_cast<bool>(packed));
                if (packed) {
                    compare.program(program, target, *packed, orThrow(compare.reflections.viewerProgram(name, target)));
                }
            }
        }
        compare.file(manifest.at("dfgTable"), orThrow(compare.pack.dfgTable()));
        compare.environment(manifest.at("environments").at(0));
        compare.environment(manifest.at("environments").at(1));
        compare.mesh(manifest.at("meshes").at(0));
        const PackedModel model = orThrow(orThrow(PackModels::open(scratch / "out/game.npack")).find("tile"));
        Comparison::same(manifest.at("models").at(0).at("mesh"), model.mesh);
        Comparison::list(manifest.at("models").at(0).at("parts"), model.parts,
                         [](const PackedPart& part) { return Json{{"name", part.name}, {"material", part.material}}; });
        Comparison::same(manifest.at("probes"), Json::parse(R"({"bottom": -1, "top": 1.7, "bottomTint": [1, 1, 1],
            "topTint": [0.1, 0.2, 0.3],
            "lamps": [{"angleDegrees": 40, "distance": 2, "height": 0.3, "color": [1, 1, 1], "intensity": 2}]})"));
        QCOMPARE(compare.seen.size(), compare.files.size());
    }

    void theFilesDependOnNeitherFolderNorEarlierExports() {
        const Scratch fresh;
        const Scratch used;
        writeWall(used, qRgb(1, 2, 3));
        used.write("art/gone.nmat", nmat(R"("sheen": {})"));
        QCOMPARE(exportLoose(used, {{"plane"}, {}}), "");
        fs::remove(used / "art/gone.nmat");
        for (const Scratch* scratch : {&fresh, &used}) {
            writeWall(*scratch, qRgb(4, 5, 6));
            QCOMPARE(exportLoose(*scratch), "");
        }
        QVERIFY(filesIn(fresh / "out/loose") == filesIn(used / "out/loose"));

        const Path manifest = used / "out/loose/nacre-pack.json";
        const auto earlier = fs::last_write_time(manifest) - std::chrono::hours(1);
        fs::last_write_time(manifest, earlier);
        QCOMPARE(exportLoose(used), "");
        QVERIFY(fs::last_write_time(manifest) == earlier);
    }

    void noNameReachesAPath() {
        const Scratch scratch;
        writeWall(scratch, qRgb(1, 2, 3));
        Project project = loadProject(scratch / "art");
        project.put(scratch / "beside.nmat", {});
        project.put(scratch / R"(art/a\..\..\b.nmat)", {});
        project.settings.tiers = {{"../../tier"}};
        const Files before = filesIn(scratch.folder());
        ExportOptions options{{}, {}};
        options.looseFolder = scratch / "out/loose";
        QCOMPARE(describeAll(exportPack(project, scratch / "out/game.npack", options).problems), "");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "out/loose/nacre-pack.json")), "\"../beside\"");
        const QRegularExpression expected("^out/(game.npack|loose/(nacre-pack.json|\\w+/[0-9a-f]{16}[.a-z2]+))$");
        for (const auto& [file, text] : filesIn(scratch.folder())) {
            QVERIFY2(before.contains(file) || expected.match(toQString(file)).hasMatch(), file.c_str());
        }
    }

    void theUsersFilesStay() {
        const Scratch scratch;
        writeWall(scratch, qRgb(1, 2, 3));
        QCOMPARE(exportLoose(scratch), "");
        const Path folder = scratch / "out/loose";
        const std::string texture = Json::parse(readText(folder / "nacre-pack.json"))
                                        .at("/materials/0/bindings/0/textures/0/file"_json_pointer);
        const Files own{{"notes.txt", "mine"},
                        {"programs/mine.frag.glsl", "mine"},
                        {"textures/0123456789abcdef.ktx2", "mine"},
                        {texture + ".bak", readText(folder / texture)},
                        {texture, "painted over"}};
        for (const auto& [file, text] : own) {
            writeFile(folder / file, bytesOf(text));
        }
        scratch.write("art/new.nmat", nmat(R"("sheen": {})"));
        const Files before = filesIn(folder);
        VERIFY_CONTAINS(exportLoose(scratch), QString::fromStdString(texture + ": is not as an export left it"));
        QVERIFY(filesIn(folder) == before);

        writeWall(scratch, qRgb(4, 5, 6));
        QCOMPARE(exportLoose(scratch), "");
        QVERIFY(std::ranges::includes(filesIn(folder), own));

        for (const std::string& manifest : {readText(folder / "nacre-pack.json") + "edited", std::string("{}")}) {
            scratch.write("out/loose/nacre-pack.json", manifest);
            VERIFY_CONTAINS(exportLoose(scratch), "nacre-pack.json: is not as an export left it");
            QCOMPARE(readText(folder / "nacre-pack.json"), manifest);
        }
    }

    void aLinkOutOfTheFolderIsNotFollowed() {
        const Scratch scratch;
        writeWall(scratch, qRgb(1, 2, 3));
        fs::create_directories(scratch / "elsewhere");
        fs::create_directories(scratch / "out/loose");
        for (const char* name : {"out/loose/textures", "out/loose/nacre-pack.json"}) {
            fs::create_directory_symlink(scratch / "elsewhere", scratch / name);
            VERIFY_CONTAINS(exportLoose(scratch), "is a link");
            fs::remove(scratch / name);
        }
        QVERIFY(fs::is_empty(scratch / "elsewhere"));
    }

    void aFailedExportLeavesTheEarlierFiles() {
        const Scratch scratch;
        writeWall(scratch, qRgb(1, 2, 3));
        QCOMPARE(exportLoose(scratch), "");
        const Files before = filesIn(scratch / "out");
        fs::remove(scratch / "art/wall.png");
        VERIFY_CONTAINS(exportLoose(scratch), "wall.png");
        QVERIFY(filesIn(scratch / "out") == before);
    }
};

QTEST_GUILESS_MAIN(LooseTest)
#include "loose_test.moc"
