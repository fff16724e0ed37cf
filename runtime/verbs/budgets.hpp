#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/catalog/content.hpp"
#include "runtime/world/core.hpp"

// What a model has spent of an axis's `model_budget`. That is kept as the time at which the budget
// is full again, so nothing happens as it refills.

namespace mien::detail {

struct Spending {
  /// Downward, then upward. Both are `never` in one that has been given back.
  std::array<Time, 2> full_at;
  std::uint32_t axis;
  /// One of the world's names, which it holds; none unless the axis is a relationship.
  Link target;
  Link next;

  [[nodiscard]] bool is_over(Time now) const { return full_at[0] <= now && full_at[1] <= now; }
};

struct BudgetStorage {
  Pool<Spending> spendings;
  /// Each character's, the oldest first.
  Region<Link> firsts;
};

[[nodiscard]] inline BudgetStorage& budget_storage(const World& world) {
  return layer_memory<BudgetStorage>(world, LayerId::budgets);
}

[[nodiscard]] inline std::span<const blob::Budget> budgets_in(const blob::Catalog& catalog) {
  if (!has_feature(catalog, blob::Feature::budgets)) return {};
  return all(catalog.verbs()->budgets());
}

/// Null for an axis that has none.
[[nodiscard]] const blob::Budget* budget_of(const Catalog& catalog, std::uint32_t axis);

/// Any world may be asked.
void each_spending(const World& world, std::uint32_t character, const auto& visit) {
  if (!core(world).runs(LayerId::budgets)) return;
  const BudgetStorage& storage = budget_storage(world);
  for (Link link = storage.firsts[character]; link; link = storage.spendings[link].next)
    visit(storage.spendings[link]);
}

/// If there is none, it drops those that have refilled.
[[nodiscard]] bool make_room_for_spending(World& world);

/// Finds one, or adds it. That needs room, for it and for its target's name.
Spending& spending_for(World& world, std::uint32_t character, std::uint32_t axis,
                       std::string_view toward);

void drop_spendings(World& world, std::uint32_t character);

/// As much of a move as its budget allows. Fails if there would be no room to note it.
[[nodiscard]] Result<double> within_budget(World& world, std::uint32_t character,
                                           std::uint32_t axis, std::string_view toward,
                                           double move);
/// Notes a move that within_budget() has allowed, and that has been made.
void spend(World& world, std::uint32_t character, std::uint32_t axis, std::string_view toward,
           double move);

extern const Layer budgets_layer;

[[nodiscard]] bool valid_budgets(const blob::Catalog& catalog);

}  // namespace mien::detail
