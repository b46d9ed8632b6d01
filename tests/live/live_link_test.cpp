// A pack that follows its file, and the export that follows a project's files.
#include "tests/cli/programs.h"
#include "tests/live/live_rig.h"
#include "tests/support/material_texts.h"
#include "tests/support/pictures.h"
#include "tests/support/write_in_place.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

namespace fs = std::filesystem;

constexpr const char* lean = " --targets gl33 --mesh none --env none";

/// -1 if the pack lacks the material.
float roughnessIn(const Pack& pack, std::string_view name) {
    const Result<MaterialInstance> material = pack.material(name);
    return material ? orThrow(material->get(orThrow(material->parameter("features.surface.roughness")))).floats[0] : -1;
}

QRgb firstTexelIn(const Pack& pack, std::string_view name) {
    const Shading shading = orThrow(pack.shading(name));
    const std::uint8_t* texel = orThrow(readKtx2(shading.bindings.textures.at(0).ktx2)).levels.at(0).texels;
    return qRgb(texel[0], texel[1], texel[2]);
}

/// The bytes of a pack that holds the material "wall".
std::string packWithRoughness(const Scratch& scratch, double value) {
    scratch.write("made/wall.nmat", withRoughness(value));
    succeed(scratch, QString("nacre export made -o made.npack") + lean);
    return readText(scratch / "made.npack");
}

bool follows(LivePack& live, const std::function<bool(const Pack&)>& holds) {
    return eventually([&] {
        orThrow(live.poll());
        return holds(live.pack());
    });
}

bool followsRoughness(LivePack& live, std::string_view material, float roughness) {
    return follows(live, [&](const Pack& pack) { return roughnessIn(pack, material) == roughness; });
}

} // namespace

class LiveLinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewPackTakesTheOldOnesPlace() {
        const Scratch scratch;
        const Path file = scratch.write("game.npack", packWithRoughness(scratch, 0.25));
        LivePack live = orThrow(LivePack::open(file));
        const Pack first = live.pack();
        QVERIFY(!orThrow(live.poll()));

        // Of the same size, and as if written in the same tick of the clock.
        const fs::file_time_type written = fs::last_write_time(file);
        const std::string second = packWithRoughness(scratch, 0.75);
        QCOMPARE(second.size(), fs::file_size(file));
        scratch.write("game.npack", second);
        fs::last_write_time(file, written);
        QVERIFY(orThrow(live.poll()));
        QCOMPARE(roughnessIn(live.pack(), "wall"), 0.75F);
        QCOMPARE(roughnessIn(first, "wall"), 0.25F);

        scratch.write("game.npack", second);
        QVERIFY(!orThrow(live.poll()));
        fs::remove(file);
        QVERIFY(!orThrow(live.poll()));
        VERIFY_CONTAINS(errorFrom([&] { orThrow(LivePack::open(file)); }), "cannot be read");
    }

    void aBadPackLeavesTheOldOneInUse() {
        const Scratch scratch;
        const Path file = scratch.write("game.npack", packWithRoughness(scratch, 0.25));
        LivePack live = orThrow(LivePack::open(file));
        const std::string good = packWithRoughness(scratch, 0.75);
        std::string damagedShader = good;
        damagedShader.at(good.find("void main")) = 'V';
        std::string newer = good + ' ';
        newer[8] = 99;
        for (const auto& [bytes, cause] : {std::pair<std::string, const char*>("", "not a Nacre pack"),
                                           {good.substr(0, good.size() / 2), "cut short"},
                                           {damagedShader, "checksum"},
                                           {newer, "format 99"}}) {
            writeInPlace(file, bytes);
            VERIFY_CONTAINS(errorFrom([&] { orThrow(live.poll()); }), cause);
            QVERIFY2(!orThrow(live.poll()), "a failure is given once");
            QVERIFY(live.pack().verify());
            QCOMPARE(roughnessIn(live.pack(), "wall"), 0.25F);
        }

        writeInPlace(file, good);
        VERIFY_CONTAINS(errorFrom([&] { orThrow(live.poll([](const Pack&) { return Failure{"no floor"}; })); }),
                        "no floor");
        QCOMPARE(roughnessIn(live.pack(), "wall"), 0.25F);
        scratch.write("game.npack", good);
        QVERIFY(orThrow(live.poll()));
        QCOMPARE(roughnessIn(live.pack(), "wall"), 0.75F);
    }

    void watchingSeesEachKindOfChange() {
        const Scratch scratch;
        const Path parent = scratch.write("common/base.nmat", withRoughness(0.125));
        const Path wall = scratch.write("art/wall.nmat", withRoughness(0.25));
        scratch.write("art/child.nmat", R"({"parent": "../common/base.nmat"})");
        scratch.write("art/sign.nmat", withTexture("../images/sign.png"));
        scratch.write("images/sign.png", solid(qRgb(255, 0, 0)));
        WatchingExport watch(scratch, QString("art -o art/game.npack") + lean);
        watch.waitFor("3 materials");
        LivePack live = orThrow(LivePack::open(scratch / "art/game.npack"));

        writeInPlace(wall, withRoughness(0.75));
        QVERIFY(followsRoughness(live, "wall", 0.75F));
        // As Vim saves: the old file steps aside first.
        fs::rename(wall, scratch / "art/wall.nmat~");
        scratch.write("art/wall.nmat", withRoughness(0.5));
        QVERIFY(followsRoughness(live, "wall", 0.5F));
        writeFile(parent, bytesOf(withRoughness(0.375)));
        QVERIFY(followsRoughness(live, "child", 0.375F));

        fs::rename(scratch.write("images/new.png", solid(qRgb(0, 0, 255))), scratch / "images/sign.png");
        QVERIFY(follows(live, [](const Pack& pack) { return firstTexelIn(pack, "sign") == qRgb(0, 0, 255); }));
        scratch.write("art/new/deep/floor.nmat", withRoughness(1));
        QVERIFY(followsRoughness(live, "new/deep/floor", 1));
        fs::remove_all(scratch / "art/new");
        QVERIFY(followsRoughness(live, "new/deep/floor", -1));
        scratch.write("art/nacre.json", R"({"pipeline": {"keywords": ["fog"]}})");
        QVERIFY(follows(live, [](const Pack& pack) { return !pack.contents().keywords.empty(); }));

        // Neither its own pack nor a file that nothing names sets it off.
        QTest::qWait(500);
        const fs::file_time_type written = fs::last_write_time(scratch / "art/game.npack");
        scratch.write("art/notes.txt", "Darker.");
        QTest::qWait(500);
        QVERIFY(fs::last_write_time(scratch / "art/game.npack") == written);
        QCOMPARE(watch.stop(), 0);
    }

    void watchingSeesAModelsMaterialLibraryComeAndChange() {
        const Scratch scratch;
        scratch.write("art/wall.nmat", withRoughness(0.25));
        scratch.write("a.obj", "mtllib looks.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl own\nf 1 2 3\n");
        WatchingExport watch(scratch, "art -o game.npack --targets gl33 --env none --mesh a.obj");
        watch.waitFor("1 material");
        LivePack live = orThrow(LivePack::open(scratch / "game.npack"));
        std::string library = "newmtl own\nKd 1 1 1\n";
        for (const std::uint32_t slot : {1U, 2U}) {
            library.insert(0, fmt::format("newmtl other{}\nKd 1 1 1\n", slot));
            scratch.write("looks.mtl", library);
            QVERIFY(
                follows(live, [&](const Pack& pack) { return orThrow(pack.mesh()).parts[0].materialSlot == slot; }));
        }
        QCOMPARE(watch.stop(), 0);
    }

    void aBrokenProjectLeavesTheLastGoodPack() {
        const Scratch scratch;
        scratch.write("art/wall.nmat", "{");
        WatchingExport watch(scratch, QString("art/wall.nmat -o game.npack") + lean);
        VERIFY_CONTAINS(watch.waitFor("not up to date"), "wall.nmat");
        scratch.write("art/wall.nmat", withRoughness(0.25));
        watch.waitFor("1 material");
        const std::string good = readText(scratch / "game.npack");
        LivePack live = orThrow(LivePack::open(scratch / "game.npack"));

        scratch.write("art/wall.nmat", withTexture("late/sign.png"));
        VERIFY_CONTAINS(watch.waitFor("not up to date"), "sign.png");
        QVERIFY(readText(scratch / "game.npack") == good);
        scratch.write("art/late/sign.png", solid(qRgb(0, 255, 0)));
        QVERIFY(eventually([&] { return orThrow(live.poll()); }));
        QCOMPARE(firstTexelIn(live.pack(), "wall"), qRgb(0, 255, 0));

        // As a switch of branches may do.
        fs::rename(scratch / "art", scratch / "away");
        watch.waitFor("not up to date");
        scratch.write("away/wall.nmat", withRoughness(0.75));
        fs::rename(scratch / "away", scratch / "art");
        QVERIFY(followsRoughness(live, "wall", 0.75F));
    }

    void watchingRefusesWhatCannotWork() {
        const Scratch scratch;
        scratch.write("wall.nmat", "{}");
        QCOMPARE(run(scratch, "nacre export nowhere -o game.npack --watch").status, 1);
        QCOMPARE(run(scratch, "nacre export wall.nmat -o wall.glb --watch").status, 2);
    }
};

QTEST_GUILESS_MAIN(LiveLinkTest)
#include "live_link_test.moc"
