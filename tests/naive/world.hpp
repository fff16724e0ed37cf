#pragma once

#include <list>
#include <set>

#include "tests/naive/play.hpp"

// Behavior as the docs describe it, with nothing of the runtime's. Each round evaluates everything
// for everyone, and an instant is played whenever anything could have changed.

namespace naive {

/// A number, a truth or a target. The empty target is `none`.
struct Value {
  double number = 0;
  std::string text;
  friend bool operator==(const Value&, const Value&) = default;
};

/// What is missing is unknown.
using Values = std::map<std::string, Value>;

/// A value in 60,000,000ths, as it was at `time`.
struct Drift {
  std::int64_t units = 0;
  Time time = 0;
  int rate = 0;
  std::size_t band = 0;
};

struct Facts {
  Values values;
  std::map<std::string, Time> last_true;
};

struct Watch {
  bool held = false;
  bool spent = false;
  Time period_ends = never;
};

enum class Outcome { none, done, failed };

/// A step that has been entered, or is about to be.
struct Frame {
  const Step* step = nullptr;
  Values arguments;
  bool entered = false;
  /// Which of its steps or lists runs, how many rounds it has begun, or the part of a use.
  std::size_t position = 0;
  Time times_out = never;
  Time ends = never;
  /// What a use comes to after its `exit`. With none, it chooses again.
  Outcome after_exit = Outcome::done;
};

enum class Place { off, waiting, running, paused, no_object };
enum class Cause { rise, message, goal };

/// A script of one character.
struct Run {
  std::string name;
  const Script* script = nullptr;
  Watch watch;
  bool disabled = false;
  bool may_go_on = true;
  Place place = Place::off;
  Cause cause = Cause::rise;
  std::string goal;
  Values arguments;
  bool is_new = false;
  bool ending = false;
  Time patience_ends = never;
  Time paused_at = 0;
  std::vector<Frame> frames;
  /// Of the innermost frame's step.
  Outcome outcome = Outcome::none;
};

struct Pursuit {
  bool open = false;
  bool called = false;
  bool met = false;
  Values arguments;
  Time rests_until = 0;
  Time opens_again = never;
  Time deadline = never;
  Time spent = 0;
  bool skipped = false;
};

struct Character {
  std::string id;
  std::string kind_name;
  const Kind* kind = nullptr;
  std::map<std::string, Drift> axes;
  Facts facts{{{"n", {}}, {"p", {}}, {"pal", {}}, {"q", {}}}};
  std::map<std::string, std::string> states;
  std::set<std::string> started_machines;
  std::map<std::string, Watch> rules;
  std::map<std::string, Run> scripts;
  std::map<std::string, Pursuit> goals;
  std::string job;
  std::string chosen;
  /// The goal whose script is on the agenda.
  std::string active;
  std::string wanted;
  int party = 0;
  bool role_done = false;
  Run* running = nullptr;
  std::string action;
  std::string object;
  const Object* object_kind = nullptr;
  std::map<std::string, Time> passed_over;
  std::uint64_t picks = 0;
  bool unsettled = false;
  int activations = 0;
};

struct Message {
  enum Kind { event, invocation, candidates } kind = event;
  Character* to = nullptr;
  std::string name;
  Values arguments;
  Names states;
};

struct Placed {
  std::string id, kind;
};

struct World {
  const Play& play;
  const Catalog& catalog = play.catalog;
  Time now = 0;
  Facts facts{{{"rain", {}}, {"stock", {}}}};
  std::list<Character> characters;
  std::vector<Placed> objects;
  std::map<std::string, double> positions;
  std::vector<Message> messages;
  Names events;
  bool changed = false;
  int parties = 0;
};

// state.cpp
[[nodiscard]] std::int64_t units_at(const Axis& axis, const Drift& drift, Time time);
void report(World& world, const Character& who, const std::string& text);
void write_axis(World& world, Character& who, const std::string& axis, std::int64_t units);
void write_fact(World& world, Character* who, const std::string& fact, Value value);
void note_crossing(World& world, Character& who, const std::string& axis);
void choose_rates(World& world, Character& who);
void post(World& world, const Message& message);
[[nodiscard]] Character* find(World& world, const std::string& id);

// conditions.cpp. With no `sample`, a formula is exact.
[[nodiscard]] std::optional<Value> evaluate(const World& world, const Character& who,
                                            const Formula& formula, const Values& arguments,
                                            Time sample = 0);
/// An absent condition holds.
[[nodiscard]] bool holds(const World& world, const Character& who, const Formula& condition,
                         const Values& arguments = {}, Time sample = 0);
void update(bool& held, const World& world, const Character& who, const Formula& condition,
            const Values& arguments, Time sample);
/// Whether its `when` has risen or its period has ended.
bool fires(World& world, Character& who, const Trigger& trigger, Watch& watch, bool eligible);
[[nodiscard]] bool hears(const World& world, const Trigger& trigger, const Watch& watch,
                         const Message& message);

// instant_steps.cpp
bool run_instant(World& world, Character& who, const Step& step, const Values& arguments,
                 const std::string& source);
[[nodiscard]] std::optional<Values> arguments_of(World& world, Character& who, const Step& step,
                                                 const Values& arguments,
                                                 const std::string& source);

// machines.cpp
[[nodiscard]] bool in_a_state(const World& world, const Character& who, Names State::*list,
                              const std::string& name);
void run_rules(World& world, Character& who, const Message* message);
void run_machines(World& world, Character& who, const Message* message);

// steps.cpp
bool take_step(World& world, Character& who, Run& run);
void start_action(World& world, Character& who, const std::string& name, const Values& arguments);
void cancel_action(World& world, Character& who);
void walk_to(World& world, Character& who, const std::string& target);
void push(Run& run, const Step& step, Values arguments);

// duration.cpp
[[nodiscard]] bool is_sure_to_take_time(const World& world, const Character& who, const Run& run);

// objects.cpp
[[nodiscard]] const Placed* best_object(const World& world, const Character& who,
                                        const std::string& tag);
[[nodiscard]] Frame* use_of(Run& run);
void enter_use(World& world, Character& who, Run& run);
void continue_use(World& world, Character& who, Run& run, Outcome outcome);
/// Returns whether `exit` has yet to play.
bool leave_object(World& world, Character& who, Run& run, Outcome after_exit);

// agenda.cpp
[[nodiscard]] bool is_eligible(const World& world, const Character& who, const Run& run);
void join(Run& run, Cause cause, const Values& arguments);
void offer(World& world, const Message& message);
void run_agenda(World& world, Character& who);
void stop(World& world, Character& who, Run& run, const std::string& how);
void finish(World& world, Character& who, Run& run, Outcome outcome);
void end_ineligible(World& world, Character& who);
void wait_for_object(World& world, Character& who, Run& run);

// goals.cpp
void open_goals(World& world, const Message& message);
void choose_goal(World& world, Character& who);
void fill_roles(World& world);
void goal_script_stopped(World& world, Character& who, const std::string& goal,
                         const std::string& how);
void leave_party(World& world, Character& who);

// instants.cpp
struct Runaway {};
void count_activation(Character& who);
void advance(World& world, Time step);

// game.cpp
/// Returns whether the call is taken.
bool apply(World& world, const Input& input);
[[nodiscard]] Names state_of(const World& world);

}  // namespace naive
