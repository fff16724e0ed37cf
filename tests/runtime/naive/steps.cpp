#include <fmt/format.h>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

/// Goes to the step at `position` inside the innermost one, or ends that as `otherwise`.
void descend(Run& run, std::size_t position, Progress otherwise) {
  Frame& frame = run.frames.back();
  frame.position = position;
  run.progress = otherwise;
  if (position < frame.step->steps.size()) push(run, frame.step->steps[position], frame.arguments);
}

void repeat(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  if (frame.rounds == step.times ||
      (step.formula && holds(world, who, step.formula, frame.arguments))) {
    run.progress = Progress::done;
    return;
  }
  count_activation(world, who);
  ++frame.rounds;
  descend(run, 0, Progress::again);
}

Progress act(World& world, Character& who, const Run& run) {
  auto values = arguments_of(world, who, run.step(), run.frames.back().arguments, run.name);
  if (!values) return Progress::failed;
  if (values->contains("to") && world.positions.contains(values->at("to").text)) {
    (*values)["point"] = {world.positions.at(values->at("to").text)};
  }
  who.action = run.step().name;
  std::string text = "does " + who.action;
  for (const auto& [name, value] : *values) text += fmt::format(" {}={}", name, text_of(value));
  report(world, who, who.use.id.empty() ? text : text + " with " + who.use.id);
  return Progress::blocked;
}

Progress wait(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const auto length = evaluate(world, who, frame.step->formula, frame.arguments);
  if (!length) {
    report(world, who, "unknown_argument " + run.name);
    return Progress::failed;
  }
  frame.wait_ends = world.now + static_cast<Time>(length->number) * minute;
  return frame.wait_ends > world.now ? Progress::blocked : Progress::done;
}

void call(World& world, Character& who, Run& run) {
  count_activation(world, who);
  const auto values = arguments_of(world, who, run.step(), run.frames.back().arguments, run.name);
  run.progress = Progress::failed;
  if (values) push(run, world.catalog.scripts.at(run.step().name).steps, *values);
}

void pick(World& world, Character& who, Run& run) {
  const auto list = pick_list(world, who, run.step(), run.frames.back().arguments, run.name);
  run.progress = Progress::failed;
  if (list) descend(run, *list, Progress::done);
}

bool has_come(const World& world, const Character& who, const Frame& until) {
  return holds(world, who, until.step->formula, until.arguments, until.step->sample);
}

void enter(World& world, Character& who, Run& run) {
  Frame& frame = run.frames.back();
  const Step& step = *frame.step;
  world.reached.insert(fmt::format("step {}", static_cast<int>(step.kind)));
  if (step.timeout > 0 && run.progress == Progress::before) {
    frame.times_out = world.now + step.timeout;
  }
  const auto become = [&](Progress progress) { run.progress = progress; };
  const auto go_to = [&](std::size_t position) { descend(run, position, Progress::done); };
  // clang-format off
  switch (step.kind) {
    case Step::list:
    case Step::act_at:
    case Step::atomic:
    case Step::first: return go_to(0);
    case Step::branch: return go_to(holds(world, who, step.formula, frame.arguments) ? 0 : 1);
    case Step::pick: return pick(world, who, run);
    case Step::repeat: return repeat(world, who, run);
    case Step::call: return call(world, who, run);
    case Step::use: return enter_use(world, who, run);
    case Step::act: return become(act(world, who, run));
    case Step::wait: return become(wait(world, who, run));
    case Step::until: return become(has_come(world, who, frame) ? Progress::done : Progress::blocked);
    case Step::await: return become(Progress::blocked);
    case Step::choose: return become(choose_one(world, who, *step.search, frame.arguments)
                                         ? Progress::done : Progress::failed);
    case Step::fail: return become(Progress::failed);
    default: break;
  }
  // clang-format on
  const bool worked = run_instant(world, who, step, frame.arguments, run.name);
  become(worked ? Progress::done : Progress::failed);
}

void leave(World& world, Character& who, Run& run) {
  const bool failed = run.progress == Progress::failed;
  const Frame ended = std::move(run.frames.back());
  run.frames.pop_back();
  if (ended.step->kind == Step::atomic && &run == who.running) who.at_checkpoint = true;
  if (run.frames.empty()) return stop(world, who, run, failed ? "failed" : "finished");
  Frame& frame = run.frames.back();
  if (ended.step->kind == Step::await || ended.step->kind == Step::choose)
    frame.arguments = ended.arguments;
  switch (frame.step->kind) {
    case Step::use:
      return leave_part(world, who, run);
    case Step::first:
      if (failed) descend(run, frame.position + 1, Progress::failed);
      return;
    case Step::repeat:
      if (!failed) descend(run, frame.position + 1, Progress::again);
      if (run.progress == Progress::again) frame.arguments = run.frames.end()[-2].arguments;
      return;
    case Step::list:
    case Step::act_at:
    case Step::atomic:
      if (!failed) descend(run, frame.position + 1, Progress::done);
      return;
    default:
      return;
  }
}

bool time_out(World& world, Character& who, Run& run) {
  for (std::size_t depth = 0; depth < run.frames.size(); ++depth) {
    const bool holds_use = who.use.kind != nullptr && depth <= who.use.depth;
    if (run.frames[depth].times_out > world.now) continue;
    if (holds_use && part_in_use(who) == Use::exit) continue;
    world.reached.insert(holds_use ? "use timed out" : "timed out");
    if (holds_use) {
      cut_use_short(world, who, Progress::again);
      return true;
    }
    cancel_action(world, who);
    run.frames.resize(depth + 1);
    run.progress = Progress::failed;
    who.at_checkpoint = true;
    return true;
  }
  return false;
}

}  // namespace

void push(Run& run, const Step& step, Values arguments) {
  run.frames.push_back({&step, std::move(arguments)});
  run.progress = Progress::before;
}

void cancel_action(World& world, Character& who) {
  if (!who.action.empty()) report(world, who, "cancels " + who.action);
  who.action.clear();
}

void take_step(World& world, Character& who, Run& run) {
  world.changed = true;
  if (run.progress < Progress::blocked) return enter(world, who, run);
  leave(world, who, run);
}

bool end_overdue_step(World& world, Character& who) {
  Run& run = *who.running;
  if (run.progress > Progress::blocked) return false;
  if (who.use.kind != nullptr && who.use.id.empty() && part_in_use(who) != Use::exit) {
    world.reached.insert("object removed in use");
    cut_use_short(world, who, Progress::failed);
    return true;
  }
  const Frame& frame = run.frames.back();
  if (run.progress == Progress::blocked &&
      (frame.wait_ends <= world.now ||
       (frame.step->kind == Step::until && !who.polled && has_come(world, who, frame)))) {
    run.progress = Progress::done;
    return true;
  }
  return time_out(world, who, run);
}

}  // namespace naive
