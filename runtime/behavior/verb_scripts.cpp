#include "runtime/behavior/behavior_layer.hpp"

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/frames.hpp"
#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/operands.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

std::uint32_t script_of_verb(const World& world, std::uint32_t verb) {
  const auto scripts = all(behavior_in(world.catalog())->verb_scripts());
  return verb < scripts.size() ? scripts[verb] : nothing;
}

bool is_false(const AgentView& agent, std::uint32_t expression, Variables seen = {}) {
  return expression != nothing && agent.test(expression, seen) == Answer::no;
}

bool is_switched_on(const AgentView& agent, const ScriptSlot& state) {
  return can_fire(agent, state) && !state.marks.disabled;
}

/// A filter that is yet to draw may pass.
bool may_be_triggered_by(const AgentView& agent, std::uint32_t slot, Message& message) {
  const blob::Trigger& trigger = agent.script(slot).trigger();
  if (!is_event(message, trigger.event()) || !can_fire(agent, agent.script_slot(slot)))
    return false;
  if (trigger.when() == nothing) return true;
  const Answer answer = answer_for(agent.exact_number(trigger.when(), message.arguments()));
  return answer == Answer::unknown ? has_draws(agent.scene.code_of(trigger.when()))
                                   : answer == Answer::yes;
}

/// Whether a message that has not been heard yet invokes or triggers the script.
bool is_on_its_way(const AgentView& agent, std::uint32_t slot) {
  const Inbox& inbox = agent.scene.storage.inbox;
  if ((agent.head.fresh & bit_of(Input::message)) == 0) return false;
  for (std::uint32_t place = 0; place < inbox.size(); ++place) {
    Message& message = inbox[place];
    if (inbox.recipient(place) != agent.who) continue;
    if (is_invocation(message, agent.script_number(slot)) ||
        may_be_triggered_by(agent, slot, message)) {
      return true;
    }
  }
  return false;
}

/// Whether a script will want the character in the next advance, by what the game has said so far.
bool will_compete(const AgentView& agent, std::uint32_t slot) {
  const blob::Script& script = agent.script(slot);
  const ScriptSlot& state = agent.script_slot(slot);
  if (state.phase == Phase::running && FramesView(agent, slot).is_atomic()) return true;
  if (state.ending || state.marks.disabled ||
      is_false(agent, script.lasts(), agent.script_variables(slot))) {
    return false;
  }
  if (state.phase != Phase::idle) return state.phase == Phase::running || can_run(agent, slot);
  const bool is_rising =
      is_conditional(script.trigger()) && !state.marks.held && agent.holds(script.trigger().when());
  return is_switched_on(agent, state) && (is_rising || is_on_its_way(agent, slot));
}

/// What a reply gives each parameter of that name.
std::array<Value, max_params> values_for(const Scene& scene, std::span<const blob::Param> params,
                                         std::span<const Argument> arguments,
                                         std::string_view toward) {
  std::array<Value, max_params> values;
  for (std::size_t place = 0; place < params.size(); ++place) {
    const std::string_view name = scene.texts[params[place].name()];
    const auto given = std::ranges::find(arguments, name, &Argument::name);
    const Value value = given != arguments.end() ? given->value
                        : name == "target"       ? toward
                                                 : Value();
    const blob::Typed& typed = params[place].typed();
    if (check_value(scene.world.catalog(), typed, value) != Status::ok) continue;
    values[place] = value;
    // A model cannot be asked to be brief.
    if (typed.type() == blob::Type::text) {
      values[place].text = shortened(value.text, scene.core.options.name_length);
    }
  }
  return values;
}

}  // namespace

Offer offer_of_verb(const World& world, std::uint32_t character, std::uint32_t verb) {
  const std::uint32_t number = script_of_verb(world, verb);
  if (number == nothing) return Offer::on;
  const SceneView scene(world);
  const AgentView agent(scene, character);
  const std::uint32_t slot = agent.find_script(number);
  if (slot == nothing) return Offer::script_off;
  const blob::Script& script = agent.script(slot);
  const ScriptSlot& state = agent.script_slot(slot);
  if (state.phase != Phase::idle || is_on_its_way(agent, slot)) return Offer::already_running;
  if (!is_switched_on(agent, state)) return Offer::script_off;
  if (script.patience() != 0) return Offer::on;
  if (is_false(agent, script.lasts())) return Offer::script_off;
  for (std::uint32_t rival = 0; rival < agent.script_count(); ++rival) {
    if (rival != slot && agent.script(rival).priority() >= script.priority() &&
        will_compete(agent, rival)) {
      return Offer::outranked;
    }
  }
  return Offer::on;
}

Status use_verb(World& world, std::uint32_t character, std::uint32_t verb,
                std::span<const Argument> arguments, std::string_view toward) {
  const Scene scene(world);
  const std::uint32_t routine = routine_of_verb(*behavior_in(world.catalog()), verb);
  const auto params =
      routine != nothing ? scene.params_of(routine) : std::span<const blob::Param>();
  const auto values = values_for(scene, params, arguments, toward);
  if (routine != nothing && scene.core.events.full()) return Status::events_full;
  if (const Status room = check_room_for(world, params, values); room != Status::ok) return room;

  const Agent agent(scene, character);
  std::array<Variable, max_params> room;
  const Variables variables(room.data(), params.size());
  take_all(world, params, values, variables);
  Status status = Status::ok;
  if (const std::uint32_t script = script_of_verb(world, verb); script != nothing) {
    constexpr auto kind = Message::Kind::invocation;
    const auto taken = params_of(scene, kind, script);
    status =
        post(world, character, kind, script, taken, values_for(scene, taken, arguments, toward));
  }
  if (status == Status::ok && routine != nothing) {
    scene.storage.note_write(character, bit_of(Input::message));
    const Working working(scene);
    run_at_once(agent, routine, variables,
                all(content(world.catalog()).verbs()->verbs())[verb].name());
    // A gate may read one, and the next reply may come before any time passes.
    hold_thoughts(agent, true);
  }
  agent.release(variables);
  return status;
}

}  // namespace mien::detail
