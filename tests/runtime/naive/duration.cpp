#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

enum class Forecast { takes_time, does_not_fail, fails_at_once, unsure };

struct Reading {
  const World& world;
  const Character& who;
  const Values& arguments;
  /// No instant step or `call` has been passed.
  bool known = true;

  static Forecast time_if(bool sure) {
    return sure ? Forecast::takes_time : Forecast::does_not_fail;
  }

  Forecast in_turn(const Step& step, Forecast goes_on) {
    for (const Step& inner : step.steps) {
      if (const Forecast forecast = of(inner); forecast != goes_on) return forecast;
    }
    return goes_on;
  }

  Forecast any_branch(const Step& step) {
    bool all_take_time = step.steps.size() > 1 && !has_weights(step);
    for (const Step& inner : step.steps) {
      const Forecast forecast = of(inner);
      if (forecast >= Forecast::fails_at_once) return Forecast::unsure;
      all_take_time = all_take_time && forecast == Forecast::takes_time;
    }
    return time_if(all_take_time);
  }

  Forecast of(const Step& step) {
    const Formula& formula = step.formula;
    switch (step.kind) {
      case Step::act:
      case Step::act_at:
      case Step::await:
        return Forecast::takes_time;
      case Step::fail:
        return Forecast::fails_at_once;
      case Step::choose:
        return Forecast::unsure;
      case Step::use:
        return could_go_on(world, who, step) ? Forecast::takes_time : Forecast::fails_at_once;
      case Step::wait:
        if (draws(formula)) return time_if(known);
        return time_if((known || formula.kind == Formula::length) &&
                       evaluate(world, who, formula, arguments).value_or(Value{}).number > 0);
      case Step::until:
        return time_if(known && !holds(world, who, formula, arguments, step.sample));
      case Step::call:
        known = false;
        return of(world.catalog.scripts.at(step.name).steps);
      case Step::repeat:
        if (step.times == 0 ||
            (formula && (!known || draws(formula) || holds(world, who, formula, arguments)))) {
          return Forecast::unsure;
        }
        return in_turn(step, Forecast::does_not_fail);
      case Step::list:
      case Step::atomic:
        return in_turn(step, Forecast::does_not_fail);
      case Step::first:
        return in_turn(step, Forecast::fails_at_once);
      case Step::branch:
      case Step::pick:
        return any_branch(step);
      default:
        known = false;
        return Forecast::does_not_fail;
    }
  }
};

}  // namespace

bool is_sure_to_take_time(const World& world, const Character& who, const Run& run) {
  if (run.progress > Progress::blocked) return false;
  if (run.progress == Progress::again && run.step().kind == Step::repeat) return false;
  if (run.progress == Progress::blocked) return true;
  return Reading{world, who, run.frames.back().arguments}.of(run.step()) == Forecast::takes_time;
}

}  // namespace naive
