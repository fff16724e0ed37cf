#pragma once

#include <array>
#include <type_traits>

#include "runtime/behavior/saving.hpp"
#include "runtime/facts/saving.hpp"
#include "runtime/presence/saving.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/state/saving.hpp"
#include "runtime/thoughts/saving.hpp"
#include "runtime/traits/saving.hpp"
#include "runtime/verbs/saving.hpp"
#include "runtime/words/saving.hpp"
#include "runtime/words/saving_departed.hpp"

namespace mien::detail {

/// The table of saving, in the order in which keys are written and applied.
inline constexpr auto savings = std::array{
    thoughts_saving, traits_saving, state_saving,    thought_pairs_saving, facts_saving,
    budgets_saving,  lines_saving,  behavior_saving, spawned_as_saving,    live_state_saving,
    presence_saving, round_saving,  departed_saving,
};

static_assert(
    [] {
      std::uint32_t saved = 0;
      for (const Saving& row : savings) saved |= row.layers;
      return saved == (1U << layer_count) - 1;
    }(),
    "a layer has no row in the table of saving");

/// One member of each row. It is copied out while compiling, so that a program links only the
/// columns that it uses: one that never reloads has no `carry`.
template <auto member>
inline constexpr auto saving_column = [] {
  std::array<std::remove_cvref_t<decltype(savings[0].*member)>, savings.size()> cells{};
  for (std::size_t row = 0; row < cells.size(); ++row) cells[row] = savings[row].*member;
  return cells;
}();

[[nodiscard]] inline SaveOf save_of_row(std::size_t row) {
  return saving_column<&Saving::of>[row];
}

[[nodiscard]] inline bool is_row_for(std::size_t row, SaveOf wanted) {
  return save_of_row(row) == wanted || save_of_row(row) == SaveOf::either;
}

/// Calls one function of each row that belongs in a character's save, or in the world's.
template <auto function>
void call_savings(SaveOf of, auto&&... arguments) {
  for (std::size_t row = 0; row < savings.size(); ++row) {
    const auto cell = saving_column<function>[row];
    if (cell != nullptr && is_row_for(row, of)) cell(arguments...);
  }
}

/// The same for every row.
template <auto function>
void call_all_savings(auto&... arguments) {
  for (const auto cell : saving_column<function>) {
    if (cell != nullptr) cell(arguments...);
  }
}

}  // namespace mien::detail
