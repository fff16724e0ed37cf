#include <algorithm>
#include <cmath>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

enum Part : std::size_t { walk_part, enter_part, run_part, exit_part };

void play_part(Character& who, Run& run, std::size_t part) {
  const Object& object = *who.object_kind;
  run.frames.back().position = part;
  run.frames.back().ends = never;
  push(run, part == enter_part ? object.enter : (part == run_part ? object.run : object.exit),
       {{"target", {0, who.object}}});
}

void release(Character& who) {
  who.object.clear();
  who.object_kind = nullptr;
}

bool has_another_list(const Run& run) {
  return std::ranges::any_of(run.frames, [](const Frame& frame) {
    return frame.step->kind == Step::first && frame.position + 1 < frame.step->steps.size();
  });
}

}  // namespace

const Placed* best_object(const World& world, const Character& who, const std::string& tag) {
  const Placed* best = nullptr;
  double best_score = 0;
  for (const Placed& placed : world.objects) {
    const Object& object = world.catalog.objects.at(placed.kind);
    const bool fits = std::ranges::any_of(object.tags, [&](const std::string& each) {
      return each == tag || (tag == "seeks" && in_a_state(world, who, &State::seeks, each));
    });
    const auto users = std::ranges::count(world.characters, placed.id, &Character::object);
    if (!fits || users >= object.slots || !holds(world, who, object.when)) continue;
    if (who.passed_over.contains(placed.id) && who.passed_over.at(placed.id) > world.now) continue;
    const auto priority = object.priority ? evaluate(world, who, object.priority, {}) : Value{};
    const double score = priority.value_or(Value{}).number -
                         std::abs(world.positions.at(placed.id) - world.positions.at(who.id));
    if (best != nullptr && score <= best_score) continue;
    best = &placed;
    best_score = score;
  }
  return best;
}

Frame* use_of(Run& run) {
  for (Frame& frame : run.frames) {
    if (frame.step->kind == Step::use && frame.entered) return &frame;
  }
  return nullptr;
}

void enter_use(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Placed* placed = best_object(world, who, frame.step->name);
  if (placed != nullptr) {
    who.object = placed->id;
    who.object_kind = &world.catalog.objects.at(placed->kind);
    frame.position = walk_part;
    frame.after_exit = Outcome::done;
    if (who.object_kind->timeout > 0) frame.ends = world.now + who.object_kind->timeout;
    walk_to(world, who, placed->id);
  } else if (run.cause == Cause::rise && run.watch.held && !has_another_list(run)) {
    frame.entered = false;
    wait_for_object(world, who, run);
  } else {
    run.outcome = Outcome::failed;
  }
}

void continue_use(World& /*world*/, Character& who, Run& run, Outcome outcome) {
  Frame& frame = run.frames.back();
  if (outcome == Outcome::failed) frame.after_exit = outcome;
  if (frame.position == exit_part || (frame.position == walk_part && outcome == Outcome::failed)) {
    release(who);
    run.outcome = frame.after_exit;
    frame.entered = frame.after_exit != Outcome::none;
  } else {
    play_part(who, run, outcome == Outcome::failed ? exit_part : frame.position + 1);
  }
}

bool leave_object(World& world, Character& who, Run& run, Outcome after_exit) {
  Frame* use = use_of(run);
  if (use == nullptr || who.object_kind == nullptr) return false;
  cancel_action(world, who);
  run.frames.resize(static_cast<std::size_t>(use - run.frames.data()) + 1);
  run.outcome = Outcome::none;
  use->after_exit = after_exit;
  use->ends = never;
  if (use->position != walk_part) {
    play_part(who, run, exit_part);
    return true;
  }
  release(who);
  use->entered = false;
  return false;
}

}  // namespace naive
