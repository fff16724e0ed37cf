#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/verbs.hpp"

// The script that a verb invokes, if it has one.

namespace mien::detail {

/// `on`, unless the invocation would be dropped.
[[nodiscard]] Offer offer_of_verb(const World& world, std::uint32_t character, std::uint32_t verb);

Status use_verb(World& world, std::uint32_t character, std::uint32_t verb,
                std::span<const Argument> arguments, std::string_view toward);

}  // namespace mien::detail
