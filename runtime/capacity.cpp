#include "mien/capacity.hpp"

#include <algorithm>
#include <array>

#include "runtime/behavior/storage.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/situation/request_slots.hpp"
#include "runtime/state/storage.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/verbs/budgets.hpp"

namespace mien {
namespace detail {
namespace {

Capacity use_of(std::string_view name, const auto& pool) {
  return {name, pool.taken(), pool.extent(), pool.taken() + pool.room()};
}

/// Values, facts and budgets each have as many.
Capacity use_of_pairs(const World& world) {
  Capacity most = use_of("pairs", layer_memory<StateStorage>(world, LayerId::state).pairs);
  const auto count = [&](const auto& pool) {
    most.used = std::max(most.used, pool.taken());
    most.peak = std::max(most.peak, pool.extent());
  };
  if (core(world).runs(LayerId::facts)) count(fact_storage(world).pairs);
  if (core(world).runs(LayerId::budgets)) count(budget_storage(world).spendings);
  return most;
}

Capacity use_of_blocks(const Blocks& blocks) {
  const auto capped = [](std::uint64_t bytes) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(bytes, UINT32_MAX));
  };
  return {"behavior_bytes", capped(blocks.used()), capped(blocks.peak()), capped(blocks.limit())};
}

Capacity use_of_thoughts(const World& world) {
  const ThoughtStorage& storage = thought_storage(world);
  Capacity most{"thoughts", 0, storage.most_remembered, storage.room};
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    const StateView view(world, who->index);
    most.used = std::max(most.used, Mind(view).remembered());
  }
  return most;
}

/// All but `thoughts`, which takes a look at every character.
std::size_t list_pools(const World& world, std::span<Capacity> capacities) {
  const Core& state = core(world);
  std::size_t count = 0;
  const auto list = [&](const Capacity& capacity) {
    if (count < capacities.size()) capacities[count] = capacity;
    ++count;
  };
  list(use_of("characters", state.characters));
  list(use_of_pairs(world));
  const Capacity names = use_of("names", state.names.entries());
  const std::uint32_t declared = content(world.catalog()).state()->targets()->size();
  list({names.name, names.used - declared, names.peak - declared, names.limit - declared});
  list(use_of("rates", layer_memory<StateStorage>(world, LayerId::state).rates));
  list({"events", state.events.size(), state.events.peak(), event_capacity(state.options)});
  const std::uint32_t kept = state.options.kept_bytes - state.kept.room();
  list({"kept_bytes", kept, state.options.kept_bytes - state.kept.least_room(),
        state.options.kept_bytes});
  if (state.runs(LayerId::behavior)) {
    const BehaviorStorage& storage = behavior_storage(world);
    list(use_of("objects", storage.objects.placed()));
    list({"messages", storage.inbox.used(), storage.inbox.most_used(), state.options.messages});
    list(use_of_blocks(storage.blocks));
  }
  if (state.runs(LayerId::requests)) list(use_of("profiles", request_storage(world).requests));
  return count;
}

struct LimitRow {
  /// Not a pointer, which a program would have to relocate.
  std::array<char, 15> name;
  Status when_full;
  std::uint32_t WorldOptions::*member;
};

constexpr auto limit_rows = std::array{
    LimitRow{{"characters"}, Status::characters_full, &WorldOptions::characters},
    LimitRow{{"pairs"}, Status::pairs_full, &WorldOptions::pairs},
    LimitRow{{"names"}, Status::names_full, &WorldOptions::names},
    LimitRow{{"rates"}, Status::rates_full, &WorldOptions::rates},
    LimitRow{{"events"}, Status::events_full, &WorldOptions::events},
    LimitRow{{"kept_bytes"}, Status::kept_full, &WorldOptions::kept_bytes},
    LimitRow{{"objects"}, Status::objects_full, &WorldOptions::objects},
    LimitRow{{"messages"}, Status::messages_full, &WorldOptions::messages},
    LimitRow{{"profiles"}, Status::profiles_full, &WorldOptions::profiles},
    LimitRow{{"thoughts"}, Status::thoughts_full, &WorldOptions::thoughts},
    LimitRow{{"behavior_bytes"}, Status::behavior_full, &WorldOptions::behavior_bytes},
};

}  // namespace

WorldOptions limits_of(const World& world) {
  return core(world).options;
}

bool double_limit(WorldOptions& limits, Status lack) {
  for (const LimitRow& row : limit_rows) {
    if (row.when_full != lack) continue;
    const std::uint64_t most = lack == Status::thoughts_full ? 60'000 : UINT32_MAX;
    std::uint32_t& limit = limits.*row.member;
    const std::uint32_t before = limit;
    limit = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(limit * 2ULL, 1, most));
    return limit > before;
  }
  return false;
}

std::optional<WorldOptions> roomier_limits(const World& world) {
  std::array<Capacity, limit_rows.size()> pools;
  WorldOptions limits = limits_of(world);
  bool is_raised = false;
  for (const Capacity& pool : std::span(pools).first(list_pools(world, pools))) {
    if (pool.peak <= pool.limit / 2) continue;
    for (const LimitRow& row : limit_rows) {
      // A full queue of events loses nothing.
      if (pool.name != row.name.data() || row.when_full == Status::events_full) continue;
      is_raised = double_limit(limits, row.when_full) || is_raised;
    }
  }
  return is_raised ? std::optional(limits) : std::nullopt;
}

}  // namespace detail

std::size_t list_capacities(const World& world, std::span<Capacity> capacities) {
  const std::size_t count = detail::list_pools(world, capacities);
  if (!detail::core(world).runs(detail::LayerId::thoughts)) return count;
  if (count < capacities.size()) capacities[count] = detail::use_of_thoughts(world);
  return count + 1;
}

}  // namespace mien
