#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/core/expression.hpp"

namespace mien::blob {
enum class SearchSource : std::uint8_t;
}

namespace mien::compiler::catalog {

struct BehaviorTables;
struct StepSite;

/// Whom a step looks for. schemas/behavior.fbs describes the members.
struct Search {
  blob::SearchSource source{};
  std::vector<std::uint32_t> among;
  std::uint32_t about = 0;
  double within = -1;
  Expression where;
  Expression best;
  std::optional<std::uint32_t> variable;
};

/// Reads a slot of `search_shape`, or one of `choosing_shape`, whose `as` the later steps see.
/// Gives nothing after a fault, which it has reported.
[[nodiscard]] std::optional<Search> read_search(const Slot& slot, const StepSite& site);

/// Returns its number.
std::uint32_t emit_search(const Search& search, BehaviorTables& tables);

}  // namespace mien::compiler::catalog
