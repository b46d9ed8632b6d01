#include "core/compile/stage_family.h"

#include "core/compile/optimizer.h"
#include "core/compile/prune.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr std::string_view fileStart = "\n#line 1 \"";
constexpr std::string_view mainStart = "\nvoid main() {\n";

std::string_view beforeMain(std::string_view source) {
    return source.substr(0, source.rfind(mainStart));
}

/// Takes the first file off `text`. The lines before any file count as one.
std::string_view takeFile(std::string_view& text) {
    const std::string_view file = text.substr(0, text.find(fileStart, 1));
    text.remove_prefix(file.size());
    return file;
}

/// Whether `host` has all the files of `guest` in their order, and besides them only files that define no macro.
bool covers(std::string_view host, std::string_view guest) {
    if (host.rfind(mainStart) == std::string_view::npos || guest.rfind(mainStart) == std::string_view::npos) {
        return false;
    }
    host = beforeMain(host);
    guest = beforeMain(guest);
    std::string_view wanted = takeFile(guest);
    while (!host.empty()) {
        if (const std::string_view file = takeFile(host); file == wanted) {
            wanted = takeFile(guest);
        } else if (!file.starts_with(fileStart) || file.find('#', fileStart.size()) != std::string_view::npos) {
            return false;
        }
    }
    return wanted.empty();
}

/// The first member covers the others. A specialisation constant chooses among their mains.
std::string merge(const std::vector<std::string_view>& members) {
    std::string text(beforeMain(members.front()));
    std::string cases;
    for (std::size_t number = 0; number < members.size(); ++number) {
        const std::string_view body = members[number].substr(beforeMain(members[number]).size() + mainStart.size());
        text += fmt::format("\nvoid nacreVariant{}() {{\n{}", number, body);
        cases += fmt::format("case {0}: nacreVariant{0}(); break;\n", number);
    }
    return text += fmt::format("\nlayout(constant_id = 0) const int nacreVariant = 0;\n"
                               "void main() {{\nswitch (nacreVariant) {{\n{}}}\n}}\n",
                               cases);
}

} // namespace

StageFamily::StageFamily(Stage stage, std::vector<std::string_view> sources)
    : m_stage(stage), m_ungrouped(std::move(sources)) {
    std::ranges::sort(m_ungrouped, std::greater(),
                      [](std::string_view text) { return std::pair(beforeMain(text).size(), text); });
    m_ungrouped.erase(std::ranges::unique(m_ungrouped).begin(), m_ungrouped.end());
}

std::optional<Spirv> StageFamily::optimized(std::string_view source) {
    const Group& group = groupOf(source);
    const auto number = static_cast<std::uint32_t>(std::ranges::find(group.members, source) - group.members.begin());
    return group.parsed ? optimizeInOneWalk(*group.parsed, number) : std::nullopt;
}

const StageFamily::Group& StageFamily::groupOf(std::string_view source) {
    for (const Group& group : m_groups) {
        if (std::ranges::count(group.members, source) > 0) {
            return group;
        }
    }
    Group& group = m_groups.emplace_back();
    const auto found = std::ranges::find_if(m_ungrouped, [&](std::string_view other) { return covers(other, source); });
    if (found != m_ungrouped.end()) {
        const auto rest = std::ranges::stable_partition(
            m_ungrouped, [host = *found](std::string_view other) { return covers(host, other); });
        group.members.assign(m_ungrouped.begin(), rest.begin());
        m_ungrouped.erase(m_ungrouped.begin(), rest.begin());
    }
    if (group.members.size() > 1 && std::ranges::count(group.members, source) > 0) {
        group.parsed = parseStage(m_stage, pruneSource(merge(group.members)));
    }
    return group;
}

} // namespace nacre
