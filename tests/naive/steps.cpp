#include <fmt/format.h>

#include <bit>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

std::uint64_t split_mix(std::uint64_t seed, std::uint64_t skipped) {
  std::uint64_t bits = seed + (skipped + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
  return bits ^ bits >> 31U;
}

/// For up to three bytes.
std::uint64_t xxh64(const std::string& id) {
  std::uint64_t bits = 0x27D4EB2F165667C5 + id.size();
  for (const char byte : id) {
    bits ^= static_cast<std::uint64_t>(byte) * 0x27D4EB2F165667C5;
    bits = std::rotl(bits, 11) * 0x9E3779B185EBCA87;
  }
  bits = (bits ^ bits >> 33U) * 0xC2B2AE3D27D4EB4F;
  bits = (bits ^ bits >> 29U) * 0x165667B19E3779F9;
  return bits ^ bits >> 32U;
}

Outcome outcome_of(bool succeeded) {
  return succeeded ? Outcome::done : Outcome::failed;
}

/// Goes into the frame's list or step at `position`, or ends it with `otherwise`.
void descend(Run& run, std::size_t position, Outcome otherwise) {
  Frame& frame = run.frames.back();
  frame.position = position;
  if (position < frame.step->steps.size()) {
    push(run, frame.step->steps[position], frame.arguments);
  } else {
    run.outcome = otherwise;
  }
}

void repeat(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  if ((step.times && static_cast<int>(frame.position) >= *step.times) ||
      (step.formula && holds(world, who, step.formula, frame.arguments))) {
    run.outcome = Outcome::done;
    return;
  }
  count_activation(who);
  ++frame.position;
  push(run, step.steps[0], frame.arguments);
}

void act(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  if (step.formula && frame.position == 0) {
    const auto at = evaluate(world, who, step.formula, frame.arguments);
    if (at) return walk_to(world, who, at->text);
    report(world, who, "unknown_argument " + run.name);
  } else if (const auto values = arguments_of(world, who, step, frame.arguments, run.name)) {
    frame.position = 1;
    if (step.name == "go_to") return walk_to(world, who, values->at("to").text);
    return start_action(world, who, step.name, *values);
  }
  run.outcome = Outcome::failed;
}

void enter(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  frame.entered = true;
  if (step.timeout > 0 && frame.times_out == never) frame.times_out = world.now + step.timeout;
  switch (step.kind) {
    case Step::list:
    case Step::atomic:
    case Step::first:
      return descend(run, 0, Outcome::done);
    case Step::branch:
      return descend(run, holds(world, who, step.formula, frame.arguments) ? 0 : 1, Outcome::done);
    case Step::pick: {
      const std::uint64_t stream = split_mix(split_mix(xxh64(who.id), world.play.seed), 0);
      return descend(run, split_mix(stream, who.picks++) % step.steps.size(), Outcome::done);
    }
    case Step::repeat:
      return repeat(world, who, run);
    case Step::act:
      frame.position = 0;
      return act(world, who, run);
    case Step::use:
      return enter_use(world, who, run);
    case Step::until:
    case Step::await:
      return;
    case Step::wait:
      if (const auto length = evaluate(world, who, step.formula, frame.arguments)) {
        frame.ends = world.now + static_cast<Time>(length->number) * minute;
        return;
      }
      report(world, who, "unknown_argument " + run.name);
      break;
    case Step::call:
      if (const auto values = arguments_of(world, who, step, frame.arguments, run.name)) {
        return push(run, world.catalog.scripts.at(step.name).steps, *values);
      }
      break;
    case Step::fail:
      break;
    default:
      run.outcome = outcome_of(run_instant(world, who, step, frame.arguments, run.name));
      return;
  }
  run.outcome = Outcome::failed;
}

/// The innermost step has ended, and the one around it goes on.
void climb(World& world, Character& who, Run& run) {
  const Outcome outcome = run.outcome;
  const Frame ended = run.frames.back();
  run.outcome = Outcome::none;
  if (ended.step->kind == Step::act && ended.position == 0 && outcome == Outcome::done) {
    run.frames.back().position = 1;
    return act(world, who, run);
  }
  if (ended.step->kind == Step::use && who.object_kind != nullptr) {
    return continue_use(world, who, run, outcome);
  }
  run.frames.pop_back();
  if (run.frames.empty()) return finish(world, who, run, outcome);
  Frame& frame = run.frames.back();
  const Step::Kind kind = frame.step->kind;
  if (kind == Step::use) return continue_use(world, who, run, outcome);
  if (kind == Step::repeat && outcome == Outcome::done) return repeat(world, who, run);
  if (ended.step->kind == Step::await) frame.arguments = ended.arguments;
  if (kind == (outcome == Outcome::done ? Step::list : Step::first)) {
    return descend(run, frame.position + 1, outcome);
  }
  run.outcome = outcome;
}

bool time_out(World& world, Character& who, Run& run) {
  for (std::size_t depth = 0; depth < run.frames.size(); ++depth) {
    if (run.frames[depth].times_out > world.now) continue;
    const Frame* use = use_of(run);
    const bool around_use = use != nullptr && use >= &run.frames[depth];
    if (around_use && use->position == 3) continue;
    if (around_use && leave_object(world, who, run, Outcome::failed)) return true;
    cancel_action(world, who);
    run.frames.resize(depth + 1);
    run.outcome = Outcome::failed;
    return true;
  }
  return false;
}

}  // namespace

void push(Run& run, const Step& step, Values arguments) {
  run.frames.push_back({&step, std::move(arguments)});
}

void start_action(World& world, Character& who, const std::string& name, const Values& arguments) {
  who.action = name;
  std::string text = "does " + name;
  for (const auto& [parameter, value] : arguments) {
    text += fmt::format(" {}={}", parameter,
                        value.text.empty() ? fmt::format("{}", value.number) : value.text);
  }
  report(world, who, who.object.empty() ? text : text + " with " + who.object);
}

void walk_to(World& world, Character& who, const std::string& target) {
  Values arguments = {{"to", {0, target}}};
  if (world.positions.contains(target)) arguments["point"] = {world.positions.at(target)};
  start_action(world, who, "go_to", arguments);
}

void cancel_action(World& world, Character& who) {
  if (!who.action.empty()) report(world, who, "cancels " + who.action);
  who.action.clear();
}

bool take_step(World& world, Character& who, Run& run) {
  const Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  if (run.outcome != Outcome::none) {
    climb(world, who, run);
  } else if (!frame.entered) {
    enter(world, who, run);
  } else if (frame.ends <= world.now && step.kind == Step::use) {
    who.passed_over[who.object] = world.now + 10 * who.object_kind->timeout;
    leave_object(world, who, run, Outcome::failed);
    run.outcome = Outcome::failed;
  } else if (frame.ends <= world.now ||
             (step.kind == Step::until &&
              holds(world, who, step.formula, frame.arguments, step.sample))) {
    run.outcome = Outcome::done;
  } else if (!time_out(world, who, run)) {
    return false;
  }
  return world.changed = true;
}

}  // namespace naive
