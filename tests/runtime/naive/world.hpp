#pragma once

#include <list>
#include <set>

#include "tests/runtime/naive/play.hpp"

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
  /// These three are as the character's traits make them.
  int baseline = 0;
  int up = 1;
  int down = 1;
  /// What thoughts do to it.
  int adds = 0;
  int pulls = 0;
};

struct Copy {
  std::string thought, about;
  Time ends = never;
};

struct Facts {
  Values values;
  std::map<std::string, Time> last_true;
};

/// The trigger of one character's rule or script.
struct Watch {
  bool eligible = false;
  /// Its `when`, as it was last known.
  bool held = false;
  bool spent = false;
  Time period_ends = never;
  Time cooldown_ends = 0;
};

/// A step that has been entered, or is about to be.
struct Frame {
  const Step* step = nullptr;
  Values arguments;
  /// Which of the steps inside it runs.
  std::size_t position = 0;
  int rounds = 0;
  Time times_out = never;
  Time wait_ends = never;
};

/// Of the innermost frame. `again` is a `repeat` between rounds, or a `use` that chooses again.
enum class Progress { before, again, blocked, done, failed };
enum class Place { off, waiting, running, paused, no_object };
/// `loop` is a further round of a script that has no `when`.
enum class Cause { rise, message, loop, goal };

/// A script of one character.
struct Run {
  std::string name;
  const Script* script = nullptr;
  Watch watch;
  bool disabled = false;

  Place place = Place::off;
  Cause cause = Cause::rise;
  Values arguments;
  bool while_holds = true;
  bool ending = false;
  bool told_to_wait = false;
  Time patience_ends = never;
  Time paused_at = 0;
  std::vector<Frame> frames;
  Progress progress = Progress::before;

  [[nodiscard]] const Step& step() const { return *frames.back().step; }
};

/// A goal of one character.
struct Pursuit {
  bool open = false;
  bool met = false;
  /// Its `when` has been false since it was met.
  bool fallen = false;
  Values arguments;
  Time rests_until = 0;
  Time deadline = never;
  Time time_spent = 0;
  /// How many of its `requires` and `after` are dealt with, and whether the next is worth it.
  std::size_t prepared = 0;
  bool judged = false;
};

/// The running script's use of an object.
struct Use {
  enum Part : std::size_t { walk, enter, run, exit };
  const Object* kind = nullptr;
  std::string target;
  /// The same, until the object is removed.
  std::string id;
  /// That of the `use` among the frames.
  std::size_t depth = 0;
  Progress after_exit = Progress::done;
};

struct Character {
  std::string id;
  std::string kind_name;
  const Kind* kind = nullptr;
  std::map<std::string, Drift> axes;
  std::set<std::string> traits;
  /// The newest first.
  std::vector<Copy> thoughts;
  /// Those toward whom it has written `liking`.
  std::set<std::string> liked;
  std::set<std::string> sees;
  /// The ids of its lines, and when it said them. The newest is last.
  std::vector<std::pair<std::string, Time>> said;
  /// When a model's budget for lowering `fear`, and for raising it, is full again.
  std::map<bool, Time> budget_full_at;
  Facts facts{{{"n", {}}, {"p", {}}, {"pal", {}}, {"q", {}}}};
  std::map<std::string, std::string> states;
  std::set<std::string> started_machines;
  std::map<std::string, Watch> rules;
  bool hears_crossings = false;

  std::map<std::string, Run> scripts;
  std::string adopted;
  Run* running = nullptr;
  /// It runs beside the running script, for as long as it takes no time.
  Run* newcomer = nullptr;
  /// It has finished a round, and the game has not been told.
  Run* between_rounds = nullptr;
  /// The running script's next step commits it, whatever that is.
  bool at_checkpoint = false;
  std::string action;
  Use use;
  std::map<std::string, Time> passed_over;
  /// Evaluating a formula may draw.
  mutable std::uint64_t draws = 0;

  std::map<std::string, Pursuit> goals;
  /// The best goal, the one that acts for it, and a shared one that waits for its roles.
  std::string chosen, acting, volunteered;
  Run* goal_script = nullptr;
  /// Those who share a goal have the same number, above 0.
  int party = 0;
  bool role_done = false;

  /// These four are about the current round.
  bool unsettled = false;
  bool goals_unsettled = false;
  bool polled = false;
  bool script_stopped = false;

  int activations = 0;
  Time first_activation = 0;
  /// One more than `activations` was when it first acted on a message of this round; or 0.
  int hearing_from = 0;

  [[nodiscard]] bool is(const std::string& name) const {
    return kind_name == name || kind->parent == name;
  }
};

struct Message {
  enum Kind { event, invocation, candidates } kind = event;
  Character* to = nullptr;
  std::string name;
  Values arguments;
  Names states;
};

struct Placed {
  std::string id, kind, owner;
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
  /// In this round.
  bool changed = false;
  int parties = 0;
  /// Who has used up the allowance of an instant.
  std::set<std::string> runaways;
  /// What the play has come to, for the test to count.
  mutable std::set<std::string> reached;
};

// state.cpp
[[nodiscard]] std::string text_of(const Value& value);
[[nodiscard]] std::int64_t units_at(const Axis& axis, const Drift& drift, Time time);
/// The same with what thoughts add.
[[nodiscard]] std::int64_t felt_at(const Axis& axis, const Drift& drift, Time time);
[[nodiscard]] Character* find(World& world, const std::string& id);
void report(World& world, const Character& who, const std::string& text);
void post(World& world, const Message& message);
void write_axis(World& world, Character& who, const std::string& axis, double amount, bool adds);
void write_fact(World& world, Character* who, const std::string& fact, Value value);
void write_sees(World& world, Character& who, const std::string& target, bool sees);
void note_crossing(World& world, Character& who, const std::string& axis);
void change_trait(World& world, Character& who, const std::string& trait, bool gains);
/// Whether its traits now give the axis another drift.
bool apply_traits(const World& world, const Character& who, const std::string& axis, Drift& drift);
/// Returns whether one has changed.
bool choose_rates(World& world, Character& who);

// thoughts.cpp. In `forget`, what is empty stands for any.
void remember(World& world, Character& who, const std::string& thought, const std::string& about);
void forget(World& world, Character& who, const std::string& thought, const std::string& about);
void end_thoughts(World& world, Character& who);
void hold_thoughts(World& world, Character& who);

// conditions.cpp. With no `sample`, a formula is exact. An absent one is true.
[[nodiscard]] std::optional<Value> evaluate(const World& world, const Character& who,
                                            const Formula& formula, const Values& arguments = {},
                                            Time sample = 0);
[[nodiscard]] bool holds(const World& world, const Character& who, const Formula& condition,
                         const Values& arguments = {}, Time sample = 0);
/// For a condition that is watched: unknown counts as it last was.
[[nodiscard]] bool holds_now(bool before, const World& world, const Character& who,
                             const Formula& condition, const Values& arguments, Time sample);

// chance.cpp
[[nodiscard]] std::uint64_t next_draw(const World& world, const Character& who);
/// From 0 to below 1.
[[nodiscard]] double draw_fraction(const World& world, const Character& who);
/// The place of the list, which is past the last if none runs. Nothing after a notice.
[[nodiscard]] std::optional<std::size_t> pick_list(World& world, Character& who, const Step& pick,
                                                   const Values& arguments,
                                                   const std::string& source);
[[nodiscard]] Time next_period(const World& world, const Character& who, const Trigger& trigger);
/// It takes no draw from the character's other ones.
[[nodiscard]] std::uint64_t lot_of_line(const World& world, const Character& who,
                                        std::size_t place);

// words.cpp
void say(World& world, Character& who, const std::string& remark, const std::string& to);
void feel(World& world, Character& who, std::int64_t delta);

// triggers.cpp
[[nodiscard]] bool is_cooling(const World& world, const Watch& watch);
[[nodiscard]] bool in_a_state(const World& world, const Character& who, Names State::*list,
                              const std::string& name);
void update_eligibility(World& world, Character& who);
bool has_risen(const World& world, const Character& who, const Trigger& trigger, Watch& watch);
void note_fall(const World& world, const Character& who, const Trigger& trigger, Watch& watch);
bool has_period_ended(World& world, const Character& who, const Trigger& trigger, Watch& watch);
[[nodiscard]] bool hears(const World& world, const Trigger& trigger, const Watch& watch,
                         const Message& message);
/// With no message, by conditions and periods.
void run_rules(World& world, Character& who, const Message* message);

// machines.cpp
void run_machines(World& world, Character& who, const Message* message);

// instant_steps.cpp. Both give a notice if an argument is unknown.
bool run_instant(World& world, Character& who, const Step& step, const Values& arguments,
                 const std::string& source);
[[nodiscard]] std::optional<Values> arguments_of(World& world, Character& who, const Step& step,
                                                 const Values& arguments,
                                                 const std::string& source);

// searches.cpp
[[nodiscard]] bool is_within(const World& world, const std::string& one, const std::string& other,
                             std::optional<int> meters);
[[nodiscard]] Names search_for(World& world, const Character& who, const Search& search,
                               Values arguments);
/// Adds `met` to the arguments, unless it finds nobody.
bool choose_one(World& world, const Character& who, const Search& search, Values& arguments);

// steps.cpp
void push(Run& run, const Step& step, Values arguments);
/// Enters the innermost step, or leaves it if it has ended.
void take_step(World& world, Character& who, Run& run);
/// Of the running script. Returns whether a step has ended, or has been cut short.
bool end_overdue_step(World& world, Character& who);
void cancel_action(World& world, Character& who);

// duration.cpp
[[nodiscard]] bool is_sure_to_take_time(const World& world, const Character& who, const Run& run);

// objects.cpp
[[nodiscard]] bool could_go_on(const World& world, const Character& who, const Step& use_or_first);
[[nodiscard]] Use::Part part_in_use(const Character& who);
void enter_use(World& world, Character& who, Run& run);
void leave_part(World& world, Character& who, Run& run);
void cut_use_short(World& world, Character& who, Progress after_exit);

// scripts.cpp
void announce(World& world, const Character& who, const Run& run, const std::string& change);
void announce_last_round(World& world, Character& who);
void join_agenda(World& world, Character& who, Run& run, Cause cause);
void leave_agenda(Run& run);
void poll_when(World& world, Character& who, Run& run);
void poll_script(World& world, Character& who, Run& run);
void start(World& world, Character& who, Run& run, Run*& seat);
void rewind_step(const World& world, Run& run);
void pause(World& world, Character& who, Run& run, Place place);
void stop(World& world, Character& who, Run& run, const std::string& how);

// agenda.cpp
[[nodiscard]] bool is_atomic(const Character& who);
void offer_to_agenda(World& world, const Message& message);
void run_agenda(World& world, Character& who);

// scores.cpp
[[nodiscard]] bool is_met(const World& world, const Character& who, const std::string& goal);
[[nodiscard]] double worth(const World& world, const Character& who, const std::string& goal);
[[nodiscard]] double cost(const World& world, const Character& who, const std::string& goal);

// goals.cpp
void offer_to_goals(World& world, const Message& message);
void choose_goal(World& world, Character& who);
void act_for(World& world, Character& who, const std::string& goal, const std::string& script,
             const Values& roles);
void stop_acting(World& world, Character& who);
void conclude(World& world, Character& who, const std::string& name, const std::string& how);
void tell_goals_of_stop(World& world, Character& who, const Run& run, const std::string& how);

// roles.cpp
void fill_roles(World& world);
void end_role(World& world, Character& who, const std::string& how);
void leave_party(World& world, Character& who);

// instants.cpp
/// Thrown well after someone has used up the allowance. The play can't go on.
struct Endless {};
/// Thrown once messages have multiplied past the real game's room, which may be before that.
struct Flood : Endless {};
void count_activation(World& world, Character& who);
void note_hearing(World& world, Character& who);
void advance(World& world, Time step);

// game.cpp
/// Returns whether the call is taken.
bool apply(World& world, const Input& input);

// inspect.cpp
[[nodiscard]] Names state_of(const World& world);

}  // namespace naive
