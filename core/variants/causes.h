// What a project's programs are there for.
#pragma once

#include "core/variants/ledger.h"

namespace nacre {

struct Cause {
    enum class Kind { Keyword, Pass, Quality, RuntimeSwitch, Nodes, Feature };

    Kind kind = Kind::Feature;
    std::string id;
    std::string label;        ///< In an artist's words, such as "Fog keyword".
    std::size_t programs = 0; ///< Those that serve no variant without it.
};

inline constexpr Names<Cause::Kind, 6> causeKindNames{
    {"keyword", "pass", "quality", "runtime-switch", "nodes", "feature"}};

/// The greatest first. A program may have several causes. What every material has is none.
std::vector<Cause> findCauses(const VariantLedger& ledger);

} // namespace nacre
