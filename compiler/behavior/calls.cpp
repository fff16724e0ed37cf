
#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "compiler/behavior/behavior.hpp"
#include "compiler/core/links.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

/// The step and all of its descendants. `visit` may replace a step that has none.
template <class Visit>
void for_each_step(RoutineStep& step, const Visit& visit) {
  visit(step);
  for (RoutineStep& child : step.children) for_each_step(child, visit);
}

Routine& routine_of_script(std::uint32_t script, Behavior& behavior) {
  return behavior.routines[behavior.scripts[script].routine];
}

/// Every script, each after those that it calls.
std::vector<std::uint32_t> cut_recursion(Model& model, Report& report) {
  Behavior& behavior = model.behavior;
  std::vector<Links> calls(behavior.scripts.size());
  for (std::uint32_t script = 0; script < calls.size(); ++script) {
    for_each_step(routine_of_script(script, behavior).root, [&](const RoutineStep& step) {
      if (step.op == blob::StepOp::call)
        calls[script].push_back({step.index.value_or(0), step.node});
    });
  }
  const auto names = model.names.all(NameKind::script);
  std::vector<std::uint32_t> order =
      order_by_links(calls, [&](std::span<const std::uint32_t> loop, const Link& link) {
        report
            .add(Code::cycle, yaml::place(*link.node),
                 fmt::format("{} calls itself: {}", cite(names[loop.back()]),
                             spell_loop(loop, names, "calls")))
            .fix("take this `call` out; `repeat` and `loop` run steps again");
      });
  for (std::uint32_t script = 0; script < calls.size(); ++script) {
    std::size_t next = 0;
    for_each_step(routine_of_script(script, behavior).root, [&](RoutineStep& step) {
      if (step.op == blob::StepOp::call && calls[script][next++].closes_loop) {
        step = faulty_step(false);
      }
    });
  }
  return order;
}

bool leads_to_use(const RoutineStep& step, Behavior& behavior) {
  return step.op == blob::StepOp::use ||
         (step.op == blob::StepOp::call &&
          routine_of_script(step.index.value_or(0), behavior).uses_objects);
}

void cut_uses_in_object(const Object& object, Behavior& behavior, Report& report) {
  for_each_step(behavior.routines[object.routine].root, [&](RoutineStep& step) {
    if (!leads_to_use(step, behavior)) return;
    report
        .add(Code::cycle, yaml::place(*step.node),
             fmt::format("the object {} can't `use` an object{}", cite(object.name.value),
                         step.op == blob::StepOp::call ? ", as this script does" : ""))
        .fix("have a script use one after the other");
    step = faulty_step(false);
  });
}

class FrameMeasurer {
 public:
  FrameMeasurer(Behavior& behavior, Report& report) : behavior_(&behavior), report_(&report) {}

  /// After all that it calls, and after every object if it uses one.
  void measure(Routine& routine) {
    const auto variables = static_cast<std::uint32_t>(routine.variables.size());
    measure_step(routine.root, detail::first_step_word(variables), routine);
  }

  void measure_object(Routine& routine) {
    measure(routine);
    object_words_ = std::max(object_words_, routine.words);
  }

 private:
  void measure_step(RoutineStep& step, std::uint32_t word, Routine& routine) {
    const std::uint32_t next = word + detail::words_taken(step.op, step.timeout);
    const std::uint32_t number = step.index.value_or(0);
    const Routine* callee =
        step.op == blob::StepOp::call ? &routine_of_script(number, *behavior_) : nullptr;
    const std::uint32_t inner = callee != nullptr              ? callee->words
                                : step.op == blob::StepOp::use ? object_words_
                                                               : 0;
    if (next + inner > detail::max_frame_words) {
      report_->add(Code::limit, yaml::place(*step.node), "scripts call one another too deeply here")
          .fix("shorten the chain of calls");
      step = faulty_step(false);
      return measure_step(step, word, routine);
    }
    routine.words = std::max(routine.words, next + inner);
    if (callee != nullptr) routine.calls.push_back(number);
    if (step.op == blob::StepOp::adopt) routine.adopts.push_back(number);
    for (RoutineStep& child : step.children) measure_step(child, next, routine);
  }

  Behavior* behavior_;
  Report* report_;
  std::uint32_t object_words_ = 0;
};

}  // namespace

void link_routines(Model& model, Report& report) {
  Behavior& behavior = model.behavior;
  const std::vector<std::uint32_t> order = cut_recursion(model, report);
  FrameMeasurer measurer(behavior, report);
  for (const std::uint32_t script : order) {
    Routine& routine = routine_of_script(script, behavior);
    for_each_step(routine.root, [&](const RoutineStep& step) {
      routine.uses_objects = routine.uses_objects || leads_to_use(step, behavior);
    });
    if (!routine.uses_objects) measurer.measure(routine);
  }
  for (const Object& object : behavior.objects) {
    cut_uses_in_object(object, behavior, report);
    measurer.measure_object(behavior.routines[object.routine]);
  }
  for (const std::uint32_t script : order) {
    Routine& routine = routine_of_script(script, behavior);
    if (routine.uses_objects) measurer.measure(routine);
  }
  // The routines that are still unmeasured are the instant ones.
  for (Routine& routine : behavior.routines) {
    if (routine.words == 0) measurer.measure(routine);
  }
  hash_routines(order, model);
}

}  // namespace mien::compiler::catalog
