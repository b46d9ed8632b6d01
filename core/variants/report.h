// All that is known about a project's variants, for the Variants tab and for `nacre variants`.
#pragma once

#include "core/variants/advisor.h"
#include "core/variants/causes.h"
#include "core/variants/cuts.h"

namespace nacre {

struct ReportedProgram {
    VariantLedger::ProgramUse use;
    std::string id;                 ///< From its text, so the same in every project.
    std::optional<ShaderCost> cost; ///< None where it does not compile.
};

struct VariantReport {
    std::shared_ptr<const VariantLedger> ledger;
    std::vector<ReportedProgram> programs;
    std::vector<Cause> causes;
    std::vector<Suggestion> suggestions;
    std::vector<Cut> cuts; ///< None while the programs are within their budget.
};

/// It compiles every program.
VariantReport makeReport(std::shared_ptr<const VariantLedger> ledger, ProgramCache& compiler,
                         const Cancel& cancel = false);

/// How a material has a feature.
enum class FeatureUse { Off, On, Runtime, Dynamic };
inline constexpr Names<FeatureUse, 4> featureUseNames{{"off", "on", "runtime", "dynamic"}};

FeatureUse useOf(const Material& material, const Definition& feature);

} // namespace nacre
