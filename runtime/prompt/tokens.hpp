#pragma once

#include <cstdint>
#include <string_view>

namespace mien::detail {

/// Costs are counted in tenths of a token, so that short pieces add up without rounding.
inline constexpr std::uint32_t cost_per_token = 10;

/// Estimates what UTF-8 text costs a language model, by script, erring high. The compiler prices
/// the catalog's texts with it, and the runtime the names that a game supplies.
[[nodiscard]] std::uint64_t estimate_cost(std::string_view text);

}  // namespace mien::detail
