#include <algorithm>
#include <cmath>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

const Placed* best_object(const World& world, const Character& who, const Step& use) {
  const std::string& tag = use.name;
  const Placed* best = nullptr;
  double best_score = 0;
  for (const Placed& placed : world.objects) {
    const Object& object = world.catalog.objects.at(placed.kind);
    const bool fits = std::ranges::any_of(object.tags, [&](const std::string& each) {
      return each == tag || (tag == "seeks" && in_a_state(world, who, &State::seeks, each));
    });
    const auto users = std::ranges::count_if(
        world.characters, [&](const Character& each) { return each.use.id == placed.id; });
    const Values seen = {{"target", {0, placed.id}}, {"owner", {0, placed.owner}}};
    const double meters = std::abs(world.positions.at(placed.id) - world.positions.at(who.id));
    if (use.within && meters > *use.within) continue;
    if (!fits || users >= object.slots || !holds(world, who, object.when, seen, minute)) continue;
    if (who.passed_over.contains(placed.id) && who.passed_over.at(placed.id) > world.now) continue;
    const auto priority = object.priority ? evaluate(world, who, object.priority, seen) : Value{};
    if (!priority) continue;
    const double score = priority->number - use.distance_cost.value_or(1) * meters;
    if (best != nullptr && score <= best_score) continue;
    best = &placed;
    best_score = score;
  }
  return best;
}

void play_part(Character& who, std::size_t part) {
  Run& run = *who.running;

  run.frames.resize(who.use.depth + 1);
  run.frames.back().position = part;
  push(run, who.use.kind->parts.steps[part], {{"target", {0, who.use.target}}});
}

void end_use(Character& who, Progress progress) {
  who.running->frames.resize(who.use.depth + 1);
  who.running->progress = progress;
  who.use = {};
}

bool may_wait(const World& world, const Character& who, const Run& run) {
  const auto has_another_list = [](const Frame& frame) {
    return frame.step->kind == Step::first && frame.position + 1 < frame.step->steps.size();
  };
  const Trigger& trigger = run.script->trigger;
  return run.cause == Cause::rise && !run.ending &&
         holds(world, who, trigger.when, {}, trigger.sample) &&
         std::ranges::none_of(run.frames, has_another_list);
}

void wait_for_object(World& world, Character& who, Run& run) {
  const std::size_t depth = run.frames.size();
  if (depth >= 3 && run.frames[depth - 3].step->kind == Step::first &&
      run.frames[depth - 2].position == 0 && run.step().timeout == 0 &&
      !could_go_on(world, who, *run.frames[depth - 3].step)) {
    run.frames.resize(depth - 2);
    world.reached.insert("waits for any object");
  }
  run.progress = Progress::again;
  run.watch.held = who.script_stopped = true;
  pause(world, who, run, Place::no_object);
}

}  // namespace

bool could_go_on(const World& world, const Character& who, const Step& use_or_first) {
  if (use_or_first.kind == Step::use) return best_object(world, who, use_or_first) != nullptr;
  return std::ranges::any_of(use_or_first.steps, [&](const Step& list) {
    return list.steps[0].kind != Step::use || could_go_on(world, who, list.steps[0]);
  });
}

Use::Part part_in_use(const Character& who) {
  return static_cast<Use::Part>(who.running->frames[who.use.depth].position);
}

void enter_use(World& world, Character& who, Run& run) {
  if (const Placed* placed = best_object(world, who, run.step())) {
    if (placed->owner == who.id) world.reached.insert("own object used");
    who.use = {&world.catalog.objects.at(placed->kind), placed->id, placed->id,
               run.frames.size() - 1};
    play_part(who, Use::walk);
  } else if (may_wait(world, who, run)) {
    wait_for_object(world, who, run);
  } else {
    run.progress = Progress::failed;
  }
}

void leave_part(World& world, Character& who, Run& run) {
  const bool failed = run.progress == Progress::failed;
  const Use::Part part = part_in_use(who);
  if (failed && who.use.after_exit == Progress::done) who.use.after_exit = Progress::failed;
  if (part == Use::exit) return end_use(who, who.use.after_exit);
  if (part != Use::walk || !failed) return play_part(who, failed ? Use::exit : part + 1);
  const Time timeout = who.use.id.empty() ? 0 : who.use.kind->parts.steps[Use::walk].timeout;
  if (timeout > 0) {
    who.passed_over[who.use.id] = world.now + 10 * timeout;
    world.reached.insert("object passed over");
  }
  end_use(who, Progress::failed);
  if (timeout > 0 && may_wait(world, who, run)) run.progress = Progress::again;
}

void cut_use_short(World& world, Character& who, Progress after_exit) {
  cancel_action(world, who);
  world.changed = who.at_checkpoint = true;
  const bool is_before_enter = part_in_use(who) == Use::enter &&
                               who.running->frames.size() == who.use.depth + 2 &&
                               who.running->progress == Progress::before;
  if (part_in_use(who) == Use::walk || is_before_enter) return end_use(who, after_exit);
  world.reached.insert("exit played early");
  who.use.after_exit = after_exit;
  play_part(who, Use::exit);
}

}  // namespace naive
