#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/variants/report.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::size_t neededBy(const LedgerEntry& entry) {
    std::size_t needed = 0;
    for (const Structure* structure : entry.structures) {
        needed += structure->programs.size();
    }
    return needed;
}

VariantLedger::Entries byName(VariantLedger::Entries entries) {
    std::ranges::sort(entries, {}, &LedgerEntry::name);
    return entries;
}

OrderedJson toJson(const LedgerEntry& entry, const VariantLedger& ledger) {
    OrderedJson json{{"name", entry.name}, {"needed", neededBy(entry)}, {"programs", entry.programs.size()}};
    for (const Definition& feature : ledger.project().schema->features()) {
        if (const FeatureUse use = useOf(*entry.resolved, feature); use != FeatureUse::Off) {
            json["features"][feature.id] = featureUseNames[use];
        }
    }
    return json;
}

OrderedJson toJson(const ReportedProgram& program, const VariantLedger& ledger) {
    const Pipeline& pipeline = ledger.pipelines()[program.use.pipeline];
    OrderedJson json{{"id", program.id}, {"pass", pipeline.pass->id}, {"keywords", OrderedJson::array()}};
    std::ranges::transform(pipeline.keywords, std::back_inserter(json["keywords"]), &Definition::id);
    for (const LedgerEntry* user : program.use.users) {
        json["users"].push_back(user->name);
    }
    if (const std::optional<ShaderCost>& cost = program.cost) {
        json.update({{"bytes", cost->codeBytes},
                     {"instructions", cost->instructions},
                     {"textureFetches", cost->textureFetches},
                     {"samplers", cost->samplers}});
    }
    return json;
}

OrderedJson toJson(const Suggestion& suggestion, const VariantLedger& ledger) {
    OrderedJson json{{"kind", suggestionKindNames[suggestion.kind]},
                     {"title", suggestion.title},
                     {"reason", suggestion.reason},
                     {"programsSaved", suggestion.programsSaved},
                     {"instructionsAdded", suggestion.instructionsAdded}};
    for (const auto& [file, material] : suggestion.edited) {
        json["materials"].push_back(ledger.project().nameOf(file));
    }
    return json;
}

OrderedJson toJson(const VariantReport& report) {
    const VariantLedger& ledger = *report.ledger;
    const VariantCounts& counts = ledger.counts();
    OrderedJson json{{"possible", counts.possible}, {"needed", counts.needed}, {"programs", counts.programs}};
    for (const char* list : {"materials", "causes", "suggestions", "cuts", "programList"}) {
        json[list] = OrderedJson::array();
    }
    for (const auto& entry : byName(ledger.entries())) {
        json["materials"].push_back(toJson(*entry, ledger));
    }
    for (const Cause& cause : report.causes) {
        json["causes"].push_back({{"kind", causeKindNames[cause.kind]},
                                  {"id", cause.id},
                                  {"label", cause.label},
                                  {"programs", cause.programs}});
    }
    for (const Suggestion& suggestion : report.suggestions) {
        json["suggestions"].push_back(toJson(suggestion, ledger));
    }
    for (const Cut& cut : report.cuts) {
        json["cuts"].push_back({{"kind", cutKindNames[cut.kind]},
                                {"id", cut.id},
                                {"programsSaved", cut.programsSaved},
                                {"materials", cut.reached},
                                {"looksChanged", cut.looksChanged}});
    }
    for (const ReportedProgram& program : report.programs) {
        json["programList"].push_back(toJson(program, ledger));
    }
    return json;
}

std::string toText(const VariantLedger& ledger, const std::vector<Suggestion>& suggestions) {
    const VariantCounts& counts = ledger.counts();
    std::string text = fmt::format("possible  {}\nneeded    {}\nprograms  {}\n\nneeded  programs  material\n",
                                   counts.possible, counts.needed, counts.programs);
    for (const auto& entry : byName(ledger.entries())) {
        text += fmt::format("{:>6}  {:>8}  {}\n", neededBy(*entry), entry->programs.size(), entry->name);
    }
    text += "\nprograms  only for\n";
    for (const Cause& cause : findCauses(ledger)) {
        text += fmt::format("{:>8}  {}\n", cause.programs, cause.label);
    }
    text += suggestions.empty() ? "" : "\nprograms  instructions  suggestion\n";
    for (const Suggestion& suggestion : suggestions) {
        text += fmt::format("{:>+8}  {:>+12}  {}\n", -suggestion.programsSaved, suggestion.instructionsAdded,
                            suggestion.title);
    }
    return text;
}

ExitStatus printVariants(const Arguments& arguments) {
    const auto ledger = std::make_shared<const VariantLedger>(loadProject(fromUtf8(arguments.operand)));
    const Diagnostics problems = ledger->problems();
    report(problems);
    if (hasErrors(problems)) {
        return BadInput;
    }
    ProgramCache compiler(std::vector<Target>{});
    if (arguments.has("json")) {
        printJson(toJson(makeReport(ledger, compiler)));
    } else {
        printResult(toText(*ledger, advise(*ledger, compiler)));
    }
    return Done;
}

} // namespace

Command variantsCommand() {
    return {"variants",
            "PATH",
            "Counts the shader variants of a material or a project, and finds savings.",
            {jsonOption()},
            printVariants};
}

} // namespace nacre
