#include "mien/capacity.hpp"

#include <algorithm>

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

Capacity use_of_thoughts(const World& world) {
  const ThoughtStorage& storage = thought_storage(world);
  Capacity most{"thoughts", 0, storage.most_remembered, storage.room};
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    const StateView view(world, who->index);
    most.used = std::max(most.used, Mind(view).remembered());
  }
  return most;
}

}  // namespace
}  // namespace detail

std::size_t list_capacities(const World& world, std::span<Capacity> capacities) {
  using namespace detail;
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
  list({"events", state.events.size(), state.events.peak(), state.options.events});
  const std::uint32_t kept = state.options.kept_bytes - state.kept.room();
  list({"kept_bytes", kept, state.options.kept_bytes - state.kept.least_room(),
        state.options.kept_bytes});
  if (state.runs(LayerId::behavior)) {
    const BehaviorStorage& storage = behavior_storage(world);
    list(use_of("objects", storage.objects.placed()));
    list({"messages", storage.inbox.slots_used(), storage.inbox.most_slots_used(),
          state.options.messages});
  }
  if (state.runs(LayerId::requests))
    list(use_of("profiles", layer_memory<RequestStorage>(world, LayerId::requests).requests));
  if (state.runs(LayerId::thoughts)) list(use_of_thoughts(world));
  return count;
}

}  // namespace mien
