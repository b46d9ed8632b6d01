#include "core/variants/causes.h"

#include "core/graph/links.h"
#include "core/shadergen/material_settings.h"

namespace nacre {
namespace {

/// Numbers each cause as it is met.
class Catalogue {
public:
    using Set = std::vector<std::size_t>;

    explicit Catalogue(const Project& project) : m_project(project) {}

    Set of(const Pipeline& pipeline) {
        Set set;
        if (pipeline.pass != forwardPipeline(*m_project.schema).pass) {
            set.push_back(numberOf(Cause::Kind::Pass, pipeline.pass->id, pipeline.pass->label + " pass"));
        }
        for (const Definition* keyword : pipeline.keywords) {
            set.push_back(numberOf(Cause::Kind::Keyword, keyword->id, keyword->label + " keyword"));
        }
        return set;
    }

    /// `wired` are the material's features that a node feeds.
    Set of(const MaterialSettings& settings, const FeatureSet& wired, const LedgerEntry::Setting& setting) {
        Set set;
        if (const std::size_t quality = settings.qualityOf(setting.number); quality > 0) {
            const std::string& name = m_project.settings.tiers[quality - 1].name;
            set.push_back(numberOf(Cause::Kind::Quality, name, "Quality " + name));
        }
        for (const std::string& id : settings.flippedIn(setting.number)) {
            set.push_back(numberOf(Cause::Kind::RuntimeSwitch, id, feature(id).label + " at runtime"));
        }
        for (const std::string& id : setting.structure->features) {
            if (!feature(id).alwaysOn) {
                set.push_back(numberOf(Cause::Kind::Feature, id, feature(id).label));
            }
        }
        if (std::ranges::any_of(wired,
                                [&](const std::string& id) { return setting.structure->features.contains(id); })) {
            set.push_back(numberOf(Cause::Kind::Nodes, "nodes", "Node graphs"));
        }
        return set;
    }

    std::vector<Cause> causes;

private:
    const Definition& feature(const std::string& id) const {
        return *m_project.schema->find(DefinitionKind::Feature, id);
    }

    std::size_t numberOf(Cause::Kind kind, const std::string& id, std::string label) {
        const auto [number, isNew] = m_numbers.emplace(std::pair(kind, id), causes.size());
        if (isNew) {
            causes.push_back({kind, id, std::move(label)});
        }
        return number->second;
    }

    const Project& m_project;
    std::map<std::pair<Cause::Kind, std::string>, std::size_t> m_numbers;
};

FeatureSet wiredFeatures(const Material& material) {
    FeatureSet wired;
    for (const Link& link : linksOf(material)) {
        if (link.target.block.kind == DefinitionKind::Feature) {
            wired.insert(link.target.block.id);
        }
    }
    return wired;
}

} // namespace

std::vector<Cause> findCauses(const VariantLedger& ledger) {
    Catalogue catalogue(ledger.project());
    std::vector<Catalogue::Set> ofPipelines;
    std::ranges::transform(ledger.pipelines(), std::back_inserter(ofPipelines),
                           [&](const Pipeline& pipeline) { return catalogue.of(pipeline); });
    std::map<ProgramHash, Catalogue::Set> common;
    std::set<std::pair<const Structure*, Catalogue::Set>> seen;
    for (const auto& entry : ledger.entries()) {
        const MaterialSettings settings(*entry->resolved, *ledger.project().schema, ledger.project().settings);
        const FeatureSet wired = wiredFeatures(*entry->resolved);
        for (const LedgerEntry::Setting& setting : entry->settings) {
            const Catalogue::Set ofSetting = catalogue.of(settings, wired, setting);
            if (!seen.emplace(setting.structure, ofSetting).second) {
                continue;
            }
            for (std::size_t pipeline = 0; pipeline < setting.structure->programs.size(); ++pipeline) {
                Catalogue::Set set = ofSetting;
                std::ranges::copy(ofPipelines[pipeline], std::back_inserter(set));
                std::erase_if(common.try_emplace(setting.structure->programs[pipeline], set).first->second,
                              [&](std::size_t cause) { return std::ranges::count(set, cause) == 0; });
            }
        }
    }
    std::vector<Cause> causes = std::move(catalogue.causes);
    for (const auto& [program, set] : common) {
        for (const std::size_t cause : set) {
            ++causes[cause].programs;
        }
    }
    std::erase_if(causes, [](const Cause& cause) { return cause.programs == 0; });
    std::ranges::sort(causes, [](const Cause& first, const Cause& second) {
        return std::tie(second.programs, first.kind, first.id) < std::tie(first.programs, second.kind, second.id);
    });
    return causes;
}

} // namespace nacre
