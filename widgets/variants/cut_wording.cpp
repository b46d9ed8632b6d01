#include "widgets/variants/cut_wording.h"

#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QCoreApplication>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(CutWording)
};

constexpr int mostMaterialsNamed = 5;

QString priceOfSwitchingOff(const Cut& cut) {
    return cut.looksChanged == 0   ? Words::tr("No picture changes, but the game cannot use it there.")
           : cut.looksChanged == 1 ? Words::tr("One material changes its look.")
                                   : Words::tr("%1 materials change their look.").arg(cut.looksChanged);
}

} // namespace

CutWording wordingOf(const Cut& cut, const Schema& schema) {
    const auto nameAs = [&](DefinitionKind kind) {
        return shownLabel(*schema.find(kind, cut.id));
    };
    const auto inMaterials = [&](const QString& one, const QString& several) {
        const QString feature = nameAs(DefinitionKind::Feature);
        return cut.reached.size() == 1 ? one.arg(feature, toQt(cut.reached.front()))
                                       : several.arg(feature, QString::number(cut.reached.size()));
    };
    switch (cut.kind) {
    case Cut::Kind::Keyword:
        return {Words::tr("Leave out the %1 keyword").arg(nameAs(DefinitionKind::Keyword)),
                Words::tr("The game can no longer ask for it.")};
    case Cut::Kind::Pass:
        return {Words::tr("Leave out the %1 pass").arg(nameAs(DefinitionKind::Pass)),
                Words::tr("The game can no longer draw that pass.")};
    case Cut::Kind::Quality:
        return {Words::tr("Leave out the quality tier “%1”").arg(toQt(cut.id)),
                Words::tr("The game can no longer ask for it.")};
    case Cut::Kind::Switch:
        return {inMaterials(Words::tr("Make %1 static in %2"), Words::tr("Make %1 static in %2 materials")),
                Words::tr("It stays as it is now, and the game cannot flip it.")};
    case Cut::Kind::Feature:
        return {inMaterials(Words::tr("Switch off %1 in %2"), Words::tr("Switch off %1 in all %2 materials")),
                priceOfSwitchingOff(cut)};
    default:
        return {inMaterials(Words::tr("Switch off %1 in %2"), Words::tr("Switch off %1 in %2 materials")),
                priceOfSwitchingOff(cut) + ' ' + Words::tr("What is left is built like %1.").arg(toQt(cut.model))};
    }
}

QString whyNoCut(const VariantLedger& ledger) {
    QStringList sentences{Words::tr("No single keyword, pass, tier, switch or feature saves a program by going.")};
    if (ledger.project().settings.passes.size() > 2) {
        sentences.push_back(
            Words::tr("Passes that share their programs can be left out together, in Project Settings."));
    }
    const auto& entries = ledger.entries();
    if (std::ranges::all_of(entries, [&](const auto& entry) { return entry->programs == entries.front()->programs; })) {
        sentences.push_back(Words::tr("All materials share the same programs already."));
        return sentences.join(' ');
    }
    sentences.push_back(Words::tr("The materials differ in their choices, in their nodes, or in which inputs have a "
                                  "texture. Build them alike, or bake their nodes to images."));
    QStringList names;
    for (const auto& [material, programs] : soleUsers(ledger)) {
        if (names.size() < mostMaterialsNamed) {
            names.push_back(Words::tr("%1 (%2)").arg(toQt(material->name), QString::number(programs)));
        }
    }
    if (!names.empty()) {
        sentences.push_back(Words::tr("These have the most programs to themselves: %1.").arg(names.join(", ")));
    }
    return sentences.join(' ');
}

} // namespace nacre
