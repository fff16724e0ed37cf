#include "runtime/saves/saved_behavior.hpp"

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/scores.hpp"
#include "runtime/behavior/triggers.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/saved_script.hpp"

namespace mien::detail {
namespace {

constexpr std::array<Section, 4> sections{Section::states, Section::rules, Section::goals,
                                          Section::scripts};

SaveKey behavior_key(Section section) {
  if (section == Section::states) return SaveKey::states;
  if (section == Section::rules) return SaveKey::rules;
  return section == Section::scripts ? SaveKey::scripts : SaveKey::goals;
}

void list_arguments(const Json& owner, HeldNames& names) {
  JsonStringRoom room;
  for (const JsonMember& argument : owner["args"]) names.list(argument.value.content(room));
}

void write_period(const Agent& agent, const blob::Trigger& trigger, const auto& slot, Writer& out) {
  write_flag("spent", slot.marks.spent, out);
  if (trigger.every() == 0 || !slot.marks.eligible() || slot.marks.spent) return;
  out.key("period").integer(std::max(slot.period_ends - agent.now(), Time::zero()).count());
}

void read_period(const Agent& agent, const blob::Trigger& trigger, auto& slot, const Json& entry) {
  const Time every(trigger.every());
  slot.marks.spent = trigger.once() && read_flag(entry["spent"]);
  slot.period_ends = after(agent.now(), std::min(read_length(entry["period"], every), every));
}

void write_rule(const Agent& agent, std::uint32_t slot, Writer& out) {
  const blob::Trigger& trigger = agent.rule(slot).trigger();
  const RuleSlot& state = agent.rule_slot(slot);
  write_period(agent, trigger, state, out);
  if (!is_conditional(trigger) || !is_armed(state.marks)) return;
  // A `when` may be true before the rule has looked at it, as between two samples.
  write_flag(state.marks.held ? "held" : "due", state.marks.held || agent.holds(trigger.when()),
             out);
}

void read_rule(const Agent& agent, std::uint32_t slot, const Json& entry) {
  RuleSlot& state = agent.rule_slot(slot);
  read_period(agent, agent.rule(slot).trigger(), state, entry);
  state.marks.held = read_flag(entry["held"]);
  state.marks.barred = read_flag(entry["due"]);
}

bool is_adopted(const Agent& agent, std::uint32_t slot) {
  const std::uint32_t role = agent.script(slot).role();
  if (!agent.script_slot(slot).marks.own) return false;
  const auto members = part(agent.scene.members, agent.repertoire.scripts());
  for (std::uint32_t other = 0; other < members.size(); ++other) {
    const bool is_rival = other == slot || (role != nothing && agent.script(other).role() == role);
    if (is_rival && agent.script_slot(other).marks.own != members[other].own()) return true;
  }
  return false;
}

void write_script(const Agent& agent, std::uint32_t slot, Writer& out) {
  const ScriptSlot& state = agent.script_slot(slot);
  write_flag("adopted", is_adopted(agent, slot), out);
  write_flag("disabled", state.marks.disabled, out);
  write_flag("held", state.marks.held, out);
  write_period(agent, agent.script(slot).trigger(), state, out);
  if (state.phase == Phase::idle) return;
  write_agenda_entry(agent, slot, out);
}

void write_goal(const Agent& agent, std::uint32_t slot, Writer& out) {
  const GoalSlot& state = agent.goal_slot(slot);
  const blob::Goal& goal = agent.goal(slot);
  write_flag("met", state.marks.spent, out);
  write_flag("open", state.marks.held, out);
  if (state.rests_until > agent.now())
    out.key("rest").integer((state.rests_until - agent.now()).count());
  if (state.marks.held && goal.by() >= 0) {
    out.key("by").integer(std::max(state.deadline - agent.now(), Time(-1)).count());
  }
  if (state.marks.held) {
    write_arguments(agent.scene, agent.scene.params_of_event(goal.event()),
                    agent.goal_variables(slot), out);
  }
  if (state.prepared > 0) out.key("prepared").integer(state.prepared);
  write_flag("committed", state.committed, out);
  const Pursuit& pursuit = agent.pursuit();
  write_flag("chosen", pursuit.chosen == Link(slot), out);
  if (pursuit.acting == Link(slot)) out.key("left").integer(time_left(agent, slot).count());
  if (!is_in_party(agent) || pursuit.chosen != Link(slot)) return;
  const Scene& scene = agent.scene;
  out.key("role").string(scene.texts[part(scene.roles, goal.roles())[pursuit.role].name()]);
  out.key("partner").string(scene.core.names.text(scene.world.catalog(), pursuit.partner));
  write_flag("done", pursuit.role_done, out);
}

/// Takes the goal up again if its script, or that of its role, is saved as running for it.
void read_pursuit(const Agent& agent, std::uint32_t slot, const Json& entry, const Json& scripts) {
  const Scene& scene = agent.scene;
  const blob::Goal& goal = agent.goal(slot);
  Pursuit& pursuit = agent.pursuit();
  if (is_in_party(agent)) return;
  if (read_flag(entry["chosen"])) pursuit.chosen = Link(slot);
  if (pursuit.script) return;

  JsonStringRoom room;
  const auto roles = part(scene.roles, goal.roles());
  const std::uint32_t role = find_named(scene.texts, roles, entry["role"].content(room));
  const Link partner = scene.core.names.find(scene.world.catalog(), entry["partner"].content(room));
  const bool has_role = role != nothing && partner && pursuit.chosen == Link(slot);
  const std::uint32_t script = agent.find_script(has_role ? roles[role].script() : goal.script());
  if (script == nothing) return;
  const bool acts = entry["left"].integer() &&
                    scripts[scene.texts[agent.script(script).name()]]["by"].equals("goal");
  if (has_role && (acts || read_flag(entry["done"]))) {
    set_partner(agent, partner);
    pursuit.role = static_cast<std::uint8_t>(role);
    pursuit.role_done = !acts;
  }
  if (!acts) return;
  agent.goal_slot(slot).left =
      std::min(read_length(entry["left"], Time::zero()), Time(goal.takes()));
  pursuit.counted = agent.now();
  pursuit.acting = Link(slot);
  pursuit.script = Link(script);
}

void read_goal(const Agent& agent, std::uint32_t slot, const Json& entry) {
  const Scene& scene = agent.scene;
  GoalSlot& state = agent.goal_slot(slot);
  const blob::Goal& goal = agent.goal(slot);
  state.marks.spent = goal.until() == nothing && read_flag(entry["met"]);
  state.rests_until = after(agent.now(), read_length(entry["rest"], Time::zero()));
  // One that has gained a `by` opens again, and so gets its deadline.
  state.marks.held = read_flag(entry["open"]) &&
                     (goal.by() < 0 || goal.event() != nothing || entry["by"].integer());
  const Time remaining = read_length(entry["by"], Time(-1));
  state.deadline = remaining < Time::zero() ? remaining : after(agent.now(), remaining);
  if (state.marks.held) {
    read_arguments(scene, scene.params_of_event(goal.event()), agent.goal_variables(slot), entry);
  }
  state.prepared = static_cast<std::uint32_t>(
      std::clamp<std::int64_t>(entry["prepared"].integer().value_or(0), 0, goal.before().count()));
  state.committed = read_flag(entry["committed"]);
}

void read_script(const Agent& agent, std::uint32_t slot, const Json& entry) {
  ScriptSlot& state = agent.script_slot(slot);
  state.marks.disabled = read_flag(entry["disabled"]);
  state.marks.held = read_flag(entry["held"]) && state.marks.eligible();
  read_period(agent, agent.script(slot).trigger(), state, entry);
  read_agenda_entry(agent, slot, entry);
}

/// Writes `"key":{..}`, unless `write_members` has none.
void write_object(std::string_view key, const auto& write_members, Writer& out) {
  Writer measured;
  write_members(measured);
  if (measured.size() == 0) return;
  write_members(out.key(key).raw("{"));
  out.raw("}");
}

bool names_machine(const Agent& agent, std::uint32_t slot, const Json& key) {
  JsonStringRoom room;
  const std::string_view text = key.content(room);
  return text.starts_with(static_cast<char>(Section::states)) &&
         std::string_view(text.data() + 1, text.size() - 1) ==
             agent.scene.texts[agent.machine(slot).name()];
}

/// A saved state that its machine has lost stands in for as long as the machine is at its start.
void write_states(const Agent& agent, Writer& out) {
  const Json kept(agent.scene.core.kept.text(agent.who.index));
  const auto is_at_start = [&](std::uint32_t slot) {
    return state_ordinal(agent, slot) == agent.machine(slot).start() + 1;
  };
  for (const JsonMember& member : kept) {
    bool has_moved_on = false;
    for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
      has_moved_on = has_moved_on || (names_machine(agent, slot, member.key) && !is_at_start(slot));
    }
    if (!has_moved_on) write_if_in(Section::states, member, out);
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    bool yields = false;
    for (const JsonMember& member : kept) yields = yields || names_machine(agent, slot, member.key);
    if (yields && is_at_start(slot)) continue;
    const Texts& texts = agent.scene.texts;
    out.key(texts[agent.machine(slot).name()]).string(texts[current_state(agent, slot).name()]);
  }
}

void write_section(const World& world, std::uint32_t character, Section section, Writer& out) {
  if (!core(world).runs(LayerId::behavior)) return write_kept(core(world), character, section, out);
  const Scene scene(world);
  const Agent agent(scene, character);
  if (section == Section::states) return write_states(agent, out);
  const auto write_each = [&](std::uint32_t count, auto authored, auto write_entry) {
    for (std::uint32_t slot = 0; slot < count; ++slot) {
      write_object(
          scene.texts[(agent.*authored)(slot).name()],
          [&](Writer& to) { write_entry(agent, slot, to); }, out);
    }
  };
  if (section == Section::rules) write_each(agent.rule_count(), &Agent::rule, write_rule);
  if (section == Section::scripts) write_each(agent.script_count(), &Agent::script, write_script);
  if (section == Section::goals) write_each(agent.goal_count(), &Agent::goal, write_goal);
  write_kept(core(world), character, section, out);
}

std::uint32_t saved_state(const Program& program, const blob::Machine& machine, const Json& name) {
  JsonStringRoom room;
  return find_named(program.texts, part(program.states, machine.states()), name.content(room));
}

void read_machine(const Agent& agent, std::uint32_t slot, const Json& state) {
  state_ordinal(agent, slot) =
      static_cast<std::uint16_t>(saved_state(agent.scene, agent.machine(slot), state) + 1);
}

void read_adoption(const Agent& agent, std::uint32_t slot, const Json& entry) {
  if (read_flag(entry["adopted"])) adopt(agent, slot);
}

using ReadEntry = void (*)(const Agent&, std::uint32_t slot, const Json& entry);

}  // namespace

void write_behavior(const World& world, std::uint32_t character, Writer& out) {
  const bool runs = core(world).runs(LayerId::behavior);
  if (!runs && core(world).kept.text(character).empty()) return;
  for (const Section section : sections) {
    write_object(
        name_of(behavior_key(section)),
        [&](Writer& to) { write_section(world, character, section, to); }, out);
  }
  const std::uint32_t draws = runs ? behavior_storage(world).head(character).draws : 0;
  if (draws > 0) write_key(SaveKey::picks, out).integer(draws);
}

void BehaviorLoad::list_names(HeldNames& names) const {
  for (const JsonMember& script : save_[SaveKey::scripts]) {
    if (slot_of(Section::scripts, script) == nothing) continue;
    for (const JsonMember& frame : script.value["frames"]) list_arguments(frame.value, names);
  }
  for (const JsonMember& goal : save_[SaveKey::goals]) {
    if (slot_of(Section::goals, goal) == nothing) continue;
    JsonStringRoom room;
    list_arguments(goal.value, names);
    names.list(goal.value["partner"].content(room));
  }
}

std::uint32_t BehaviorLoad::slot_of(Section section, const JsonMember& member) const {
  if (!model_ || behavior_in(catalog_) == nullptr) return nothing;
  const Program program(catalog_);
  const blob::Repertoire& repertoire = program.repertoires[model_.index()];
  JsonStringRoom room;
  const std::string_view name = member.key.content(room);
  const auto find = [&](const blob::Slice& members, auto things) {
    return find_member(part(program.members, members), find_named(program.texts, things, name));
  };
  if (section == Section::rules) return find(repertoire.rules(), program.rules);
  if (section == Section::scripts) return find(repertoire.scripts(), program.scripts);
  if (section == Section::goals) return find(repertoire.goals(), program.goals);
  const auto machines = part(program.lists, repertoire.machines());
  for (std::uint32_t slot = 0; slot < machines.size(); ++slot) {
    const blob::Machine& machine = program.machines[machines[slot]];
    if (program.texts[machine.name()] == name &&
        saved_state(program, machine, member.value) != nothing) {
      return slot;
    }
  }
  return nothing;
}

void BehaviorLoad::keep_the_rest(KeptWriter& kept) const {
  for (const Section section : sections) {
    for (const JsonMember& member : save_[behavior_key(section)]) {
      if (slot_of(section, member) == nothing) kept.add(section, member);
    }
  }
}

void BehaviorLoad::apply(World& world, std::uint32_t character) const {
  if (!core(world).runs(LayerId::behavior)) return;
  const Scene scene(world);
  const Agent agent(scene, character);
  const auto each = [&](Section section, ReadEntry read) {
    for (const JsonMember& member : save_[behavior_key(section)]) {
      if (const std::uint32_t slot = slot_of(section, member); slot != nothing)
        read(agent, slot, member.value);
    }
  };
  start_afresh(agent);
  agent.head.draws = static_cast<std::uint32_t>(save_[SaveKey::picks].integer().value_or(0));
  each(Section::states, read_machine);
  follow_states(agent);
  each(Section::scripts, read_adoption);
  each(Section::rules, read_rule);
  for (const JsonMember& member : save_[SaveKey::goals]) {
    const std::uint32_t slot = slot_of(Section::goals, member);
    if (slot == nothing) continue;
    read_goal(agent, slot, member.value);
    read_pursuit(agent, slot, member.value, save_[SaveKey::scripts]);
  }
  each(Section::scripts, read_script);
  if (agent.goal_count() == 0 || !agent.pursuit().script) return;
  if (agent.script_slot(agent.pursuit().script.index()).claim == Claim::goal) return;
  set_partner(agent, {});
  agent.pursuit() = {};
}

void rearm(World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::behavior)) return;
  const Scene scene(world);
  const Agent agent(scene, character);
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot)
    agent.machine_slot(slot).starting = false;
  arm_rules(agent);
  choose_rates(agent, true);
}

void carry_behavior(const World& old, World& next, std::uint32_t character) {
  if (!core(old).runs(LayerId::behavior) || !core(next).runs(LayerId::behavior)) return;
  const Head& before = behavior_storage(old).head(character);
  Head& head = behavior_storage(next).head(character);
  head.serial = before.serial;
  head.owes_cancel = before.owes_cancel || before.action;
  if (behavior_storage(old).has_objects && behavior_storage(next).has_objects) {
    behavior_storage(next).visit(character).shunned =
        behavior_storage(old).visit(character).shunned;
  }
  if (!before.action) return;
  const Program from(old.catalog());
  const Program to(next.catalog());
  head.action = Link(
      find_named(to.texts, to.actions, from.texts[from.actions[before.action.index()].name()]));
}

Status cancel_orphaned_actions(const World& old, World& next) {
  if (!core(old).runs(LayerId::behavior) || core(next).runs(LayerId::behavior)) return Status::ok;
  EventQueue& events = core(next).events;
  for (auto who = next_character(old); who; who = next_character(old, who)) {
    const Head& head = behavior_storage(old).head(who->index);
    if (!head.action && !head.owes_cancel) continue;
    if (events.full()) return Status::events_full;
    EventRecord& event = events.append(EventType::action_cancelled, now(next), *who);
    event.numbers = {head.serial, nothing};
    event.takes = Time(-1);
  }
  return Status::ok;
}

bool has_unheard_messages(const World& world) {
  return core(world).runs(LayerId::behavior) && behavior_storage(world).inbox.size() > 0;
}

}  // namespace mien::detail
