#include <algorithm>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

enum class Takes { time, maybe_nothing, may_fail, fails };

struct Forecast {
  const World& world;
  const Character& who;
  const Values& arguments;

  /// `known` says that nothing has run before this step.
  [[nodiscard]] Takes of(const Step& step, bool known) const {
    const auto time_if = [](bool sure) { return sure ? Takes::time : Takes::maybe_nothing; };
    switch (step.kind) {
      case Step::act:
      case Step::await:
        return Takes::time;
      case Step::fail:
        return Takes::fails;
      case Step::use:
        return best_object(world, who, step.name) != nullptr ? Takes::time : Takes::fails;
      case Step::wait: {
        const auto length = evaluate(world, who, step.formula, arguments);
        return time_if((known || step.formula.kind == Formula::length) && length &&
                       length->number > 0);
      }
      case Step::until:
        return time_if(known && !holds(world, who, step.formula, arguments));
      case Step::call:
        return of(world.catalog.scripts.at(step.name).steps, false);
      case Step::repeat:
        if (step.times == 0) return Takes::maybe_nothing;
        if (step.formula && (!known || holds(world, who, step.formula, arguments))) {
          return Takes::maybe_nothing;
        }
        [[fallthrough]];
      case Step::list:
      case Step::atomic:
        for (const Step& inner : step.steps) {
          const Takes takes = of(inner, known);
          if (takes != Takes::maybe_nothing) return takes;
          known = false;
        }
        return Takes::maybe_nothing;
      case Step::first:
        for (const Step& inner : step.steps) {
          const Takes takes = of(inner, known);
          if (takes != Takes::fails) return takes;
        }
        return Takes::fails;
      case Step::branch:
      case Step::pick: {
        const Takes one = of(step.steps[0], known);
        const Takes other = step.steps.size() > 1 ? of(step.steps[1], known) : Takes::maybe_nothing;
        if (one == other) return one;
        return std::max(one, other) >= Takes::may_fail ? Takes::may_fail : Takes::maybe_nothing;
      }
      default:
        return Takes::maybe_nothing;
    }
  }
};

}  // namespace

bool is_sure_to_take_time(const World& world, const Character& who, const Run& run) {
  if (run.frames.empty()) {
    return Forecast{world, who, run.arguments}.of(run.script->steps, true) == Takes::time;
  }
  const Frame& frame = run.frames.back();
  if (run.outcome != Outcome::none) return false;
  return frame.entered || Forecast{world, who, frame.arguments}.of(*frame.step, true) == Takes::time;
}

}  // namespace naive
