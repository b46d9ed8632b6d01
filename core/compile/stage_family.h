// Parses the variants of one shader once. They mostly differ in a keyword's file and in a line of `main`, so one text
// can hold all their mains, and the optimiser can pick each out of the one result.
#pragma once

#include "core/compile/front_end.h"

namespace nacre {

/// For one thread. Nothing is parsed before it is needed.
class StageFamily {
public:
    /// The texts must outlive this. They need not be distinct, or alike.
    StageFamily(Stage stage, std::vector<std::string_view> sources);

    /// The very words that `source` gives when it is parsed and optimised alone. Nothing if it has no close relative
    /// here, or if anything goes wrong: then it is for a compile of its own to say what.
    std::optional<Spirv> optimized(std::string_view source);

private:
    struct Group {
        std::vector<std::string_view> members;
        Result<Spirv> parsed = Failure();
    };

    const Group& groupOf(std::string_view source);

    Stage m_stage;
    std::vector<std::string_view> m_ungrouped; ///< Those with the most files first.
    std::vector<Group> m_groups;
};

} // namespace nacre
