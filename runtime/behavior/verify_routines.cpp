#include <functional>

#include "runtime/behavior/step_table.hpp"
#include "runtime/behavior/verify.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"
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
        !each(tables_.searches(), with(&RoutineCheck::search_ok)) ||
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
    return kind == Kind::truth || kind == Kind::number || op == Op::target || op == Op::held_target;
  }

  [[nodiscard]] bool search_ok(const blob::Search& search) const {
    const blob::State& state = *catalog_.state();
    if (!is_finite(search.within()) || !valid_condition(catalog_, search.where()) ||
        !valid_condition(catalog_, search.best()) ||
        !has_feature(catalog_, blob::Feature::society)) {
      return false;
    }
    switch (search.source()) {
      case blob::SearchSource::everyone:
        return true;
      case blob::SearchSource::characters: {
        if (!within(search.among(), tables_.lists()->size())) return false;
        const auto among = part(all(tables_.lists()), search.among());
        return all_below(among, state.characters()->size()) &&
               std::ranges::adjacent_find(among, std::greater_equal{}) == among.end();
      }
      case blob::SearchSource::relationship:
        return search.about() < state.axes()->size();
      case blob::SearchSource::thought:
        return has_feature(catalog_, blob::Feature::thoughts) &&
               search.about() < thoughts_in(catalog_)->thoughts()->size();
    }
    return false;
  }

  /// It has no search, or one whose variable is its routine's and no parameter.
  [[nodiscard]] bool searching_ok(const blob::Step& step) const {
    if (search_of(step) == nothing) return true;
    if (search_of(step) >= size_of(tables_.searches())) return false;
    const std::uint32_t variable = all(tables_.searches())[search_of(step)].variable();
    const blob::Routine& routine = routines_[step.routine()];
    return variable >= routine.params() && is_optional(variable, routine.variables().count());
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
           root.routine() == static_cast<std::size_t>(&routine - routines_.data());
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

  /// How many parameters the thing that a step names has, or `nothing` if there is no such thing.
  [[nodiscard]] std::uint32_t params_of_named(const blob::Step& step) const {
    const auto of = [&](const flatbuffers::Vector<const blob::Signature*>* signatures) {
      return step.index() < signatures->size() ? all(signatures)[step.index()].params().count()
                                               : nothing;
    };
    switch (row_of(step.op()).index) {
      case StepIndex::event:
        return of(tables_.events());
      case StepIndex::action:
        return of(tables_.actions());
      case StepIndex::cue:
        return of(tables_.cues());
      case StepIndex::script:
        return step.index() < tables_.scripts()->size() ? callee_of(step).params() : nothing;
      case StepIndex::emote:
      case StepIndex::tag:
      case StepIndex::trait:
      case StepIndex::thought:
      case StepIndex::remark:
      case StepIndex::none:
        break;
    }
    return nothing;
  }

  [[nodiscard]] const blob::Routine& callee_of(const blob::Step& step) const {
    return routines_[all(tables_.scripts())[step.index()].routine()];
  }

  [[nodiscard]] bool operands_ok(const blob::Step& step) const {
    const std::uint32_t count = step.operands().count();
    switch (row_of(step.op()).takes) {
      case Takes::none:
        return true;
      case Takes::values:
        return count == row_of(step.op()).value_count;
      case Takes::writes:
        return count - 1 < max_params &&
               std::ranges::none_of(part(all(tables_.operands()), step.operands()),
                                    [](const auto& each) { return each.into() == nothing; });
      case Takes::arguments:
        return count == params_of_named(step);
      case Takes::target:
        return count <= 1;
      case Takes::message:
        return count >= params_of_named(step) && count - params_of_named(step) <= 1;
    }
    return false;
  }

  /// An event with no parameters needs no variable.
  [[nodiscard]] std::uint64_t awaited_room(const blob::Step& step) const {
    const bool binds = params_of_named(step) > 0;
    return binds ? routines_[step.routine()].variables().count() : nothing;
  }

  [[nodiscard]] bool step_ok(const blob::Step& step) const {
    if (step.op() > StepOp::MAX || !has_feature(catalog_, row_of(step.op()).feature) ||
        step.timeout() < 0 || step.timeout() > max_authored_time || !fits(step, 0) ||
        !within(step.text(), catalog_.text()->size()) ||
        !within(step.operands(), tables_.operands()->size()) ||
        step.operands().count() > max_params + 1 ||
        !is_optional(step.expression(), tables_.expressions()->size())) {
      return false;
    }
    const bool names_trait = row_of(step.op()).index == StepIndex::trait;
    if (names_trait && step.index() >= catalog_.state()->traits()->size()) return false;
    const bool has_weight = step.op() == StepOp::list && step.expression() != nothing;
    const bool has_limits = step.op() == StepOp::use && step.operands().count() > 0;
    if ((has_weight || has_limits) && !has_feature(catalog_, blob::Feature::society)) return false;
    const bool names_thought = row_of(step.op()).index == StepIndex::thought;
    if (names_thought && step.index() >= thoughts_in(catalog_)->thoughts()->size()) return false;
    const bool names_remark = row_of(step.op()).index == StepIndex::remark;
    if (names_remark && step.index() >= words_in(catalog_)->remarks()->size()) return false;
    return operands_ok(step) && searching_ok(step) && flow_ok(step);
  }

  [[nodiscard]] bool flow_ok(const blob::Step& step) const {
    const bool is_leaf = step.end() == static_cast<std::size_t>(&step - steps_.data()) + 1;
    switch (row_of(step.op()).flow) {
      case Flow::sequence:
      case Flow::repeat:
        return true;
      case Flow::branch:
        return children(step, StepOp::list) - 1 < 2;
      case Flow::errand:
        return children(step, StepOp::act) == 2;
      case Flow::first:
      case Flow::pick:
        return children(step, StepOp::list) - 1 < nothing - 1;
      case Flow::effect:
      case Flow::act:
      case Flow::fail:
        return is_leaf;
      case Flow::choose:
        return is_leaf && search_of(step) != nothing;
      case Flow::wait:
      case Flow::until:
        return is_leaf && step.expression() != nothing;
      case Flow::await:
        return is_leaf && params_of_named(step) != nothing &&
               within({step.variable(), params_of_named(step)}, awaited_room(step));
      case Flow::call:
        return is_leaf && fits(step, callee_of(step).words());
      case Flow::use:
        return is_leaf && fits(step, object_words_);
    }
    return false;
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
