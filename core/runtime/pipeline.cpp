#include <nacre/pack.h>

#include "pack_file.h"

#include <algorithm>

namespace nacre {
namespace {

Result<std::uint32_t> findPipeline(const index::Index& root, const PipelineRequest& request) {
    for (const std::string& keyword : request.keywords) {
        const auto matches = [&](const flatbuffers::String* shipped) {
            return view(shipped) == keyword;
        };
        if (std::none_of(root.keywords()->begin(), root.keywords()->end(), matches)) {
            return Failure{"the pack was exported without the keyword " + inQuotes(keyword)};
        }
    }
    const auto pass = findNamed(*root.passes(), request.pass, "pass");
    if (!pass) {
        return pass.failure();
    }
    std::uint64_t pipeline = (*pass)->firstPipeline();
    const auto& keywords = *(*pass)->keywords();
    for (std::uint32_t bit = 0; bit < std::min(keywords.size(), maskBits); ++bit) {
        const auto asked = std::find(request.keywords.begin(), request.keywords.end(), view(keywords.Get(bit)));
        pipeline += asked != request.keywords.end() ? 1U << bit : 0;
    }
    if (pipeline >= root.pipelineCount()) {
        return damaged("the pass " + inQuotes(request.pass) + " lacks a pipeline");
    }
    return static_cast<std::uint32_t>(pipeline);
}

/// Full quality is 0.
Result<std::uint32_t> findQuality(const index::Index& root, const std::string& quality) {
    if (quality == "full") {
        return 0U;
    }
    for (std::uint32_t tier = 0; root.tiers() != nullptr && tier < root.tiers()->size(); ++tier) {
        if (view(root.tiers()->Get(tier)) == quality) {
            return tier + 1;
        }
    }
    return Failure{"the pack was exported without the quality " + inQuotes(quality)};
}

} // namespace

std::string targetName(Target target) {
    constexpr std::array names{"gl33", "vulkan", "gles30", "hlsl", "metal"};
    const auto number = static_cast<std::size_t>(target);
    return number < names.size() ? names[number] : std::to_string(number);
}

Result<PipelineKey> Pack::pipeline(const PipelineRequest& request) const {
    const Result<std::uint32_t> number = findPipeline(m_file->index(), request);
    const Result<std::uint32_t> quality = number ? findQuality(m_file->index(), request.quality) : number;
    const Result<std::uint32_t> slot = quality ? m_file->targetSlot(request.target) : quality;
    if (!slot) {
        return slot.failure();
    }
    return PipelineKey{m_file->numbering(), *number, *quality, request.target};
}

} // namespace nacre
