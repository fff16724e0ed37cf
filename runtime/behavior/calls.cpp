#include "mien/behavior.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/places.hpp"
#include "runtime/behavior/search.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/world/recording.hpp"
#include "runtime/world/stack_list.hpp"

namespace mien {
namespace detail {
namespace {

template <class Id, class T>
Result<Id> find_in(const Catalog& catalog,
                   const flatbuffers::Vector<const T*>* (blob::Behavior::*table)() const,
                   IdOrName<Id> named, Status unknown) {
  const blob::Behavior* tables = behavior_in(catalog);
  if (tables == nullptr) return unknown;
  const auto things = all((tables->*table)());
  const std::string_view name = Access::name(named);
  const std::uint32_t index =
      name.empty() ? Access::id(named).index : find_named(Texts(catalog), things, name);
  if (index >= things.size()) return unknown;
  return Id{index};
}

/// Puts checked arguments in the order of their parameters.
Status arrange_arguments(const World& world, std::span<const blob::Param> params,
                         std::span<const Argument> arguments, std::span<Value> values) {
  for (std::size_t place = 0; place < params.size(); ++place) {
    const blob::Type type = params[place].typed().type();
    if (type < blob::Type::target)
      values[place] = type == blob::Type::boolean ? Value(false) : Value(0);
  }
  for (const Argument& argument : arguments) {
    const std::uint32_t place = find_named(texts_of(world), params, argument.name);
    if (place == nothing) return Status::bad_params;
    const Status status = check_value(world.catalog(), params[place].typed(), argument.value);
    if (status != Status::ok) return status;
    values[place] = argument.value;
  }
  return Status::ok;
}

Status post_arguments(World& world, Character who, Message::Kind kind, std::uint32_t index,
                      std::span<const blob::Param> params, std::span<const Argument> arguments) {
  prefetch(&behavior_storage(world).head(who.index), sizeof(Head));
  StackList<Value> values;
  const Status status =
      arrange_arguments(world, params, arguments, values.add_empty(params.size()));
  return status != Status::ok ? status : post(world, who.index, kind, index, params, values.all());
}

/// Puts the recipients from a place on into spawn order. It is a Shell sort in the inbox itself,
/// since a catalog with no search has no other room for a list.
void sort_recipients(const Scene& scene, std::uint32_t first) {
  const Inbox& inbox = scene.storage.inbox;
  const auto order_at = [&](std::uint32_t place) {
    return scene.core.characters[inbox.recipient(place).index].spawn_order;
  };
  bool is_sorted = true;
  for (std::uint32_t at = first + 1; at < inbox.size() && is_sorted; ++at)
    is_sorted = order_at(at - 1) < order_at(at);
  for (std::uint32_t gap = inbox.size() - first; gap > 1 && !is_sorted;) {
    gap = gap / 3 + 1;
    for (std::uint32_t next = first + gap; next < inbox.size(); ++next) {
      for (std::uint32_t at = next; at >= first + gap && order_at(at - gap) > order_at(at);
           at -= gap) {
        std::swap(inbox.recipient(at - gap), inbox.recipient(at));
      }
    }
  }
}

Result<std::uint32_t> post_around(const Scene& scene, const Point& point, double within,
                                  Message::Kind kind, std::uint32_t index,
                                  std::span<const Argument> arguments) {
  if (const Status status = check_position(point); status != Status::ok) return status;
  if (!is_finite(within)) return Status::not_finite;
  if (within < 0) return Status::bad_value;
  const auto params = params_of(scene, kind, index);
  StackList<Value> values;
  Status status =
      arrange_arguments(scene.world, params, arguments, values.add_empty(params.size()));
  if (status != Status::ok) return status;
  const auto each_recipient = [&](const auto& visit) {
    each_living_near(scene, point, within, nullptr, [&](std::uint32_t character) {
      if (can_receive(scene, character, kind, index)) visit(character);
    });
  };
  std::uint32_t count = 0;
  each_recipient([&](std::uint32_t) { ++count; });
  if (!scene.storage.inbox.has_room_for(count)) return Status::messages_full;
  const std::uint32_t first = scene.storage.inbox.size();
  each_recipient([&](std::uint32_t character) {
    if (scene.storage.inbox.size() > first) return post_copy(scene.world, character);
    if (status == Status::ok)
      status = post(scene.world, character, kind, index, params, values.all());
  });
  if (status != Status::ok) return status;
  sort_recipients(scene, first);
  return count;
}

/// Calls `use` with a writable character and its slot for a script.
Status with_script(World& world, Character who, IdOrName<ScriptId> script, const auto& use) {
  if (!core(world).has(who)) return Status::stale_character;
  const auto id =
      find_in(world.catalog(), &blob::Behavior::scripts, script, Status::unknown_script);
  if (!id) return id.status();
  const Scene scene(world);
  const Agent agent(scene, who.index);
  const std::uint32_t slot = agent.find_script(id->index);
  return slot != nothing ? use(agent, slot) : Status::unknown_script;
}

Status switch_script(World& world, Character who, IdOrName<ScriptId> script, bool disabled) {
  return with_script(world, who, script, [&](const Agent& agent, std::uint32_t slot) {
    set_disabled(agent, slot, disabled);
    agent.scene.storage.count_write(0);
    return Status::ok;
  });
}

}  // namespace
}  // namespace detail

using detail::Agent;
using detail::AgentView;
using detail::core;
using detail::LayerId;
using detail::Message;
using detail::nothing;
using detail::Scene;
using detail::SceneView;

Result<EventId> find_event(const Catalog& catalog, std::string_view name) {
  return detail::find_in<EventId>(catalog, &blob::Behavior::events, name, Status::unknown_event);
}

Result<ScriptId> find_script(const Catalog& catalog, std::string_view name) {
  return detail::find_in<ScriptId>(catalog, &blob::Behavior::scripts, name, Status::unknown_script);
}

Result<ActionId> find_action(const Catalog& catalog, std::string_view name) {
  return detail::find_in<ActionId>(catalog, &blob::Behavior::actions, name, Status::unknown_action);
}

Status send_event(World& world, Character who, IdOrName<EventId> event,
                  std::span<const Argument> arguments) {
  detail::record<detail::Entry::send>(world, who, event, arguments);
  if (!core(world).has(who)) return Status::stale_character;
  const auto id =
      detail::find_in(world.catalog(), &blob::Behavior::events, event, Status::unknown_event);
  if (!id) return id.status();
  // A game may send thousands in a frame, so this makes no Scene.
  const blob::Signature& signature =
      detail::all(detail::behavior_in(world.catalog())->events())[id->index];
  const auto params =
      detail::part(detail::all(detail::content(world.catalog()).params()), signature.params());
  return detail::post_arguments(world, who, Message::Kind::event, id->index, params, arguments);
}

Status invoke_script(World& world, Character who, IdOrName<ScriptId> script,
                     std::span<const Argument> arguments) {
  detail::record<detail::Entry::invoke>(world, who, script, arguments);
  return detail::with_script(world, who, script, [&](const Agent& agent, std::uint32_t slot) {
    return detail::post_arguments(world, who, Message::Kind::invocation, agent.script_number(slot),
                                  agent.scene.params_of(agent.script(slot).routine()), arguments);
  });
}

Result<std::uint32_t> send_event_around(World& world, const Point& point, double within,
                                        IdOrName<EventId> event,
                                        std::span<const Argument> arguments) {
  detail::record<detail::Entry::send_around>(world, event, arguments, point, within);
  const auto id =
      detail::find_in(world.catalog(), &blob::Behavior::events, event, Status::unknown_event);
  if (!id) return id.status();
  return detail::post_around(Scene(world), point, within, Message::Kind::event, id->index,
                             arguments);
}

Result<std::uint32_t> invoke_script_around(World& world, const Point& point, double within,
                                           IdOrName<ScriptId> script,
                                           std::span<const Argument> arguments) {
  detail::record<detail::Entry::invoke_around>(world, script, arguments, point, within);
  const auto id =
      detail::find_in(world.catalog(), &blob::Behavior::scripts, script, Status::unknown_script);
  if (!id) return id.status();
  return detail::post_around(Scene(world), point, within, Message::Kind::invocation, id->index,
                             arguments);
}

Status disable_script(World& world, Character who, IdOrName<ScriptId> script) {
  detail::record<detail::Entry::disable>(world, who, script);
  return detail::switch_script(world, who, script, true);
}

Status enable_script(World& world, Character who, IdOrName<ScriptId> script) {
  detail::record<detail::Entry::enable>(world, who, script);
  return detail::switch_script(world, who, script, false);
}

Status propose_states(World& world, Character who, std::string_view machine,
                      std::span<const std::string_view> states) {
  detail::record<detail::Entry::propose>(world, who, machine, states);
  if (!core(world).has(who)) return Status::stale_character;
  if (const auto current = state_of(world, who, machine); !current) return current.status();
  if (states.size() > detail::max_params) return Status::bad_params;
  const Scene scene(world);
  const std::uint32_t number = find_named(scene.texts, scene.machines, machine);
  std::array<std::uint16_t, detail::max_params> candidates{};
  for (std::size_t place = 0; place < states.size(); ++place) {
    const std::uint32_t state = find_named(
        scene.texts, detail::part(scene.states, scene.machines[number].states()), states[place]);
    if (state == nothing) return Status::unknown_state;
    candidates[place] = static_cast<std::uint16_t>(state);
  }
  if (scene.storage.inbox.room() == 0) return Status::messages_full;
  Message& proposal =
      detail::leave_message(world, who.index, Message::Kind::proposal, number, states.size());
  std::copy_n(candidates.begin(), states.size(), proposal.candidates().begin());
  scene.storage.note_write(who.index, bit_of(detail::Input::message));
  return Status::ok;
}

Result<std::string_view> state_of(const World& world, Character who, std::string_view machine) {
  if (!core(world).has(who)) return Status::stale_character;
  if (!core(world).runs(LayerId::behavior)) return Status::unknown_machine;
  const SceneView scene(world);
  const AgentView agent(scene, who.index);
  const std::uint32_t slot = agent.find_machine(find_named(scene.texts, scene.machines, machine));
  if (slot == nothing) return Status::unknown_machine;
  return scene.texts[current_state(agent, slot).name()];
}

Result<Activity> activity_of(const World& world, Character who) {
  if (!core(world).has(who)) return Status::stale_character;
  Activity activity;
  if (!core(world).runs(LayerId::behavior)) return activity;
  const SceneView scene(world);
  const AgentView agent(scene, who.index);
  if (agent.running() == nothing) return activity;
  activity.script = scene.texts[agent.script(agent.running()).name()];
  if (agent.goal_count() > 0 && agent.pursuit().script.index() == agent.running()) {
    activity.goal = scene.texts[agent.goal(agent.pursuit().acting.index()).name()];
  }
  if (agent.is_visiting() && agent.visit().object) {
    activity.object =
        scene.core.names.text(world.catalog(), scene.storage.objects[agent.visit().object].name);
  }
  if (agent.head.action && !agent.head.owes_cancel) {
    activity.action = scene.texts[scene.actions[agent.head.action.index()].name()];
    activity.handle = {who, agent.head.serial};
  }
  return activity;
}

Status finish_action(World& world, ActionHandle action, Outcome outcome) {
  if (outcome > Outcome::failed) return Status::bad_value;
  if (!core(world).has(action.who) || !core(world).runs(LayerId::behavior))
    return Status::stale_action;
  detail::BehaviorStorage& storage = detail::behavior_storage(world);
  detail::Head& head = storage.head(action.who.index);
  if (!head.action || head.owes_cancel || head.serial != action.serial) return Status::stale_action;

  const bool is_done = outcome == Outcome::done;
  detail::record<detail::Entry::finish>(world, action.who, is_done);
  if (is_done && head.action.index() == detail::go_to_action) head.arrived = head.serial;
  if (!is_done) head.failure = detail::Failure::action;
  head.action_end = is_done ? detail::Stage::done : detail::Stage::failed;
  head.action = {};
  storage.wake(action.who.index);
  if (head.has_arguments) storage.release_action_arguments(world, action.who.index);
  return Status::ok;
}

std::size_t finish_actions(World& world, std::span<const ActionHandle> actions) {
  if (!core(world).runs(LayerId::behavior)) return 0;
  const auto& identities = core(world).characters;
  constexpr std::size_t ahead = 16;
  std::size_t ended = 0;
  for (std::size_t place = 0; place < actions.size() + ahead; ++place) {
    if (place < actions.size() && actions[place].who.index < identities.extent()) {
      const std::uint32_t character = actions[place].who.index;
      detail::prefetch(&identities[character], 1);
      detail::prefetch(&detail::behavior_storage(world).head(character), sizeof(detail::Head));
    }
    if (place >= ahead && finish_action(world, actions[place - ahead]) == Status::ok) ++ended;
  }
  return ended;
}

}  // namespace mien
