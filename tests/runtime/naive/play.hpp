#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// A play is a catalog and what a game does with it, as plain data. Every catalog has the same axes,
// facts, events, actions and cue, which yaml.cpp lists.

namespace naive {

/// Microseconds.
using Time = std::int64_t;
constexpr Time minute = 60'000'000;
constexpr Time day = 1440 * minute;
constexpr Time never = INT64_MAX;

using Names = std::vector<std::string>;

/// A condition or a formula. Truths are 0 and 1, and times are in minutes.
struct Formula {
  enum Kind {
    absent,
    number,
    length,
    time_of_day,
    word,
    self,
    fact,
    parameter,
    axis,
    band,
    machine,
    clock,
    since,
    distance,
    trait,
    /// How many copies there are: about its operand, if it has one.
    thought,
    /// `is(name)`.
    family,
    /// The relationship fact `sees`, toward its operand.
    sees,
    /// `name` is the operator or the function.
    operation,
  };
  Kind kind = absent;
  std::string name;
  double amount = 0;
  std::vector<Formula> operands;
  /// It computes with drifting values.
  bool sampled = false;
  /// If it has one, the target before the dot.
  std::vector<Formula> of;

  explicit operator bool() const { return kind != absent; }
};

[[nodiscard]] inline bool draws(const Formula& formula) {
  for (const Formula& operand : formula.operands) {
    if (draws(operand)) return true;
  }
  return formula.name == "chance" || formula.name == "random";
}

using Formulas = std::map<std::string, Formula>;

/// Its `as` is always `met`.
struct Search {
  std::string among;
  /// It goes through those toward whom `liking` has been written.
  bool about = false;
  std::optional<int> within;
  Formula where, best;
};

struct Step {
  // clang-format off
  enum Kind {
    modify, set, send, invoke, enable, disable, adopt, cue, emote, look, unlook, gain, lose,
    remember, forget,
    like, choose, say,
    list, branch, act, act_at, wait, until, await, call, repeat, first, pick, atomic, use, fail,
  };
  // clang-format on
  Kind kind = list;
  /// The event, script, action, cue or tag.
  std::string name;
  /// What it writes, or its arguments.
  Formulas values;
  /// Its condition, its length, its `to`, the target of `sees`, or the weight of a list in a
  /// `pick`.
  Formula formula;
  /// The lists of an `if`, a `first` or a `pick`; the walk and the action of a `do` with `at`.
  std::vector<Step> steps;
  std::optional<int> times;
  Time timeout = 0;
  Time sample = minute;
  std::optional<int> within, distance_cost;
  /// Of a `choose`, or in place of `to`.
  std::optional<Search> search;
};

[[nodiscard]] inline bool has_weights(const Step& pick) {
  for (const Step& list : pick.steps) {
    if (list.formula) return true;
  }
  return false;
}

struct Trigger {
  std::string event;
  Formula when;
  Time every = 0;
  /// `every` is written as `average`.
  bool at_random = false;
  bool once = false;
  Time cooldown = 0;
  Time sample = minute;

  [[nodiscard]] bool on_rise() const { return when && event.empty() && every == 0; }
};

struct Rule {
  Trigger trigger;
  Step steps;
};

struct Script {
  Trigger trigger;
  int priority = 0;
  bool loop = false;
  bool has_params = false;
  Formula during;
  Time patience = 0;
  std::string resume = "continue";
  std::string role;
  Step steps;
  Step finally;
};

struct Exit {
  std::string event;
  Formula when;
  Names to;
};

struct State {
  std::vector<Exit> exits;
  Formula accept;
  Names from, scripts, rules, seeks;
  Step on_enter, on_exit;
};

struct Machine {
  std::string start;
  std::vector<Exit> exits;
  std::map<std::string, State> states;
};

struct Object {
  Names tags;
  Formula priority, when;
  int slots = 1;
  /// The walk, which has the timeout, then `enter`, `run` and `exit`.
  Step parts;
};

struct Role {
  std::string name, script, who;
  std::optional<int> within;
  Formula best;
};

struct Goal {
  Formulas serves;
  std::string event;
  Formula when, until;
  Time again = 0;
  bool once = false;
  std::optional<Time> by;
  Time takes = 0;
  Names required, after;
  std::string script;
  std::vector<Role> roles;
};

struct Topic {
  double weight = 0;
  Formula when;
};

struct Kind {
  Names axes, rules, scripts, machines, goals, verbs, traits, thoughts;
  std::map<std::string, Topic> values;
  std::map<std::string, int> starts;
  /// If it has one, all the rest is that one's.
  std::string parent;
};

/// Rates are -1, 0 or 1 a minute, so each microsecond moves a value by one exact unit.
struct Axis {
  bool mood = false;
  int baseline = 0;
  int rate = 0;
  std::vector<std::pair<Formula, int>> rates;
};

/// What a trait does to one axis. Each scale is 0 or 1.
struct Trait {
  std::string axis;
  int baseline_shift = 0;
  int up = 1;
  int down = 1;
};

/// Its amounts are on one axis, or on none. Those that are remembered share an axis.
struct Thought {
  std::string axis;
  int adds = 0;
  int pulls = 0;
  Time lasts = 0;
  int stack = 1;
  /// The falloff is 0, and not 1.
  bool only_newest = false;
  /// It may depend on those before it.
  Formula held_while;
};

/// Its text gives `n` and `stock`.
struct Line {
  Formula when;
  std::optional<int> priority;
  Time cooldown = 0;
  bool once = false;
};

/// Axes run from 0 to 12 in three bands, and integers from 0 to 5.
constexpr int axis_max = 12;
constexpr int band_width = 4;
constexpr int integer_max = 5;
/// A model moves `fear` by this much at once. Its budget refills by 1 a minute.
constexpr int model_delta = 3;
constexpr int model_budget = 4;
inline const Names band_names = {"low", "mid", "high"};
inline const Names trait_names = {"t1", "t2", "t3"};

/// Catalog order is the order of the names.
struct Catalog {
  std::map<std::string, Axis> axes;
  std::map<std::string, Trait> traits;
  std::map<std::string, Thought> thoughts;
  std::map<std::string, Rule> rules;
  std::map<std::string, Script> scripts;
  std::map<std::string, Machine> machines;
  std::map<std::string, Object> objects;
  std::map<std::string, Goal> goals;
  std::map<std::string, Kind> kinds;
  std::map<std::string, std::map<std::string, Line>> remarks;
  /// Of the verb `act`, which has the parameters `k` and `who`.
  Step verb_steps;
};

/// One call of the game's.
struct Input {
  // clang-format off
  enum Kind {
    advance, set_fact, set_target, set_axis, modify_axis, send, invoke, enable, disable, propose,
    move, place, remove_object, spawn, remove, finish, fail, gain, lose, send_around,
    set_sees, forget_target,
    remember, forget, say, feel, use_verb,
  };
  // clang-format on
  Kind kind = advance;
  /// A character or a placed object. It is empty for a fact of the world.
  std::string who;
  std::string name;
  /// A time, a value, the argument `k`, or a place on the x axis.
  std::int64_t amount = 0;
  /// A target, an owner, the argument `who`, or candidates.
  Names words;
  /// Of `send_around`, whose `amount` is both `k` and the place.
  int within = 0;
};

struct Play {
  std::uint64_t seed = 0;
  Time start = 0;
  Catalog catalog;
  std::vector<Input> inputs;
};

[[nodiscard]] Play random_play(std::uint64_t seed);

[[nodiscard]] std::string yaml_of(const Catalog& catalog);
[[nodiscard]] std::string text_of(const Input& input);

/// Rounded so that no amount of the catalog's lies halfway.
[[nodiscard]] std::string score_text(double worth, double cost);

[[nodiscard]] inline bool has(const Names& names, const std::string& name) {
  for (const std::string& each : names) {
    if (each == name) return true;
  }
  return false;
}

[[nodiscard]] inline bool is_world_fact(const std::string& name) {
  return name == "rain" || name == "stock";
}

}  // namespace naive
