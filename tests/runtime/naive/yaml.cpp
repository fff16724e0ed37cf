#include <fmt/format.h>

#include "tests/runtime/naive/play.hpp"

namespace naive {
namespace {

constexpr const char* common_sections = R"(targets: {ann: {}, bob: {}, well: {}}
facts:
  p: bool
  q: bool
  n: {type: integer, range: [0, 5]}
  pal: target
  sees: {type: bool, scope: relationship}
  rain: {type: bool, scope: world}
  stock: {type: integer, range: [0, 5], scope: world}
events: {e0: {params: &params {k: integer, who: target}}, e1: {params: *params}}
actions: {a0: {}, a1: {params: {k: integer}}}
cues: {say: {params: {k: integer, line: integer}}}
emotes: {smile: {}}
)";

std::string listed(const Names& names) {
  return fmt::format("[{}]", fmt::join(names, ", "));
}

std::string length_text(Time time) {
  return time == 0 ? "" : fmt::format("{}m", time / minute);
}

std::string clock_text(Time minutes) {
  return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

std::string count_text(std::optional<int> count) {
  return count ? std::to_string(*count) : "";
}

std::string flag(bool on) {
  return on ? "true" : "";
}

using Entries = std::vector<std::pair<std::string, std::string>>;

/// Leaves out the entries that are empty.
std::string mapped(const Entries& entries) {
  Names parts;
  for (const auto& [key, value] : entries) {
    if (!value.empty() && value != "[]") parts.push_back(fmt::format("{}: {}", key, value));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

std::string unquoted(const Formula& formula) {
  const auto operand = [&](std::size_t i) { return unquoted(formula.operands[i]); };
  if (!formula.of.empty()) {
    Formula own = formula;
    own.of.clear();
    return unquoted(formula.of[0]) + "." + unquoted(own);
  }
  switch (formula.kind) {
    case Formula::number:
      return formula.name.empty() ? fmt::format("{}", formula.amount) : formula.name;
    case Formula::length:
      return fmt::format("{}m", formula.amount);
    case Formula::time_of_day:
      return clock_text(static_cast<Time>(formula.amount));
    case Formula::since:
      return "since(" + formula.name + ")";
    case Formula::trait:
      return "has(" + formula.name + ")";
    case Formula::thought:
      return formula.operands.empty() ? formula.name : formula.name + "(" + operand(0) + ")";
    case Formula::family:
      return "is(" + formula.name + ")";
    case Formula::sees:
      return "sees(" + operand(0) + ")";
    case Formula::distance:
      return "distance(" + operand(0) + ")";
    case Formula::operation:
      if (formula.name == "not") return "(not " + operand(0) + ")";
      if (has({"abs", "chance"}, formula.name)) return formula.name + "(" + operand(0) + ")";
      if (has({"min", "max", "random"}, formula.name)) {
        return fmt::format("{}({}, {})", formula.name, operand(0), operand(1));
      }
      if (formula.name == "in") {
        return fmt::format("({} in {}..{})", operand(0), operand(1), operand(2));
      }
      return fmt::format("({} {} {})", operand(0), formula.name, operand(1));
    default:
      return formula.name;
  }
}

std::string text(const Formula& formula) {
  const std::string bare = unquoted(formula);
  return bare.find(',') == std::string::npos ? bare : '"' + bare + '"';
}

std::string text(const Formulas& formulas) {
  Entries entries;
  for (const auto& [name, formula] : formulas) entries.emplace_back(name, text(formula));
  return mapped(entries);
}

std::string text(const Step& step);
std::string text(const Exit& exit);

template <class Item>
std::string text(const std::vector<Item>& items) {
  Names parts;
  for (const Item& item : items) parts.push_back(text(item));
  return listed(parts);
}

std::string text(const Search& search) {
  return mapped({{"as", "met"},
                 {"among", search.among},
                 {"about", search.about ? "liking" : ""},
                 {"within", count_text(search.within)},
                 {"where", text(search.where)},
                 {"best", text(search.best)}});
}

Entries entries_of(const Step& step) {
  const std::string formula = step.search ? text(*step.search) : text(step.formula);
  const std::string sample = step.sample == minute ? "" : length_text(step.sample);
  const std::string invocation =
      step.values.empty() ? step.name : mapped({{step.name, text(step.values)}});
  const auto list = [&](std::size_t i) { return i < step.steps.size() ? text(step.steps[i]) : ""; };
  if (step.values.contains("sees"))
    return {{"set", mapped({{"sees(" + formula + ")", text(step.values.at("sees"))}})}};
  const std::string thought = step.values.contains("about")
                                  ? mapped({{step.name, text(step.values.at("about"))}})
                                  : step.name;
  // clang-format off
  switch (step.kind) {
    case Step::modify: return {{"modify", text(step.values)}};
    case Step::set: return {{"set", text(step.values)}};
    case Step::send: return {{"send", invocation}, {"to", formula}};
    case Step::invoke: return {{"invoke", invocation}, {"to", formula}};
    case Step::enable: return {{"enable", step.name}};
    case Step::disable: return {{"disable", step.name}};
    case Step::adopt: return {{"adopt", step.name}};
    case Step::gain: return {{"gain", step.name}};
    case Step::lose: return {{"lose", step.name}};
    case Step::remember: return {{"remember", thought}};
    case Step::forget: return {{"forget", thought}};
    case Step::like: return {{"set", "{liking(" + text(step.values.at("whom")) + "): 1}"}};
    case Step::choose: return {{"choose", formula}};
    case Step::say: return {{"say", step.name},
                            {"to", step.values.empty() ? "" : text(step.values.at("to"))}};
    case Step::cue: return {{"cue", invocation}};
    case Step::emote: return {{"emote", "smile"}};
    case Step::look: return {{"look", text(step.values.at("at"))}};
    case Step::unlook: return {{"unlook", text(step.values.at("at"))}};
    case Step::branch: return {{"if", formula}, {"then", list(0)}, {"else", list(1)}};
    case Step::act: return {{"do", invocation}};
    case Step::act_at: return {entries_of(step.steps[1])[0],
                               {"at", text(step.steps[0].values.at("to"))}};
    case Step::wait: return {{"wait", formula}};
    case Step::until: return {{"until", formula}, {"sample", sample}};
    case Step::await: return {{"await", step.name}};
    case Step::call: return {{"call", invocation}};
    case Step::repeat: return {{"repeat", text(step.steps)}, {"until", formula},
                               {"times", count_text(step.times)}};
    case Step::first: return {{"first", text(step.steps)}};
    case Step::pick: return {{"pick", text(step.steps)}};
    case Step::atomic: return {{"atomic", text(step.steps)}};
    case Step::use: return {{"use", step.name}, {"within", count_text(step.within)},
                            {"distance_cost", count_text(step.distance_cost)}};
    case Step::fail: return {{"fail", "no luck"}};
    case Step::list: break;
  }
  // clang-format on
  return {};
}

std::string text(const Step& step) {
  if (step.kind == Step::list && step.formula) {
    return mapped({{"weight", text(step.formula)}, {"steps", text(step.steps)}});
  }
  if (step.kind == Step::list) return text(step.steps);
  Entries entries = entries_of(step);
  entries.emplace_back("timeout", length_text(step.timeout));
  return mapped(entries);
}

std::string triggered(const Trigger& trigger, Entries rest) {
  rest.insert(rest.begin(),
              {{"event", trigger.event},
               {"when", text(trigger.when)},
               {trigger.at_random ? "average" : "every", length_text(trigger.every)},
               {"cooldown", length_text(trigger.cooldown)},
               {"once", flag(trigger.once)},
               {"sample", trigger.sample == minute ? "" : length_text(trigger.sample)}});
  return mapped(rest);
}

std::string text(const Rule& rule) {
  return triggered(rule.trigger, {{"steps", text(rule.steps)}});
}

std::string text(const Script& script) {
  return triggered(script.trigger, {{"priority", std::to_string(script.priority)},
                                    {"loop", flag(script.loop)},
                                    {"params", script.has_params ? "*params" : ""},
                                    {"while", text(script.during)},
                                    {"patience", length_text(script.patience)},
                                    {"resume", script.resume == "continue" ? "" : script.resume},
                                    {"role", script.role},
                                    {"steps", text(script.steps)},
                                    {"finally", text(script.finally)}});
}

std::string text(const Exit& exit) {
  return mapped({{"event", exit.event}, {"when", text(exit.when)}, {"to", listed(exit.to)}});
}

std::string text(const Machine& machine) {
  Entries states;
  for (const auto& [name, state] : machine.states) {
    states.emplace_back("\n    " + name, mapped({{"exits", text(state.exits)},
                                                 {"accept", text(state.accept)},
                                                 {"from", listed(state.from)},
                                                 {"scripts", listed(state.scripts)},
                                                 {"rules", listed(state.rules)},
                                                 {"seeks", listed(state.seeks)},
                                                 {"on_enter", text(state.on_enter)},
                                                 {"on_exit", text(state.on_exit)}}));
  }
  return mapped(
      {{"start", machine.start}, {"exits", text(machine.exits)}, {"states", mapped(states)}});
}

std::string text(const Object& object) {
  const std::vector<Step>& parts = object.parts.steps;
  return mapped({{"tags", listed(object.tags)},
                 {"priority", text(object.priority)},
                 {"when", text(object.when)},
                 {"slots", std::to_string(object.slots)},
                 {"timeout", length_text(parts[0].timeout)},
                 {"enter", text(parts[1].steps)},
                 {"run", text(parts[2].steps)},
                 {"exit", text(parts[3].steps)}});
}

std::string text(const Goal& goal) {
  Entries roles;
  for (const Role& role : goal.roles) {
    roles.emplace_back(role.name, mapped({{"script", role.script},
                                          {"who", role.who},
                                          {"within", count_text(role.within)},
                                          {"best", text(role.best)}}));
  }
  return mapped({{"serves", text(goal.serves)},
                 {"event", goal.event},
                 {"when", text(goal.when)},
                 {"until", text(goal.until)},
                 {"again", length_text(goal.again)},
                 {"once", flag(goal.once)},
                 {"by", goal.by ? clock_text(*goal.by / minute) : ""},
                 {"takes", length_text(goal.takes)},
                 {"requires", listed(goal.required)},
                 {"after", listed(goal.after)},
                 {"script", goal.script},
                 {"roles", roles.empty() ? "" : mapped(roles)}});
}

std::string text(const Kind& kind) {
  if (!kind.parent.empty()) return mapped({{"is", kind.parent}});
  Entries starts;
  for (const auto& [axis, value] : kind.starts) starts.emplace_back(axis, std::to_string(value));
  Entries values;
  for (const auto& [name, topic] : kind.values) {
    values.emplace_back(
        name, mapped({{"relation", fmt::format("{}", topic.weight)}, {"when", text(topic.when)}}));
  }
  Names axes = kind.axes;
  axes.emplace_back("liking");
  return mapped({{"axes", listed(axes)},
                 {"starts", mapped(starts)},
                 {"traits", listed(kind.traits)},
                 {"thoughts", listed(kind.thoughts)},
                 {"rules", listed(kind.rules)},
                 {"scripts", listed(kind.scripts)},
                 {"machines", listed(kind.machines)},
                 {"goals", listed(kind.goals)},
                 {"verbs", listed(kind.verbs)},
                 {"values", mapped(values)}});
}

std::string text(const Axis& axis) {
  Names rates;
  for (const auto& [when, rate] : axis.rates) {
    rates.push_back(mapped({{"when", text(when)}, {"rate", fmt::format("{}/m", rate)}}));
  }
  Names bands;
  for (const std::string& band : band_names) {
    const auto from = static_cast<int>(bands.size()) * band_width;
    bands.push_back(
        fmt::format("{{id: {}, range: [{}, {}], mention: never}}", band, from, from + band_width));
  }
  return mapped({{"kind", axis.mood ? "mood" : "need"},
                 {"range", fmt::format("[0, {}]", axis_max)},
                 {"baseline", std::to_string(axis.baseline)},
                 {"rate", fmt::format("{}/m", axis.rate)},
                 {"rates", listed(rates)},
                 {"hysteresis", "0"},
                 {"model_delta", axis.mood ? std::to_string(model_delta) : ""},
                 {"model_budget", axis.mood ? fmt::format("{0}/{0}m", model_budget) : ""},
                 {"bands", listed(bands)}});
}

std::string text(const Trait& trait) {
  return fmt::format("{{axes: {{{}: {{baseline_shift: {}, rate_scale: {{up: {}, down: {}}}}}}}}}",
                     trait.axis, trait.baseline_shift, trait.up, trait.down);
}

std::string text(const Thought& thought) {
  const auto amount = [&](int number) { return mapped({{thought.axis, std::to_string(number)}}); };
  return mapped({{"adds", thought.axis.empty() ? "" : amount(thought.adds)},
                 {"pulls", thought.pulls == 0 ? "" : amount(thought.pulls)},
                 {"lasts", length_text(thought.lasts)},
                 {"stack", thought.stack == 1 ? "" : std::to_string(thought.stack)},
                 {"falloff", thought.only_newest ? "0" : ""},
                 {"while", text(thought.held_while)}});
}

std::string text(const std::map<std::string, Line>& remark) {
  Entries lines;
  for (const auto& [name, line] : remark) {
    lines.emplace_back(
        name, mapped({{"text", R"("{n} of {stock, plural, one {# sack} other {# sacks}}")"},
                      {"when", text(line.when)},
                      {"priority", count_text(line.priority)},
                      {"cooldown", length_text(line.cooldown)},
                      {"once", flag(line.once)}}));
  }
  return mapped(lines);
}

template <class Item>
std::string section(const char* key, const std::map<std::string, Item>& items) {
  std::string lines = fmt::format("{}:\n", key);
  for (const auto& [name, item] : items) lines += fmt::format("  {}: {}\n", name, text(item));
  return lines;
}

}  // namespace

std::string yaml_of(const Catalog& catalog) {
  std::string verbs =
      fmt::format("verbs:\n  act: {{params: *params, steps: {}}}\n", text(catalog.verb_steps));
  for (const std::string& verb : catalog.kinds.at("all").verbs) {
    if (verb.starts_with("ask_"))
      verbs += fmt::format("  {}: {{text: ask, script: {}}}\n", verb, verb.substr(4));
  }
  return common_sections + verbs + section("axes", catalog.axes) +
         "  liking: {kind: relationship, range: [0, 1]}\n" + section("traits", catalog.traits) +
         section("thoughts", catalog.thoughts) + section("rules", catalog.rules) +
         section("scripts", catalog.scripts) + section("machines", catalog.machines) +
         section("objects", catalog.objects) + section("goals", catalog.goals) +
         section("lines", catalog.remarks) + section("characters", catalog.kinds);
}

std::string score_text(double worth, double cost) {
  return fmt::format("({:.3f}-{:.3f})", worth + 1.234567e-9, cost + 1.234567e-9);
}

std::string text_of(const Input& input) {
  static const Names kinds = {
      "advance",       "set_fact",    "set_target", "set_axis",      "modify_axis", "send",
      "invoke",        "enable",      "disable",    "propose",       "move",        "place",
      "remove_object", "spawn",       "remove",     "finish",        "fail",        "gain",
      "lose",          "send_around", "set_sees",   "forget_target", "remember",    "forget",
      "say",           "feel",        "use_verb"};
  return fmt::format("{} {} {} {} {}{}", kinds[input.kind], input.who, input.name, input.amount,
                     fmt::join(input.words, " "),
                     input.within > 0 ? fmt::format(" within {}", input.within) : "");
}

}  // namespace naive
