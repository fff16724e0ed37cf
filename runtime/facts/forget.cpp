// It is here, and not with the rest of state, since it drops relationship facts too.

#include "mien/state.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"

namespace mien {

Status forget(World& world, Character who, std::string_view toward) {
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return Status::stale_character;
  if (toward.empty()) return Status::bad_target;
  const detail::Link target = core.names.find(world.catalog(), toward);
  if (!target) return Status::ok;
  const detail::StateView view(world, who.index);
  if (const detail::Overlay* thoughts = view.overlay()) {
    if (const Status status = thoughts->forget(world, view, target); status != Status::ok)
      return status;
  } else {
    drop_pairs(world, view, target);
  }
  if (const detail::Listener* behavior = detail::listener(world)) {
    behavior->axis_written(world, who.index, detail::nothing);
    for (const std::uint32_t fact : detail::relationship_facts(world.catalog())) {
      if (detail::find_pair_fact(world, who.index, fact, toward))
        behavior->fact_written(world, who.index, fact);
    }
  }
  reschedule(view);
  drop_pair_facts(world, who.index, target);
  return Status::ok;
}

}  // namespace mien
