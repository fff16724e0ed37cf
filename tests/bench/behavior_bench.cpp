#include <benchmark/benchmark.h>

#include <array>
#include <cmath>
#include <random>
#include <stdexcept>

#include "tests/bench/goal.hpp"
#include "tests/support/game.hpp"

namespace mien::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t scripted_count = 10'000;
constexpr int crowd_frames = 400;
constexpr std::array<std::uint16_t, 3> guard_periods{211, 127, 89};
constexpr std::array<std::uint16_t, 3> guard_lengths{11, 19, 27};
constexpr std::array<std::uint16_t, 3> action_frames{3, 5, 8};

/// The actions of script s are 3s + 1 to 3s + 3, after the built-in one.
std::string four_scripts() {
  std::string actions = "actions:\n";
  std::string scripts = "scripts:\n";
  for (int script = 0; script < 4; ++script) {
    const std::string number = std::to_string(script);
    const std::string guard = script < 3 ? "f" + number : "true";
    scripts.append("  s" + number + ": {loop: true, resume: restart, priority: ")
        .append(std::to_string(9 - script) + ", when: " + guard)
        .append(script < 3 ? ", while: " + guard : "")
        .append(", steps: [");
    for (const char* step : {"a", "b", "c"}) {
      actions.append("  ").append(step).append(number + ": {}\n");
      scripts.append("{do: ").append(step).append(number + "}, ");
    }
    scripts += "]}\n";
  }
  return "facts: {f0: {type: bool}, f1: {type: bool}, f2: {type: bool}}\n"
         "characters: {c: {scripts: [s0, s1, s2, s3]}}\n" +
         actions + scripts;
}

/// What the game keeps of a character, on both sides.
struct Body {
  std::array<std::uint16_t, 3> phases{};
  std::uint16_t frames_left = 0;
  std::uint32_t action = 0;

  /// Moves a guard on by a frame, and says whether it holds.
  bool sense(std::size_t guard) {
    if (++phases[guard] == guard_periods[guard]) phases[guard] = 0;
    return phases[guard] < guard_lengths[guard];
  }
  void begin(std::uint32_t next, std::uint32_t index, std::uint64_t frame,
             std::uint64_t& checksum) {
    action = next;
    frames_left = action_frames[next % 3];
    checksum += (std::uint64_t{index} * 12 + next + 1) * (frame + 1);
  }
};

std::vector<Body> bodies() {
  std::mt19937 random(1);
  std::vector<Body> all(scripted_count);
  for (Body& body : all) {
    for (std::size_t guard = 0; guard < 3; ++guard) {
      body.phases[guard] = static_cast<std::uint16_t>(random() % guard_periods[guard]);
    }
  }
  return all;
}

struct SwitchGame {
  std::vector<Body> all = bodies();
  std::uint64_t frame = 0;
  std::uint64_t checksum = 0;

  void step() {
    for (std::uint32_t index = 0; index < scripted_count; ++index) {
      Body& body = all[index];
      const std::array holds{body.sense(0), body.sense(1), body.sense(2)};
      const std::uint32_t script = holds[0] ? 0 : holds[1] ? 1 : holds[2] ? 2 : 3;
      if (frame == 0 || script != body.action / 3) {
        body.begin(script * 3, index, frame, checksum);
      } else if (--body.frames_left == 0) {
        switch (body.action % 3) {
          case 2:
            body.begin(script * 3, index, frame, checksum);
            break;
          default:
            body.begin(body.action + 1, index, frame, checksum);
        }
      }
    }
    ++frame;
  }
};

struct MienGame {
  struct Actor {
    ActionHandle action;
    std::array<bool, 3> told{};
  };

  test::Game game{four_scripts(), {.characters = scripted_count, .events = 256}};
  std::vector<Body> all = bodies();
  std::vector<Actor> actors;
  std::uint64_t frame = 0;
  std::uint64_t checksum = 0;

  MienGame() {
    for (std::uint32_t index = 0; index < scripted_count; ++index) {
      actors.push_back({{game.add(std::to_string(index), "c")}});
    }
  }

  void step() {
    for (std::uint32_t index = 0; index < scripted_count; ++index) {
      Body& body = all[index];
      Actor& actor = actors[index];
      for (std::uint32_t guard = 0; guard < 3; ++guard) {
        if (body.sense(guard) == actor.told[guard]) continue;
        actor.told[guard] = !actor.told[guard];
        (void)set_fact(game.world, actor.action.who, FactId{guard}, actor.told[guard]);
      }
      if (frame > 0 && --body.frames_left == 0) (void)finish_action(game.world, actor.action);
    }
    for (Progress progress{Status::events_full, {}, 16ms}; progress.status != Status::ok;) {
      progress = advance(game.world, progress.remaining);
      while (const auto event = next_event(game.world)) {
        if (event->type != EventType::action_started) continue;
        const std::uint32_t index = event->who.index;
        actors[index].action = event->action.handle;
        all[index].begin(event->action.id.index - 1, index, frame, checksum);
      }
    }
    ++frame;
  }
};

template <class Side>
void play_frames(benchmark::State& state) {
  Side side;
  while (state.KeepRunning()) side.step();
  SwitchGame reference;
  while (reference.frame < side.frame) reference.step();
  if (side.checksum != reference.checksum)
    throw std::logic_error("the two games' checksums differ");
}

void idle_frames(benchmark::State& state, std::uint32_t characters) {
  test::Game game(
      "scripts: {doze: {when: 'clock >= 00:00', steps: [{wait: 900000d}]}}\n"
      "characters: {c: {scripts: [doze]}}",
      {.characters = characters});
  for (std::uint32_t index = 0; index < characters; ++index) game.add(std::to_string(index), "c");
  game.play(0s);
  while (state.KeepRunning()) benchmark::DoNotOptimize(advance(game.world, 16us).reached);
}

/// One character, put down at random among benches 10 m apart, chooses one and gives it up.
void choose_objects(benchmark::State& state, std::uint32_t objects) {
  test::Game game(
      "objects: {bench: {tags: [comfort], run: [{wait: 1h}]}}\n"
      "scripts: {rest: {steps: [{use: comfort}]}}\ncharacters: {c: {scripts: [rest]}}",
      {.objects = objects});
  std::mt19937 random(2);
  std::uniform_real_distribution<double> meters(0, 10 * std::sqrt(objects));
  for (std::uint32_t index = 0; index < objects; ++index) {
    (void)place_object(game.world, std::to_string(index), "bench",
                       {meters(random), 0, meters(random)});
  }
  const Character ann = game.add("ann", "c");
  while (state.KeepRunning()) {
    (void)set_position(game.world, "ann", {meters(random), 0, meters(random)});
    (void)invoke_script(game.world, ann, ScriptId{0});
    (void)advance(game.world, 1s);
    ActionHandle walk;
    while (const auto event = next_event(game.world)) {
      if (event->type == EventType::action_started) walk = event->action.handle;
    }
    if (finish_action(game.world, walk, Outcome::failed) != Status::ok) {
      throw std::logic_error("no object was chosen");
    }
  }
}

BENCHMARK(play_frames<MienGame>)->Name("scripts_frame")->Iterations(crowd_frames);
BENCHMARK(play_frames<SwitchGame>)->Name("scripts_switch")->Iterations(crowd_frames);
BENCHMARK_CAPTURE(idle_frames, few, 1'000)->Name("idle_1000")->Iterations(2'000'000);
BENCHMARK_CAPTURE(idle_frames, many, 100'000)->Name("idle_100000")->Iterations(2'000'000);
BENCHMARK_CAPTURE(choose_objects, few, 1'000)->Name("choose_1000")->Iterations(100'000);
BENCHMARK_CAPTURE(choose_objects, many, 100'000)->Name("choose_100000")->Iterations(100'000);

const Goal scripts_goal("scripts_frame", "scripts_switch", 3);
/// The same, but for the wander of the machine.
const Goal idle_goal("idle_100000", "idle_1000", 1.2);
const Goal choose_goal("choose_100000", "choose_1000", 3);

}  // namespace
}  // namespace mien::bench
