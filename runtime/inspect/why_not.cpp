#include "mien/inspect.hpp"

#include <algorithm>

#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/catalog/word_content.hpp"
#include "runtime/inspect/terms.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien {
namespace detail {
namespace {

/// Fills the caller's list and buffer, and goes on counting when they are full.
class UnmetWriter {
 public:
  UnmetWriter(std::span<Unmet> unmet, std::span<char> buffer)
      : out(buffer), unmet_(unmet), buffer_(buffer) {}

  /// Lists it with what has been written since the last, unless that is nothing.
  void add(const Unmet& unmet) {
    const std::size_t size = out.size() - list.size;
    if (size == 0) return;
    if (list.count < unmet_.size()) {
      unmet_[list.count] = unmet;
      if (out.size() <= buffer_.size()) {
        unmet_[list.count].terms = {buffer_.data() + list.size, size};
      } else {
        list.status = Status::buffer_too_small;
      }
    }
    ++list.count;
    list.size = out.size();
  }

  void add(const Unmet& unmet, const Inspected& condition) {
    if (condition.answer() != Answer::yes) condition.write_terms(out, false);
    add(unmet);
  }

  /// For one that needs both conditions.
  void add(const Unmet& unmet, const Inspected& first, const Inspected& second) {
    if (first.answer() == Answer::yes) return add(unmet, second);
    if (second.answer() == Answer::yes) return add(unmet, first);
    write_terms_of_both(out, first, second);
    add(unmet);
  }

  Writer out;
  UnmetList list;

 private:
  std::span<Unmet> unmet_;
  std::span<char> buffer_;
};

/// An optional expression that behavior watches, or that is a filter if there is an event.
Inspected watched_condition(const AgentView& agent, std::uint32_t expression,
                            std::uint32_t event = nothing, Variables seen = {}) {
  Inspected condition{.world = agent.scene.world, .bindings = agent.bindings(seen)};
  if (event != nothing) condition.awaited = agent.scene.texts[agent.scene.events[event].name()];
  if (expression == nothing) return condition;
  condition.code = agent.scene.code_of(expression);
  if (event == nothing && may_be_sampled(condition.code))
    condition.sample = Time(agent.scene.expressions[expression].sample());
  return condition;
}

Inspected trigger_condition(const AgentView& agent, const blob::Trigger& trigger) {
  Inspected condition = watched_condition(agent, trigger.when(), trigger.event());
  if (trigger.every() != 0) condition.sample = {};
  return condition;
}

/// For a condition that holds nothing back while it is unknown.
void keep_only_if_false(Inspected& condition) {
  if (condition.answer() != Answer::no) condition.code = {};
}

Inspected while_condition(const AgentView& agent, std::uint32_t slot) {
  const blob::Script& script = agent.script(slot);
  const bool is_idle = agent.script_slot(slot).phase == Phase::idle;
  Inspected condition =
      watched_condition(agent, script.lasts(), is_idle ? script.trigger().event() : nothing,
                        is_idle ? Variables() : agent.script_variables(slot));
  if (is_idle && condition.awaited.empty()) condition.awaited = "its start";
  condition.key = "while";
  keep_only_if_false(condition);
  return condition;
}

void add_scripts(UnmetWriter& writer, const AgentView& agent) {
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    const blob::Script& script = agent.script(slot);
    const ScriptSlot& state = agent.script_slot(slot);
    if (state.phase == Phase::running) continue;
    Inspected when = trigger_condition(agent, script.trigger());
    // Something else has put it on the agenda, or its filter has passed.
    if (state.phase != Phase::idle && state.claim != Claim::condition) when.code = {};
    writer.add({Unmet::Kind::script, agent.scene.texts[script.name()]}, when,
               while_condition(agent, slot));
  }
}

void add_rules(UnmetWriter& writer, const AgentView& agent) {
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    writer.add({Unmet::Kind::rule, agent.scene.texts[agent.rule(slot).name()]},
               trigger_condition(agent, agent.rule(slot).trigger()));
  }
}

/// A state needs one of the exits that lead to it, and its own `accept`.
void add_state(UnmetWriter& writer, const AgentView& agent, std::uint32_t slot,
               std::uint32_t number) {
  const Program& program = agent.scene;
  const auto each_way_in = [&](const auto& visit) {
    for (const blob::Slice& exits :
         {agent.machine(slot).exits(), current_state(agent, slot).exits()}) {
      for (const blob::Exit& exit : part(program.exits, exits)) {
        if (program.lists_number(exit.to(), number))
          visit(watched_condition(agent, exit.when(), exit.event()), exit.event());
      }
    }
  };
  std::size_t ways = 0;
  std::size_t shut = 0;
  std::uint32_t event = nothing;
  each_way_in([&](const Inspected& when, std::uint32_t cause) {
    ++ways;
    if (when.answer() != Answer::yes) ++shut;
    if (event == nothing) event = cause;
  });
  const blob::MachineState& state = part(program.states, agent.machine(slot).states())[number];
  Inspected accept = watched_condition(agent, state.accept(), event);
  accept.key = "accept";
  const bool is_shut = ways > 0 && shut == ways;
  const bool refuses = accept.answer() != Answer::yes;
  if (is_shut) {
    const bool is_enclosed = refuses && ways > 1;
    std::string_view joiner = is_enclosed ? "(" : "";
    each_way_in([&](const Inspected& when, std::uint32_t /*cause*/) {
      when.write_terms(writer.out.raw(joiner), refuses && !is_enclosed);
      joiner = " or ";
    });
    writer.out.raw(is_enclosed ? ")" : "").raw(refuses ? " and " : "");
  }
  if (refuses) accept.write_terms(writer.out, is_shut);
  writer.add(
      {Unmet::Kind::state, program.texts[state.name()], program.texts[agent.machine(slot).name()]});
}

void add_states(UnmetWriter& writer, const AgentView& agent) {
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    for (std::uint32_t number = 0; number < agent.machine(slot).states().count(); ++number) {
      if (number + 1 != state_ordinal(agent, slot)) add_state(writer, agent, slot, number);
    }
  }
}

void add_goals(UnmetWriter& writer, const AgentView& agent) {
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    const blob::Goal& goal = agent.goal(slot);
    if (agent.pursuit().acting == Link(slot)) continue;
    const bool is_held = agent.goal_slot(slot).marks.held;
    Inspected when = watched_condition(agent, goal.when(), is_held ? nothing : goal.event(),
                                       is_held ? agent.goal_variables(slot) : Variables());
    if (is_held) keep_only_if_false(when);
    writer.add({Unmet::Kind::goal, agent.scene.texts[goal.name()]}, when);
  }
}

/// The slot of the script that a verb invokes, or `nothing`.
std::uint32_t slot_invoked_by(const AgentView& agent, std::uint32_t verb) {
  const auto scripts = all(behavior_in(agent.scene.world.catalog())->verb_scripts());
  return verb < scripts.size() ? agent.find_script(scripts[verb]) : nothing;
}

/// `agent` is null in a world without behavior.
void add_verbs_and_lines(UnmetWriter& writer, const World& world, Character who,
                         std::string_view toward, const AgentView* agent) {
  const Offers offers(world, who, {.toward = toward});
  const auto stored = [&](const blob::Slice& code) {
    return Inspected{world,
                     part(all_if_any(content(world.catalog()).code()), code),
                     {.characters = {&who, 1}, .targets = {&offers.toward, 1}}};
  };
  for (const std::uint32_t number : offers.listed()) {
    const blob::Verb& verb = offers.verb(number);
    const std::uint32_t slot = agent != nullptr ? slot_invoked_by(*agent, number) : nothing;
    // A script with `patience` can wait for its `while`.
    const bool needs_while = slot != nothing && agent->script(slot).patience() == 0;
    writer.add({Unmet::Kind::verb, offers.texts[verb.name()]}, stored(verb.gate()),
               needs_while ? while_condition(*agent, slot) : stored({}));
  }
  for (const blob::Line& line : lines_in(world.catalog()))
    writer.add({Unmet::Kind::line, offers.texts[line.name()]}, stored(line.when()));
}

}  // namespace
}  // namespace detail

UnmetList why_not(const World& world, Character who, std::span<Unmet> unmet, std::span<char> buffer,
                  std::string_view toward) {
  using namespace detail;
  if (const Status status = check_turn(world, who, {.toward = toward}); status != Status::ok)
    return {status};
  UnmetWriter writer(unmet, buffer);
  if (!core(world).runs(LayerId::behavior)) {
    add_verbs_and_lines(writer, world, who, toward, nullptr);
    return writer.list;
  }
  const SceneView scene(world);
  const AgentView agent(scene, who.index);
  for (const auto add : {add_scripts, add_rules, add_states, add_goals}) add(writer, agent);
  add_verbs_and_lines(writer, world, who, toward, &agent);
  return writer.list;
}

}  // namespace mien
