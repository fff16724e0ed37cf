#include "runtime/behavior/verify.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::detail {
namespace {

using blob::Op;
using blob::StepOp;

class RoutineCheck {
 public:
  RoutineCheck(const blob::Catalog& catalog, const blob::Behavior& tables)
      : catalog_(catalog),
        tables_(tables),
        steps_(all(tables.steps())),
        routines_(all(tables.routines())) {}

  bool passes() {
    const auto with = [&](auto check) {
      return [=, this](const auto& x) { return (this->*check)(x); };
    };
    if (!each(tables_.expressions(), with(&RoutineCheck::expression_ok)) ||
        !each(tables_.operands(), with(&RoutineCheck::operand_ok)) ||
        !each(tables_.routines(), with(&RoutineCheck::routine_ok)) ||
        !each(tables_.steps(), with(&RoutineCheck::place_ok))) {
      return false;
    }
    for (const blob::ObjectKind& object : all(tables_.objects())) {
      object_words_ = std::max(object_words_, routines_[object.routine()].words());
    }
    return each(tables_.steps(), with(&RoutineCheck::step_ok));
  }

 private:
  [[nodiscard]] bool code_ok(const blob::Slice& code) const {
    return code.count() > 0 && valid_condition(catalog_, code);
  }
  [[nodiscard]] Op op_at(std::uint32_t place) const { return all(catalog_.code())[place].op(); }

  [[nodiscard]] bool expression_ok(const blob::Expression& expression) const {
    return expression.sample() > 0 && code_ok(expression.code());
  }

  [[nodiscard]] bool operand_ok(const blob::Operand& operand) const {
    using Kind = blob::OperandKind;
    const Kind kind = operand.kind();
    if (operand.into() != nothing &&
        (!code_ok({operand.into(), 1}) ||
         (op_at(operand.into()) != Op::value && op_at(operand.into()) != Op::fact))) {
      return false;
    }
    if (kind == Kind::none || kind == Kind::text || kind == Kind::point) {
      return within(operand.text(), catalog_.text()->size()) && is_finite(operand.x()) &&
             is_finite(operand.y()) && is_finite(operand.z());
    }
    if (kind > Kind::MAX || !code_ok(operand.code())) return false;
    const Op op = op_at(operand.code().first());
    if (kind == Kind::copy) return op == Op::fact || op == Op::variable;
    return kind == Kind::truth || kind == Kind::number || op == Op::target;
  }

  [[nodiscard]] bool routine_ok(const blob::Routine& routine) const {
    const std::uint32_t variables = routine.variables().count();
    if (!within(routine.variables(), size_of(catalog_.params())) || variables > max_variables ||
        routine.params() > std::min(variables, max_params) || routine.words() > max_frame_words ||
        routine.root() >= steps_.size()) {
      return false;
    }
    const blob::Step& root = steps_[routine.root()];
    return root.parent() == nothing && root.op() == StepOp::list && root.timeout() == 0 &&
           root.routine() == &routine - routines_.data();
  }

  /// The steps form trees, in which each has its own words.
  [[nodiscard]] bool place_ok(const blob::Step& step) const {
    const auto index = static_cast<std::uint32_t>(&step - steps_.data());
    if (step.routine() >= routines_.size() || step.end() <= index || step.end() > steps_.size()) {
      return false;
    }
    for (std::uint32_t child = index + 1; child < step.end(); child = steps_[child].end()) {
      if (steps_[child].parent() != index || steps_[child].end() <= child ||
          steps_[child].end() > step.end()) {
        return false;
      }
    }
    const blob::Routine& routine = routines_[step.routine()];
    if (step.parent() == nothing) {
      return routine.root() == index && step.word() == first_step_word(routine.variables().count());
    }
    if (step.parent() >= index) return false;
    const blob::Step& parent = steps_[step.parent()];
    return step.end() <= parent.end() && step.routine() == parent.routine() &&
           step.word() == parent.word() + words_taken(parent.op(), parent.timeout());
  }

  /// How many children it has, or `nothing` unless each is an `op`.
  [[nodiscard]] std::uint32_t children(const blob::Step& step, StepOp op) const {
    std::uint32_t count = 0;
    for (auto child = static_cast<std::uint32_t>(&step - steps_.data()) + 1; child < step.end();
         child = steps_[child].end(), ++count) {
      if (steps_[child].op() != op) return nothing;
    }
    return count;
  }

  /// A callee's frame is smaller than its caller's, so nothing recurs.
  [[nodiscard]] bool fits(const blob::Step& step, std::uint32_t further_words) const {
    return std::uint64_t{step.word()} + words_taken(step.op(), step.timeout()) + further_words <=
           routines_[step.routine()].words();
  }

  [[nodiscard]] static bool takes(const blob::Step& step,
                                  const flatbuffers::Vector<const blob::Signature*>* signatures,
                                  std::uint32_t spare = 0) {
    return step.index() < signatures->size() &&
           step.operands().count() - all(signatures)[step.index()].params().count() <= spare;
  }

  [[nodiscard]] bool callee_ok(const blob::Step& step) const {
    if (step.index() >= tables_.scripts()->size()) return false;
    const blob::Routine& callee = routines_[all(tables_.scripts())[step.index()].routine()];
    const std::uint32_t further = step.operands().count() - callee.params();
    return step.op() == StepOp::invoke ? further <= 1 : further == 0 && fits(step, callee.words());
  }

  [[nodiscard]] bool writes_ok(const blob::Step& step) const {
    return step.operands().count() - 1 < max_params &&
           std::ranges::none_of(part(all(tables_.operands()), step.operands()),
                                [](const blob::Operand& each) { return each.into() == nothing; });
  }

  [[nodiscard]] bool leaf_ok(const blob::Step& step) const {
    switch (step.op()) {
      case StepOp::modify:
      case StepOp::set:
        return writes_ok(step);
      case StepOp::send:
        return takes(step, tables_.events(), 1);
      case StepOp::invoke:
      case StepOp::call:
        return callee_ok(step);
      case StepOp::cue:
        return takes(step, tables_.cues());
      case StepOp::act:
        return takes(step, tables_.actions());
      case StepOp::look:
        return step.operands().count() == 4;
      case StepOp::unlook:
        return step.operands().count() == 1;
      case StepOp::wait:
      case StepOp::until:
        return step.expression() != nothing;
      case StepOp::await:
        return step.index() < tables_.events()->size() &&
               within({step.variable(), all(tables_.events())[step.index()].params().count()},
                      awaited_room(step));
      case StepOp::use:
        return fits(step, object_words_);
      default:
        return step.op() <= StepOp::MAX;
    }
  }

  /// An event with no parameters needs no variable.
  [[nodiscard]] std::uint64_t awaited_room(const blob::Step& step) const {
    const bool binds = all(tables_.events())[step.index()].params().count() > 0;
    return binds ? routines_[step.routine()].variables().count() : nothing;
  }

  [[nodiscard]] bool step_ok(const blob::Step& step) const {
    if (step.timeout() < 0 || step.timeout() > max_authored_time || !fits(step, 0) ||
        !within(step.text(), catalog_.text()->size()) ||
        !within(step.operands(), tables_.operands()->size()) ||
        step.operands().count() > max_params + 1 ||
        !is_optional(step.expression(), tables_.expressions()->size())) {
      return false;
    }
    switch (step.op()) {
      case StepOp::list:
      case StepOp::atomic:
      case StepOp::repeat:
        return true;
      case StepOp::branch:
        return children(step, StepOp::list) - 1 < 2;
      case StepOp::errand:
        return children(step, StepOp::act) == 2;
      case StepOp::first:
      case StepOp::pick:
        return children(step, StepOp::list) - 1 < nothing - 1;
      default:
        return step.end() == &step - steps_.data() + 1 && leaf_ok(step);
    }
  }

  const blob::Catalog& catalog_;
  const blob::Behavior& tables_;
  std::span<const blob::Step> steps_;
  std::span<const blob::Routine> routines_;
  std::uint32_t object_words_ = 0;
};

}  // namespace

bool valid_routines(const blob::Catalog& catalog, const blob::Behavior& tables) {
  return RoutineCheck(catalog, tables).passes();
}

}  // namespace mien::detail
