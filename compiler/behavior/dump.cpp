
#include <array>
#include <span>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/code_dump.hpp"
#include "compiler/behavior/routine_dump.hpp"

namespace mien::compiler::catalog {
namespace {

/// Describes the things of a blob that has behavior.
class BehaviorDump {
 public:
  explicit BehaviorDump(const Dump& dump)
      : names_{dump.root, *detail::behavior_in(dump.root)}, tables_(names_.tables) {}

  /// Appends, since looking each name up in an ordered object would take quadratic time.
  template <class T, class Describe, class... Context>
  [[nodiscard]] Json by_name(std::span<const T> things, Describe describe,
                             const Context&... context) const {
    Json::object_t all;
    all.reserve(things.size());
    for (const T& thing : things) {
      all.emplace_back(names_.text(thing.name()), (this->*describe)(thing, context...));
    }
    return all;
  }

  /// The names in a run of Behavior.lists.
  template <class... Among>
  [[nodiscard]] Json listed(const blob::Slice& list, const Among&... among) const {
    Json out = Json::array();
    for (const std::uint32_t number : detail::part(detail::all(tables_.lists()), list)) {
      out.push_back(names_.name(among..., number));
    }
    return out;
  }

  void add_expression(Json& out, const char* key, std::uint32_t expression,
                      const blob::Slice& variables = {}) const {
    if (expression != detail::nothing) out[key] = spell_expression(names_, expression, variables);
  }

  /// Returns the event's parameters.
  blob::Slice add_event(Json& out, std::uint32_t event, std::uint32_t when) const {
    blob::Slice params;
    if (event != detail::nothing) {
      out["event"] = names_.name(tables_.events(), event);
      params = tables_.events()->Get(event)->params();
    }
    add_expression(out, "when", when, params);
    return params;
  }

  [[nodiscard]] const blob::Slice& variables_of(std::uint32_t routine) const {
    return tables_.routines()->Get(routine)->variables();
  }

  [[nodiscard]] Json signature(const blob::Signature& signature) const {
    Json out = {{"params", dumped_params(names_.root, signature.params())}};
    if (signature.takes() >= 0) out["takes"] = dumped_seconds(signature.takes());
    return out;
  }

  [[nodiscard]] Json trigger(const blob::Trigger& trigger, std::ptrdiff_t place) const {
    const blob::Pacing pacing = detail::pacing_of(tables_, static_cast<std::size_t>(place));
    Json out = Json::object();
    add_event(out, trigger.event(), trigger.when());
    if (trigger.every() != 0)
      out[pacing.is_random() ? "average" : "every"] = dumped_seconds(trigger.every());
    if (pacing.cooldown() != 0) out["cooldown"] = dumped_seconds(pacing.cooldown());
    out["once"] = trigger.once();
    return out;
  }

  [[nodiscard]] Json rule(const blob::Rule& rule) const {
    Json out = trigger(rule.trigger(), &rule - detail::all(tables_.rules()).data());
    out.update(dumped_routine(names_, rule.routine()));
    return out;
  }

  [[nodiscard]] Json script(const blob::Script& script) const {
    constexpr std::array resumes{"continue", "restart", "never"};
    Json out = trigger(script.trigger(), std::ssize(detail::all(tables_.rules())) +
                                             (&script - detail::all(tables_.scripts()).data()));
    out["priority"] = dumped_number(script.priority());
    if (script.role() != detail::nothing) out["role"] = script.role();
    out["loop"] = script.loop();
    out["patience"] = dumped_seconds(script.patience());
    out["resume"] = resumes[static_cast<std::size_t>(script.resume())];
    add_expression(out, "while", script.lasts(), variables_of(script.routine()));
    out.update(dumped_routine(names_, script.routine()));
    if (script.cleanup() != detail::nothing)
      out["finally"] = dumped_routine(names_, script.cleanup());
    return out;
  }

  [[nodiscard]] Json exits(const blob::Slice& run, const blob::Machine& machine) const {
    Json all = Json::array();
    for (const blob::Exit& exit : detail::part(detail::all(tables_.exits()), run)) {
      Json out = Json::object();
      add_event(out, exit.event(), exit.when());
      out["to"] = listed(exit.to(), tables_.states(), machine.states());
      all.push_back(std::move(out));
    }
    return all;
  }

  [[nodiscard]] Json state(const blob::MachineState& state, const blob::Machine& machine) const {
    Json out = {{"exits", exits(state.exits(), machine)}};
    add_expression(out, "accept", state.accept(), variables_of(state.on_enter()));
    if (!state.from_any()) out["from"] = listed(state.from(), tables_.states(), machine.states());
    out["scripts"] = listed(state.scripts(), tables_.scripts());
    out["rules"] = listed(state.rules(), tables_.rules());
    out["seeks"] = listed(state.seeks(), tables_.tags());
    out["on_enter"] = dumped_routine(names_, state.on_enter());
    if (state.on_exit() != detail::nothing)
      out["on_exit"] = dumped_routine(names_, state.on_exit());
    return out;
  }

  [[nodiscard]] Json machine(const blob::Machine& machine) const {
    const auto states = detail::part(detail::all(tables_.states()), machine.states());
    return {{"start", names_.text(states[machine.start()].name())},
            {"exits", exits(machine.exits(), machine)},
            {"states", by_name(states, &BehaviorDump::state, machine)}};
  }

  [[nodiscard]] Json object(const blob::ObjectKind& object) const {
    Json out = {{"tags", listed(object.tags(), tables_.tags())}, {"slots", object.slots()}};
    add_expression(out, "priority", object.priority());
    add_expression(out, "when", object.when());
    out.update(dumped_routine(names_, object.routine()));
    return out;
  }

  [[nodiscard]] Json role(const blob::Role& role) const {
    Json out = {{"script", names_.name(tables_.scripts(), role.script())}};
    if (!role.anyone()) out["who"] = listed(role.who(), names_.root.state()->characters());
    if (tables_.role_preferences() == nullptr || tables_.role_preferences()->size() == 0)
      return out;
    const blob::RolePreference& preference =
        detail::all(tables_.role_preferences())[static_cast<std::size_t>(
            &role - detail::all(tables_.roles()).data())];
    if (preference.within() >= 0) out["within"] = dumped_number(preference.within());
    if (preference.best().count() > 0)
      out["best"] = spell_code(names_, preference.best(), preference.variables());
    return out;
  }

  [[nodiscard]] Json goal(const blob::Goal& goal) const {
    Json out = {{"serves", Json::object()}};
    const blob::Slice params = add_event(out, goal.event(), goal.when());
    add_expression(out, "until", goal.until(), params);
    for (const blob::Serving& serving :
         detail::part(detail::all(tables_.servings()), goal.serves())) {
      out["serves"][names_.name(tables_.topics(), serving.topic())] =
          spell_expression(names_, serving.amount(), params);
    }
    if (goal.again() >= 0) out["again"] = dumped_seconds(goal.again());
    const auto number = static_cast<std::uint32_t>(&goal - detail::all(tables_.goals()).data());
    if (std::ranges::binary_search(detail::once_goals(tables_), number)) out["once"] = true;
    if (goal.by() >= 0) out["by"] = dumped_seconds(goal.by());
    out["takes"] = dumped_seconds(goal.takes());
    const std::uint32_t first = goal.before().first();
    const std::uint32_t required = goal.required_count();
    out["requires"] = listed({first, required}, tables_.goals());
    out["after"] = listed({first + required, goal.before().count() - required}, tables_.goals());
    if (goal.script() != detail::nothing)
      out["script"] = names_.name(tables_.scripts(), goal.script());
    if (goal.roles().count() == 0) return out;
    out["roles"] =
        by_name(detail::part(detail::all(tables_.roles()), goal.roles()), &BehaviorDump::role);
    return out;
  }

  void add_rates(Json& axes) const {
    const auto varying = detail::varying_axes(*names_.root.state());
    for (std::uint32_t place = 0; place < varying.size(); ++place) {
      Json& axis = axes[names_.name(names_.root.state()->axes(), varying[place])];
      for (const blob::RateChoice& choice :
           detail::part(detail::all(tables_.rate_choices()), *tables_.rates()->Get(place))) {
        Json out = {{"rate", dumped_number(choice.rate())}};
        add_expression(out, "when", choice.when());
        axis["rates"].push_back(std::move(out));
      }
    }
  }

  void add_verb_scripts(Json& verbs) const {
    const auto scripts = detail::all(tables_.verb_scripts());
    std::uint32_t number = 0;
    for (Json& verb : verbs) {
      const std::uint32_t script = number < scripts.size() ? scripts[number] : detail::nothing;
      if (script != detail::nothing) verb["script"] = names_.name(tables_.scripts(), script);
      const std::uint32_t routine = detail::routine_of_verb(tables_, number++);
      if (routine != detail::nothing) verb["steps"] = dumped_routine(names_, routine)["steps"];
    }
  }

  /// What it does not list itself goes under `brought_in`.
  template <class Things>
  void add_members(Json& out, const char* key, const blob::Slice& run, const Things* things) const {
    out[key] = Json::array();
    for (const blob::Member& member : detail::part(detail::all(tables_.members()), run)) {
      (member.own() ? out : out["brought_in"])[key].push_back(names_.name(things, member.number()));
    }
  }

  void add_repertoire(const blob::Repertoire& repertoire, Json& out) const {
    add_members(out, "rules", repertoire.rules(), tables_.rules());
    add_members(out, "scripts", repertoire.scripts(), tables_.scripts());
    add_members(out, "goals", repertoire.goals(), tables_.goals());
    out["machines"] = listed(repertoire.machines(), tables_.machines());
    out["values"] = Json::object();
    for (const blob::Weight& weight :
         detail::part(detail::all(tables_.weights()), repertoire.weights())) {
      Json value = {{"relation", dumped_number(weight.weight())}};
      add_expression(value, "when", weight.when());
      out["values"][names_.name(tables_.topics(), weight.topic())] = std::move(value);
    }
  }

 private:
  BehaviorNames names_;
  const blob::Behavior& tables_;
};

template <class Thing>
void dump_section(Dump& dump, const char* key,
                  const flatbuffers::Vector<const Thing*>* (blob::Behavior::*things)() const,
                  Json (BehaviorDump::*describe)(const Thing&) const) {
  const blob::Behavior* tables = detail::behavior_in(dump.root);
  if (tables != nullptr)
    dump.json[key] = BehaviorDump(dump).by_name(detail::all((tables->*things)()), describe);
}

}  // namespace

void dump_events(Dump& dump) {
  dump_section(dump, "events", &blob::Behavior::events, &BehaviorDump::signature);
}

void dump_actions(Dump& dump) {
  dump_section(dump, "actions", &blob::Behavior::actions, &BehaviorDump::signature);
}

void dump_cues(Dump& dump) {
  dump_section(dump, "cues", &blob::Behavior::cues, &BehaviorDump::signature);
}

void dump_rules(Dump& dump) {
  dump_section(dump, "rules", &blob::Behavior::rules, &BehaviorDump::rule);
}

void dump_scripts(Dump& dump) {
  dump_section(dump, "scripts", &blob::Behavior::scripts, &BehaviorDump::script);
}

void dump_machines(Dump& dump) {
  dump_section(dump, "machines", &blob::Behavior::machines, &BehaviorDump::machine);
}

void dump_objects(Dump& dump) {
  dump_section(dump, "objects", &blob::Behavior::objects, &BehaviorDump::object);
}

void dump_goals(Dump& dump) {
  dump_section(dump, "goals", &blob::Behavior::goals, &BehaviorDump::goal);
}

void dump_repertoires(Dump& dump) {
  const blob::Behavior* tables = detail::behavior_in(dump.root);
  if (tables == nullptr) return;
  const BehaviorDump behavior(dump);
  behavior.add_rates(dump.json["axes"]);
  if (const auto* conditions = tables->thought_conditions()) {
    for (std::uint32_t thought = 0; thought < conditions->size(); ++thought) {
      if (conditions->Get(thought) == detail::nothing) continue;
      dump.thing("thoughts", thought)["while"] =
          spell_expression({dump.root, *tables}, conditions->Get(thought), {});
    }
  }
  std::uint32_t number = 0;
  for (Json& character : dump.json["characters"]) {
    behavior.add_repertoire(*tables->repertoires()->Get(number++), character);
  }
  if (dump.json.contains("verbs")) behavior.add_verb_scripts(dump.json["verbs"]);
}

}  // namespace mien::compiler::catalog
