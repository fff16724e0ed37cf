#include "runtime/behavior/steps.hpp"

#include "runtime/behavior/object_choice.hpp"
#include "runtime/behavior/operands.hpp"

namespace mien::detail {
namespace {

/// `passes` does not fail, and may or may not take time.
enum class Prediction : std::uint8_t { passes, fails, takes_time, unsure };

/// Reads steps ahead, and runs none.
class Preview {
 public:
  explicit Preview(const Frames& script)
      : agent_(script.agent), steps_(agent_.scene.steps), variables_(script.variables()) {}

  Prediction of(std::uint32_t at) {
    if (--steps_left_ < 0) return Prediction::unsure;
    const blob::Step& step = steps_[at];
    switch (row_of(step.op()).flow) {
      case Flow::act:
      case Flow::errand:
      case Flow::await:
        return Prediction::takes_time;
      case Flow::wait:
        return of_wait(step.expression());
      case Flow::until:
        return timed_if(is_at_start_ && !agent_.holds(step.expression(), variables_));
      case Flow::use:
        return has_object(agent_, step) ? Prediction::takes_time : Prediction::fails;
      case Flow::fail:
        return Prediction::fails;
      case Flow::choose:
        return Prediction::unsure;
      case Flow::call:
        is_at_start_ = false;
        return of(agent_.scene.routines[agent_.scene.scripts[step.index()].routine()].root());
      case Flow::sequence:
        return of_children(at, Prediction::passes);
      case Flow::first:
        return of_children(at, Prediction::fails);
      case Flow::repeat:
        return has_a_round(step) ? of_children(at, Prediction::passes) : Prediction::unsure;
      case Flow::branch:
      case Flow::pick:
        return of_any_child(at);
      case Flow::effect:
        is_at_start_ = false;
        return Prediction::passes;
    }
    return Prediction::unsure;
  }

 private:
  static Prediction timed_if(bool is_so) {
    return is_so ? Prediction::takes_time : Prediction::passes;
  }

  [[nodiscard]] bool is_known_now(ConditionCode code) const {
    return is_at_start_ || (code.size() == 1 && code[0].op() == blob::Op::constant);
  }

  [[nodiscard]] Prediction of_wait(std::uint32_t length) const {
    const ConditionCode code = agent_.scene.code_of(length);
    // Reading ahead must not draw.
    if (has_draws(code)) return timed_if(is_at_start_);
    return timed_if(is_known_now(code) &&
                    length_of(agent_.exact_number(length, variables_)) > Time::zero());
  }

  [[nodiscard]] bool has_a_round(const blob::Step& repeat) const {
    for (const blob::Operand& times : part(agent_.scene.operands, repeat.operands())) {
      const ConditionCode code = part(agent_.scene.code, times.code());
      if (!is_known_now(code) || has_draws(code) ||
          operand_value(agent_, times, variables_).value_or(0).number < 1) {
        return false;
      }
    }
    return repeat.expression() == nothing ||
           (is_at_start_ && !has_draws(agent_.scene.code_of(repeat.expression())) &&
            !agent_.holds_exactly(repeat.expression(), variables_));
  }

  /// They run in turn, for as long as each is `goes_on`.
  Prediction of_children(std::uint32_t at, Prediction goes_on) {
    for (std::uint32_t child = at + 1; child < steps_[at].end(); child = steps_[child].end()) {
      if (const Prediction prediction = of(child); prediction != goes_on) return prediction;
    }
    return goes_on;
  }

  Prediction of_any_child(std::uint32_t at) {
    bool all_take_time = steps_[at].op() == blob::StepOp::pick
                             ? !is_weighted(steps_, at)
                             : steps_[at + 1].end() < steps_[at].end();  // it has an `else`
    for (std::uint32_t child = at + 1; child < steps_[at].end(); child = steps_[child].end()) {
      const Prediction prediction = of(child);
      if (prediction == Prediction::fails || prediction == Prediction::unsure)
        return Prediction::unsure;
      all_take_time = all_take_time && prediction == Prediction::takes_time;
    }
    return timed_if(all_take_time);
  }

  const Agent& agent_;
  std::span<const blob::Step> steps_;
  Variables variables_;
  /// No step has been passed that could change what an expression gives.
  bool is_at_start_ = true;
  /// How many more steps it may read, which also bounds its recursion.
  int steps_left_ = 256;
};

}  // namespace

bool is_sure_to_take_time(const Frames& script) {
  const Stage stage = script.state.stage;
  const blob::StepOp op = script.step().op();
  if (stage > Stage::blocked || (stage == Stage::again && op == blob::StepOp::repeat)) return false;
  return (stage == Stage::blocked && op == blob::StepOp::wait) ||
         Preview(script).of(script.state.step) == Prediction::takes_time;
}

}  // namespace mien::detail
