#include "core/variants/report.h"

#include <fmt/format.h>

#include <utility>

namespace nacre {

VariantReport makeReport(std::shared_ptr<const VariantLedger> ledger, ProgramCache& compiler, const Cancel& cancel) {
    VariantReport report{std::move(ledger)};
    std::vector<VariantLedger::ProgramUse> uses = report.ledger->programs();
    const std::vector<std::optional<ShaderCost>> costs = costsOf(*report.ledger, uses, compiler, cancel);
    report.programs.reserve(uses.size());
    for (std::size_t index = 0; VariantLedger::ProgramUse& use : uses) {
        std::string id = fmt::format("{:04x}-{:08x}", use.hash.first >> 48, use.hash.second >> 32);
        report.programs.push_back({std::move(use), std::move(id), costs[index++]});
    }
    report.causes = findCauses(*report.ledger);
    report.suggestions = advise(*report.ledger, compiler, cancel);
    if (std::cmp_greater(report.ledger->counts().programs, report.ledger->project().settings.programBudget)) {
        report.cuts = findCuts(*report.ledger, cancel);
    }
    return report;
}

FeatureUse useOf(const Material& material, const Definition& feature) {
    const SwitchKind kind = switchKindOf(material, feature);
    if (kind == SwitchKind::Static) {
        return isEnabled(material, feature) ? FeatureUse::On : FeatureUse::Off;
    }
    return kind == SwitchKind::Runtime ? FeatureUse::Runtime : FeatureUse::Dynamic;
}

} // namespace nacre
