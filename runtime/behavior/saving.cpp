#include "runtime/behavior/saving.hpp"

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/saving_parts.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// A key whose members are named after one kind of thing.
struct NamedPart {
  const SaveKey& key;
  Named kind;
};

constexpr NamedPart saved_states{states_key, Named::machine};
constexpr NamedPart saved_rules{rules_key, Named::rule};
constexpr NamedPart saved_goals{goals_key, Named::goal};
constexpr NamedPart saved_scripts{scripts_key, Named::script};
/// In the order in which they are written.
constexpr auto named_parts = std::array{saved_states, saved_rules, saved_goals, saved_scripts};

void write_period(const AgentView& agent, const blob::Trigger& trigger, const auto& slot,
                  Writer& out) {
  write_flag("spent", slot.marks.spent, out);
  if (is_cooling(agent, slot)) out.key("cooldown").integer(cooldown_left(agent, slot).count());
  if (trigger.every() == 0 || !slot.marks.eligible() || slot.marks.spent) return;
  if (is_dormant(agent, trigger, slot)) return write_flag("dormant", true, out);
  out.key("period").integer(std::max(slot.period_ends - agent.now(), Time::zero()).count());
  if (has_random_period(agent, slot)) out.key("average").integer(trigger.every());
}

void read_period(const Agent& agent, const blob::Trigger& trigger, auto& slot,
                 const JsonObject& entry) {
  const Time every(trigger.every());
  slot.marks.spent = trigger.once() && read_flag(entry, "spent");
  start_cooldown(agent, slot, read_length(entry["cooldown"], Time::zero()));
  const Time left = read_length(entry["period"], every);
  if (!has_random_period(agent, slot)) {
    slot.period_ends = after(agent.now(), std::min(left, every));
  } else if (read_flag(entry, "dormant") && can_lie_dormant(agent, trigger, slot)) {
    slot.period_ends = never;
  } else if (entry["average"].integer() == trigger.every()) {
    // Under another average, the period that has just been drawn stands.
    slot.period_ends = after(agent.now(), left);
  }
}

void write_rule(const AgentView& agent, std::uint32_t slot, Writer& out) {
  const blob::Trigger& trigger = agent.rule(slot).trigger();
  const RuleSlot& state = agent.rule_slot(slot);
  write_period(agent, trigger, state, out);
  write_runaway(agent, state.marks, out);
  if (!is_conditional(trigger) || !is_armed(state.marks)) return;
  write_flag("held", state.marks.held, out);
  // A load takes a true `when` as answered, unless it is `due`. That is one that the rule has yet
  // to see, or one that reads positions, which the game puts back only after the load.
  const bool reads_places =
      (agent.scene.storage.expression_info[trigger.when()].reads & bit_of(Input::places)) != 0;
  write_flag("due", !state.marks.held && (reads_places || agent.holds(trigger.when())), out);
}

void read_rule(const Agent& agent, std::uint32_t slot, const JsonObject& entry) {
  RuleSlot& state = agent.rule_slot(slot);
  read_period(agent, agent.rule(slot).trigger(), state, entry);
  state.marks.held = read_flag(entry, "held");
  state.marks.barred = read_flag(entry, "due");
  read_runaway(agent, state.marks, entry);
}

bool is_adopted(const AgentView& agent, std::uint32_t slot) {
  const std::uint32_t role = agent.script(slot).role();
  if (!agent.script_slot(slot).marks.own) return false;
  const auto members = part(agent.scene.members, agent.repertoire.scripts());
  for (std::uint32_t other = 0; other < members.size(); ++other) {
    const bool is_rival = other == slot || (role != nothing && agent.script(other).role() == role);
    if (is_rival && agent.script_slot(other).marks.own != members[other].own()) return true;
  }
  return false;
}

void write_script(const AgentView& agent, std::uint32_t slot, Writer& out) {
  const ScriptSlot& state = agent.script_slot(slot);
  write_flag("adopted", is_adopted(agent, slot), out);
  write_flag("disabled", state.marks.disabled, out);
  write_flag("held", state.marks.held, out);
  write_period(agent, agent.script(slot).trigger(), state, out);
  write_runaway(agent, state.marks, out);
  if (state.phase == Phase::idle) return;
  write_agenda_entry(agent, slot, out);
}

void write_goal_entry(const AgentView& agent, std::uint32_t slot, Writer& out) {
  write_goal(agent, slot, out);
  write_runaway(agent, agent.goal_slot(slot).marks, out);
}

void read_script(const Agent& agent, std::uint32_t slot, const JsonObject& entry) {
  ScriptSlot& state = agent.script_slot(slot);
  state.marks.disabled = read_flag(entry, "disabled");
  state.marks.held = read_flag(entry, "held") && state.marks.eligible();
  read_period(agent, agent.script(slot).trigger(), state, entry);
  read_runaway(agent, state.marks, entry);
  read_agenda_entry(agent, slot, entry);
}

bool names_machine(const AgentView& agent, std::uint32_t slot, const Json& key) {
  JsonStringRoom room;
  const std::string_view text = key.content(room);
  return text.starts_with(states_key.kept_letter) &&
         current_name(agent.scene.world.catalog(), Named::machine,
                      std::string_view(text.data() + 1, text.size() - 1)) ==
             agent.scene.texts[agent.machine(slot).name()];
}

/// A saved state that its machine no longer has is saved back, until the machine leaves its start.
void write_states(const AgentView& agent, Writer& out) {
  const Json kept(agent.scene.core.kept.text(agent.who.index));
  const auto is_at_start = [&](std::uint32_t slot) {
    return state_ordinal(agent, slot) == agent.machine(slot).start() + 1;
  };
  for (const JsonMember& member : kept) {
    bool has_moved_on = false;
    for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
      has_moved_on = has_moved_on || (names_machine(agent, slot, member.key) && !is_at_start(slot));
    }
    if (!has_moved_on) write_if_in(states_key, member, out);
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    bool yields = false;
    for (const JsonMember& member : kept) yields = yields || names_machine(agent, slot, member.key);
    if (yields && is_at_start(slot)) continue;
    const Texts& texts = agent.scene.texts;
    out.key(texts[agent.machine(slot).name()]).string(texts[current_state(agent, slot).name()]);
  }
}

void write_section(const World& world, std::uint32_t character, const NamedPart& section,
                   Writer& out) {
  if (!core(world).runs(LayerId::behavior)) return write_kept(world, character, section.key, out);
  const SceneView scene(world);
  const AgentView agent(scene, character);
  if (section.kind == Named::machine) return write_states(agent, out);
  const auto write_each = [&](std::uint32_t count, auto authored, auto write_entry) {
    for (std::uint32_t slot = 0; slot < count; ++slot) {
      write_object(scene.texts[(agent.*authored)(slot).name()], out,
                   [&](Writer& to) { write_entry(agent, slot, to); });
    }
  };
  if (section.kind == Named::rule) write_each(agent.rule_count(), &AgentView::rule, write_rule);
  if (section.kind == Named::script)
    write_each(agent.script_count(), &AgentView::script, write_script);
  if (section.kind == Named::goal)
    write_each(agent.goal_count(), &AgentView::goal, write_goal_entry);
  write_kept(world, character, section.key, out);
}

std::uint32_t saved_state(const Catalog& catalog, const blob::Machine& machine, const Json& name) {
  const Texts texts(catalog);
  JsonStringRoom room;
  return find_named(texts, part(all(behavior_in(catalog)->states()), machine.states()),
                    current_name(catalog, Named::state, name.content(room), texts[machine.name()]));
}

std::uint32_t slot_of(const Load& load, const NamedPart& section, const JsonMember& member) {
  if (!load.model || behavior_in(load.catalog) == nullptr) return nothing;
  const blob::Behavior& tables = *behavior_in(load.catalog);
  const Texts texts(load.catalog);
  const blob::Repertoire& repertoire = all(tables.repertoires())[load.model.index()];
  JsonStringRoom room;
  const std::string_view name = current_name(load.catalog, section.kind, member.key, room);
  const auto find = [&](const blob::Slice& slice, auto things) {
    const auto members = part(all(tables.members()), slice);
    for (std::uint32_t slot = 0; slot < members.size(); ++slot) {
      if (is_same_key(texts[things[members[slot].number()].name()], name)) return slot;
    }
    return nothing;
  };
  if (section.kind == Named::rule) return find(repertoire.rules(), all(tables.rules()));
  if (section.kind == Named::script) return find(repertoire.scripts(), all(tables.scripts()));
  if (section.kind == Named::goal) return find(repertoire.goals(), all(tables.goals()));
  const auto machines = part(all(tables.lists()), repertoire.machines());
  for (std::uint32_t slot = 0; slot < machines.size(); ++slot) {
    const blob::Machine& machine = all(tables.machines())[machines[slot]];
    if (texts[machine.name()] == name &&
        saved_state(load.catalog, machine, member.value) != nothing)
      return slot;
  }
  return nothing;
}

/// Calls `visit` with each entry that has a slot, and that slot.
void each_entry(const Load& load, const NamedPart& section, const auto& visit) {
  const Json entries = load.save[section.key];
  for (const JsonMember& member : entries) {
    const std::uint32_t slot = slot_of(load, section, member);
    if (slot != nothing && !is_superseded(load.catalog, section.kind, entries, member.key)) {
      visit(slot, member.value);
    }
  }
}

}  // namespace

void write_behavior(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  const bool runs = core(world).runs(LayerId::behavior);
  if (!runs && core(world).kept.text(character).empty()) return;
  for (const NamedPart& section : named_parts) {
    write_object(section.key.name, out,
                 [&](Writer& to) { write_section(world, character, section, to); });
  }
  if (!runs) return;
  const SceneView scene(world);
  const AgentView agent(scene, character);
  if (agent.head.draws > 0) out.key(picks_key.name).integer(agent.head.draws);
  write_object(agenda_key.name, out, [&](Writer& to) { write_agenda(agent, purpose, to); });
}

void list_names_of_behavior(const Load& load, HeldNames& names) {
  if (load.save[scripts_key].may_have_key("args")) {
    each_entry(load, saved_scripts, [&](std::uint32_t, const Json& entry) {
      list_names_of_agenda_entry(load.catalog, entry, names);
    });
  }
  const Json goals = load.save[goals_key];
  if (!goals.may_have_key("args") && !goals.may_have_key("partner")) return;
  each_entry(load, saved_goals, [&](std::uint32_t, const JsonObject& entry) {
    JsonStringRoom room;
    list_arguments(load.catalog, entry, names);
    names.list(entry["partner"].content(room));
  });
}

void keep_unknown_behavior(const Load& load, KeptWriter& kept, Room& /*needed*/) {
  for (const NamedPart& section : named_parts) {
    for (const JsonMember& member : load.save[section.key]) {
      if (slot_of(load, section, member) == nothing) kept.add(section.key, member);
    }
  }
}

void apply_behavior(const Load& load, World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::behavior)) return;
  const Scene scene(world);
  const Agent agent(scene, character);
  if (!load.is_as_spawned) start_afresh(agent);
  if (scene.core.is_respawning) choose_rates(agent, true);
  if (load.save.object().is(Json::Type::absent)) return;
  Head& head = agent.head;
  head.loaded = true;
  head.must_rearrange = true;
  head.draws = static_cast<std::uint32_t>(load.save[picks_key].integer_or(0));
  scene.storage.note_load(character);
  scene.storage.is_restoring = true;

  each_entry(load, saved_states, [&](std::uint32_t slot, const Json& state) {
    state_ordinal(agent, slot) =
        static_cast<std::uint16_t>(saved_state(load.catalog, agent.machine(slot), state) + 1);
  });
  if (agent.machine_count() > 0) follow_states(agent);
  if (load.save[scripts_key].may_have_key("adopted")) {
    each_entry(load, saved_scripts, [&](std::uint32_t slot, const Json& entry) {
      if (read_flag(entry["adopted"])) adopt(agent, slot);
    });
  }
  each_entry(load, saved_rules,
             [&](std::uint32_t slot, const Json& entry) { read_rule(agent, slot, entry); });
  each_entry(load, saved_goals, [&](std::uint32_t slot, const JsonObject& entry) {
    read_goal(agent, slot, entry);
    read_runaway(agent, agent.goal_slot(slot).marks, entry);
  });
  each_entry(load, saved_scripts,
             [&](std::uint32_t slot, const Json& entry) { read_script(agent, slot, entry); });
  if (agent.goal_count() > 0) check_pursuit(agent);
  read_agenda(agent, load.save[agenda_key]);
}

void finish_behavior(World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::behavior)) return;
  const Scene scene(world);
  const Agent agent(scene, character);
  arm_rules(agent);
  scene.storage.wake_readers(character, life_bit);
  // Any write, even to another, may switch a runaway back on before the next round.
  if (agent.head.has_runaway) {
    scene.storage.set_interest(character, any_input);
    watch_others(agent);
  }
  // A write by the game renews the allowance of activations, but the load's own writes must not.
  agent.head.game_writes = scene.storage.game_writes;
  if (Turns* turns = stored_turns(agent)) turns->game_writes = scene.storage.game_writes;
  if (agent.goal_count() > 0) follow_renamed_partner(agent);
}

}  // namespace mien::detail
