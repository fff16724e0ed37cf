#include "mien/behavior.hpp"
#include "runtime/behavior/storage.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien {

using detail::core;
using detail::LayerId;

Status finish_action(World& world, ActionHandle action, Outcome outcome) {
  if (outcome > Outcome::failed) return Status::bad_value;
  if (!core(world).has(action.who) || !core(world).runs(LayerId::behavior))
    return Status::stale_action;
  detail::BehaviorStorage& storage = detail::behavior_storage(world);
  detail::Head& head = storage.head(action.who.index);
  if (!head.action || head.owes_cancel || head.serial != action.serial) return Status::stale_action;

  const bool is_done = outcome == Outcome::done;
  if (is_done && head.action.index() == detail::go_to_action) head.arrived = head.serial;
  if (!is_done) head.failure = detail::Failure::action;
  storage.scripts(action.who.index)[head.running - 1].stage =
      is_done ? detail::Stage::done : detail::Stage::failed;
  head.action = {};
  storage.release_action_arguments(world, action.who.index);
  storage.wake(action.who.index);
  return Status::ok;
}

}  // namespace mien
