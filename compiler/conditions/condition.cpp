#include "compiler/conditions/condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "compiler/conditions/operators.hpp"
#include "compiler/conditions/spacing.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/shape/slips.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/conditions/op_table.hpp"

namespace mien::compiler::conditions {
namespace {

using blob::Op;

blob::Instruction instruction_for(Op op, double number = 0) {
  return {number, 0, 0, 0, op};
}

std::optional<Operand> built_in_operand(const Reference& reference) {
  if (!reference.is_bare() || reference.name.quoted) return std::nullopt;
  const std::string_view name = reference.name.text;
  if (name == "true") return Operand{ValueType::truth, instruction_for(Op::constant, 1)};
  if (name == "false") return Operand{ValueType::truth, instruction_for(Op::constant, 0)};
  if (name == "none") return Operand{ValueType::none, instruction_for(Op::constant, 0)};
  const Operator* word = find_operator(Syntax::word, name);
  if (word == nullptr) return std::nullopt;
  return Operand{
      .type = word->result, .load = instruction_for(word->op), .is_whole = word->op == Op::day};
}

// A value on the stack, as far as it is known before the code runs.
struct Term {
  Stretch at;
  // Empty after a fault, so that it causes no other.
  std::optional<ValueType> type;
  bool drifts = false;
  double tolerance = 0;
  bool is_unsized = false;
  // It is a number that is sure to be whole, as `3` is and `3.0` is not.
  bool is_whole = false;
  // Without its sign, if it is a number that is written out.
  std::optional<double> magnitude;

  // What a name means depends on what it is compared with, so its instruction waits at `place`.
  const Reference* reference = nullptr;
  Resolution resolution;
  std::size_t place = 0;

  [[nodiscard]] const Operand* operand() const {
    return reference != nullptr ? std::get_if<Operand>(&resolution) : nullptr;
  }
  [[nodiscard]] const Operand* axis() const {
    const Operand* named = operand();
    return named != nullptr && !named->axis.empty() ? named : nullptr;
  }
  [[nodiscard]] bool is_bare_name() const { return reference != nullptr && reference->is_bare(); }
  [[nodiscard]] bool is_unresolved() const { return std::holds_alternative<Fault>(resolution); }
};

std::optional<double> band_position(const Term& term, const Operand& axis) {
  if (!term.is_bare_name()) return std::nullopt;
  const auto found = std::find(axis.bands.begin(), axis.bands.end(), term.reference->name.text);
  if (found == axis.bands.end()) return std::nullopt;
  return static_cast<double>(found - axis.bands.begin());
}

std::optional<Fault> non_finite_name(const Term& term) {
  if (!term.is_bare_name() || !term.is_unresolved()) return std::nullopt;
  const Word& name = term.reference->name;
  if (detail::is_finite(parse_number(name.text).value)) return std::nullopt;
  return Fault{Code::not_finite, name.at, cite(name.text) + " is not a finite number"};
}

Fault unknown_band(const Term& term, const Operand& axis) {
  const Word& name = term.reference->name;
  Fault fault = unknown_name(
      name, fmt::format("{} has no band {}", cite(axis.axis), cite(name.text)), axis.bands);
  if (axis.bands.empty()) fault.advice = "it has no bands, so compare it with a number";
  return non_finite_name(term).value_or(fault);
}

Fault unwanted_type(const Term& whole, ValueType wanted) {
  const ValueType found = whole.type.value_or(ValueType::none);
  if (wanted == ValueType::truth) {
    return {Code::bad_value, whole.at,
            fmt::format("a condition must be true or false, but this is {}", noun(found)),
            "compare it with something"};
  }
  const bool lacks_unit = wanted == ValueType::duration && found == ValueType::number;
  return {Code::bad_value, whole.at,
          fmt::format("expected {}, but this is {}", noun(wanted), noun(found)),
          lacks_unit ? "a bare number is no time: write a length like `10m` or `force * 1s`" : ""};
}

// Where a truth is wanted, a count of thoughts means that there is any.
void read_as_truth(Term& term) {
  Operand* named = term.reference != nullptr ? std::get_if<Operand>(&term.resolution) : nullptr;
  if (named == nullptr || named->load.op() != Op::thought) return;
  const blob::Instruction load = named->load;
  named->load = {1, load.index(), load.who(), load.target(), load.op()};
  named->type = ValueType::truth;
}

class Checker {
 public:
  Checker(const yaml::Node& scalar, Scope& scope, Report& report)
      : scalar_(&scalar), scope_(&scope), report_(&report) {}

  std::optional<Condition> run(std::span<const Item> items, std::span<const ValueType> wanted) && {
    for (const Item& item : items) {
      std::visit([&](const auto& what) { this->push(what, item.at); }, item.what);
      condition_.parts.resize(condition_.code.size(), item.at);
      if (stack_.size() > detail::max_condition_stack) {
        fail({Code::limit, item.at,
              fmt::format("a condition can have at most {} values waiting for their operators",
                          detail::max_condition_stack)});
        return std::nullopt;
      }
    }
    Term& whole = stack_.back();
    if (!wanted.empty() && wanted[0] == ValueType::target && whole.is_bare_name() &&
        whole.is_unresolved()) {
      whole.resolution = scope_->resolve_target(whole.reference->name);
    }
    if (wanted.size() == 1 && wanted[0] == ValueType::truth) read_as_truth(whole);
    settle_as_value(whole);
    if (whole.type) {
      condition_.type = *whole.type;
      if (!wanted.empty() && std::count(wanted.begin(), wanted.end(), *whole.type) == 0) {
        fail(unwanted_type(whole, wanted[0]));
      }
    }
    if (failed_) return std::nullopt;
    return std::move(condition_);
  }

 private:
  void push(const Token& literal, Stretch at) {
    double number = literal.number;
    if (literal.kind == TokenKind::real_duration) {
      number = std::round(number * scope_->clock_scale());
      if (!detail::is_finite(number)) fail({Code::not_finite, at, "this is infinite in game time"});
    }
    condition_.code.push_back(instruction_for(Op::constant, number));
    stack_.push_back({at, literal.kind == TokenKind::number        ? ValueType::number
                          : literal.kind == TokenKind::time_of_day ? ValueType::time_of_day
                                                                   : ValueType::duration});
    stack_.back().is_whole = literal.kind == TokenKind::number && number == std::floor(number) &&
                             at.in(scalar_->text).find('.') == std::string_view::npos;
    if (literal.kind == TokenKind::number) stack_.back().magnitude = std::abs(number);
  }

  void push(const Reference& reference, Stretch at) {
    const std::optional<Operand> built_in = built_in_operand(reference);
    stack_.push_back({.at = at,
                      .reference = &reference,
                      .resolution = built_in ? Resolution(*built_in) : scope_->resolve(reference),
                      .place = condition_.code.size()});
    condition_.code.emplace_back();
  }

  void push(const Operation& operation, Stretch at) {
    const std::size_t first = stack_.size() - detail::row_of(operation.op).input_count;
    const std::span<Term> inputs = std::span(stack_).subspan(first);
    Term result{at};
    const Op op = operation.op;
    if (op == Op::logical_not || op == Op::logical_and || op == Op::logical_or)
      std::ranges::for_each(inputs, read_as_truth);
    if (is_comparison(operation.op) && inputs.size() == 2) {
      if (!read_as_choice(inputs[1], inputs[0])) read_as_choice(inputs[0], inputs[1]);
      read_as_target(inputs[1], inputs[0]);
      read_as_target(inputs[0], inputs[1]);
    }
    if (is_comparison(operation.op) && settle_as_bands(inputs)) {
      condition_.code.push_back(instruction_for(operation.op));
      result.type = ValueType::truth;
    } else {
      for (Term& input : inputs) settle_as_value(input);
      apply(operation, inputs, result);
    }
    stack_.resize(first);
    stack_.push_back(std::move(result));
  }

  // A name that is compared with a choice or a machine means one of its choices first. True if it
  // does.
  bool read_as_choice(Term& term, const Term& beside) {
    const Operand* holder = beside.operand();
    if (holder == nullptr || holder->type != ValueType::choice || !term.is_bare_name())
      return false;
    const Word& name = term.reference->name;
    const std::string_view holder_name = beside.reference->name.text;
    const bool is_state = holder->load.op() == Op::state;
    const auto found = std::find(holder->choices.begin(), holder->choices.end(), name.text);
    if (found == holder->choices.end()) {
      if (!term.is_unresolved()) return false;
      term.resolution = unknown_name(name,
                                     fmt::format("{} has no {} {}", cite(holder_name),
                                                 is_state ? "state" : "choice", cite(name.text)),
                                     holder->choices);
      return false;
    }
    if (is_state) {
      scope_->refer({catalog::NameKind::machine, holder_name, scalar_, name.text, !name.quoted});
    } else if (holder->load.op() == Op::variable) {
      scope_->refer_to_choice(holder->load.index(), name, *scalar_);
    } else if (holder->load.op() == Op::fact) {
      scope_->refer({catalog::NameKind::fact, holder_name, scalar_, name.text, !name.quoted});
    }
    const auto ordinal = static_cast<double>(found - holder->choices.begin() + 1);
    term.resolution = Operand{.type = ValueType::choice,
                              .load = instruction_for(Op::constant, ordinal),
                              .choices = holder->choices};
    return true;
  }

  void read_as_target(Term& term, Term& beside) {
    Operand* other = std::get_if<Operand>(&beside.resolution);
    if (other == nullptr || other->type != ValueType::target) return;
    if (term.is_bare_name() && term.is_unresolved()) {
      term.resolution = scope_->resolve_target(term.reference->name);
    } else if (term.operand() != nullptr && term.operand()->type == ValueType::none) {
      // A missing target is unknown, except when it is compared with `none`.
      const blob::Instruction load = other->load;
      other->load = {1, load.index(), load.who(), load.target(), load.op()};
    }
  }

  void apply(const Operation& operation, std::span<const Term> inputs, Term& result) {
    std::vector<ValueType> types;
    for (const Term& input : inputs) {
      if (!input.type) return;
      types.push_back(*input.type);
    }
    result.type = result_type(operation.op, types);
    if (!result.type) return fail(type_fault(operation, types));

    if (is_comparison(operation.op)) return compare(operation, inputs);
    result.is_whole =
        inputs.front().is_whole && inputs.back().is_whole && operation.op != Op::divide;
    const detail::OpKind kind = detail::row_of(operation.op).kind;
    if (kind == detail::OpKind::draws) return draw(operation, inputs[0], result);
    const bool bends = kind == detail::OpKind::bends;
    condition_.code.push_back(
        instruction_for(operation.op, operation.op == Op::remainder ? inputs[0].tolerance : 0));
    result.drifts = inputs.front().drifts || inputs.back().drifts;
    if (!bends &&
        (result.type == ValueType::time_of_day || types.back() == ValueType::time_of_day)) {
      condition_.code.push_back(instruction_for(Op::wrap_day));
    }
    result.is_unsized =
        result.type == ValueType::number && (inputs.front().is_unsized || inputs.back().is_unsized);
    // A sum keeps the scale of its axes, and so their tolerance.
    if (bends || operation.op == Op::negate || operation.op == Op::add ||
        operation.op == Op::subtract) {
      result.tolerance = std::max(inputs.front().tolerance, inputs.back().tolerance);
    }
    if (operation.op == Op::negate) result.magnitude = inputs[0].magnitude;
    if (result.type == ValueType::number &&
        (operation.op == Op::multiply || operation.op == Op::divide))
      scale_tolerance(inputs[0], inputs[1], operation.op == Op::divide, result);
  }

  // A number that is written out scales the other side's tolerance. With none, the result's size is
  // not known beforehand.
  static void scale_tolerance(const Term& left, const Term& right, bool divides, Term& result) {
    double scaled = std::max(left.tolerance, right.tolerance);
    if (scaled == 0) return;
    if (right.magnitude) {
      scaled = divides ? scaled / *right.magnitude : scaled * *right.magnitude;
    } else if (left.magnitude && !divides) {
      scaled *= *left.magnitude;
    } else {
      scaled = 0;
      result.is_unsized = true;
    }
    result.tolerance = detail::is_finite(scaled) ? scaled : 0;
  }

  void draw(const Operation& operation, const Term& first, const Term& result) {
    const blob::Instruction& last = condition_.code.back();
    if (!scope_->may_draw()) {
      fail({Code::bad_value, operation.symbol.at,
            fmt::format("`{}` draws anew each time, so it can't stand in something that is watched",
                        operation.symbol.text),
            "use it in a step, or in a `when` beside `event` or `every`; for something that "
            "happens now and then, use `average`"});
    } else if (operation.op == Op::chance && last.op() == Op::constant && last.number() > 1) {
      fail({Code::bad_value, first.at, "a chance is from 0 to 1", "for one in four, write `0.25`"});
    }
    const bool is_whole = operation.op == Op::random && result.is_whole;
    condition_.code.emplace_back(0, is_whole ? 1 : 0, 0, 0, operation.op);
  }

  /// The clock never reads 24:00, so `clock == 24:00` means 00:00.
  void wrap_midnight() {
    if (condition_.code.size() < 2) return;
    const std::span sides = std::span(condition_.code).last(2);
    if (sides[0].op() != Op::clock && sides[1].op() != Op::clock) return;
    for (blob::Instruction& side : sides) {
      if (side.op() == Op::constant && side.number() == 86'400e6)
        side = {0, side.index(), side.who(), side.target(), side.op()};
    }
  }

  void compare(const Operation& operation, std::span<const Term> inputs) {
    const bool is_equality = operation.op == Op::equal || operation.op == Op::unequal;
    if (is_equality && inputs[0].drifts != inputs[1].drifts) {
      const Term& drifting = inputs[0].drifts ? inputs[0] : inputs[1];
      fail({Code::bad_value, operation.symbol.at,
            fmt::format("{} drifts, so it can't be compared with a number by `{}`",
                        cite(drifting.at.in(scalar_->text)), operation.symbol.text),
            "use `>=`, `<=`, `in` or a band's name; a drifting value passes a number at once"});
    }
    if (is_equality) wrap_midnight();
    if (inputs[0].type == ValueType::choice && inputs[1].type == ValueType::choice) {
      scope_->compare_choices(inputs[0].operand()->load, inputs[1].operand()->load);
      if (inputs[0].operand()->choices != inputs[1].operand()->choices) {
        fail({Code::bad_value, operation.symbol.at, "these two do not list the same choices",
              "give both one list, or compare each with a name"});
      }
    }
    double tolerance = 0;
    for (const Term& input : inputs) tolerance = std::max(tolerance, input.tolerance);
    const bool wraps = operation.op == Op::within && inputs[0].type == ValueType::time_of_day;
    const bool is_unsized =
        std::any_of(inputs.begin(), inputs.end(), [](const Term& one) { return one.is_unsized; });
    condition_.code.emplace_back(tolerance, is_unsized ? 1 : 0, 0, 0,
                                 wraps ? Op::within_day : operation.op);
  }

  // True if this compares an axis with its bands, rightly or not.
  bool settle_as_bands(std::span<Term> inputs) {
    Term& left = inputs[0];
    if (inputs.size() == 2 && !names_a_band(inputs[1], left) && names_a_band(left, inputs[1])) {
      settle_axis_and_bands(inputs[1], inputs.first(1));
      return true;
    }
    const std::span<Term> rest = inputs.subspan(1);
    if (std::any_of(rest.begin(), rest.end(),
                    [&](const Term& t) { return names_a_band(t, left); })) {
      settle_axis_and_bands(left, rest);
      return true;
    }
    return settle_beside_unknown_axis(inputs);
  }

  // A name that is compared with an axis means its band first. An unknown name counts as a misspelt
  // band.
  static bool names_a_band(const Term& term, const Term& beside) {
    if (beside.axis() == nullptr || !term.is_bare_name()) return false;
    const Fault* fault = std::get_if<Fault>(&term.resolution);
    return band_position(term, *beside.axis()) || (fault && fault->code == Code::unknown_name);
  }

  void settle_axis_and_bands(const Term& axis_term, std::span<const Term> bands) {
    const Operand& axis = *axis_term.axis();
    condition_.code[axis_term.place] = axis.load_band;
    note_operand(axis_term.at, axis);
    refer_to_names(axis);
    for (const Term& band : bands) {
      if (const std::optional<double> position = band_position(band, axis)) {
        condition_.code[band.place] = instruction_for(Op::constant, *position);
        const Word& word = band.reference->name;
        scope_->refer({catalog::NameKind::axis, axis_term.reference->name.text, scalar_, word.text,
                       !word.quoted});
      } else if (band.is_bare_name()) {
        fail(unknown_band(band, axis));
      } else {
        fail({Code::bad_value, band.at, "a range that has a band at one end needs one at both"});
      }
    }
  }

  // With the axis at fault, nothing can be said about the names that may be its bands.
  bool settle_beside_unknown_axis(std::span<Term> inputs) {
    const auto may_be_band = [](const Term& term) {
      const Fault* fault = std::get_if<Fault>(&term.resolution);
      return term.is_bare_name() && (fault == nullptr || fault->code == Code::unknown_name);
    };
    const auto other = std::find_if_not(inputs.begin(), inputs.end(), may_be_band);
    Term& axis = other == inputs.end() ? inputs[0] : *other;
    if (!axis.is_unresolved()) return false;
    for (Term& input : inputs) {
      if (&input == &axis || !may_be_band(input)) settle_as_value(input);
    }
    return true;
  }

  void settle_as_value(Term& term) {
    if (term.reference == nullptr) return;
    if (const Fault* fault = std::get_if<Fault>(&term.resolution)) {
      return fail(non_finite_name(term).value_or(*fault));
    }
    const Operand& operand = std::get<Operand>(term.resolution);
    condition_.code[term.place] = operand.load;
    term.type = operand.type;
    term.drifts = operand.drifts;
    term.tolerance = operand.tolerance;
    term.is_unsized = operand.is_unsized;
    term.is_whole = operand.is_whole;
    if (operand.load.op() != Op::constant) note_operand(term.at, operand);
    refer_to_names(operand);
  }

  void refer_to_names(const Operand& operand) {
    for (const Use& use : operand.uses) {
      if (use.variable) {
        scope_->refer_to_variable(use, *scalar_);
      } else {
        scope_->refer({use.kind, use.name, scalar_, {}, use.is_bare_word});
      }
    }
  }

  void note_operand(Stretch at, const Operand& operand) {
    const std::string_view text = at.in(scalar_->text);
    for (const NamedOperand& noted : condition_.operands) {
      if (noted.text == text) return;
    }
    condition_.operands.push_back({std::string(text), operand});
    condition_.operands.back().operand.uses.clear();  // they are views of the scalar
  }

  void fail(const Fault& fault) {
    failed_ = true;
    report_fault(fault, *scalar_, *report_);
  }

  const yaml::Node* scalar_;
  Scope* scope_;
  Report* report_;
  std::vector<Term> stack_;
  Condition condition_;
  bool failed_ = false;
};

void report_syntax_fault(const Fault& fault, const yaml::Node& scalar, Report& report) {
  if (!is_call_split_by_comma(scalar)) return report_fault(fault, scalar, report);
  // A map reports its own commas.
  if (scalar.parent->kind == yaml::Kind::map && report.has_errors()) return;
  report.add(Code::syntax, yaml::place(scalar), "a comma splits this formula before its `)`")
      .fix("put the whole formula in quotes");
}

}  // namespace

std::optional<Condition> compile_condition(const yaml::Node& scalar, Scope& scope, Report& report) {
  return compile_value(scalar, std::array{ValueType::truth}, scope, report);
}

std::optional<Condition> compile_value(const yaml::Node& scalar, std::span<const ValueType> wanted,
                                       Scope& scope, Report& report) {
  const IsDeclared is_declared = [&](std::string_view name) { return scope.hides_function(name); };
  const auto parsed = parse(scalar.text, is_declared);
  if (const Fault* fault = std::get_if<Fault>(&parsed)) {
    report_syntax_fault(*fault, scalar, report);
    return std::nullopt;
  }
  auto condition = Checker(scalar, scope, report).run(std::get<std::vector<Item>>(parsed), wanted);
  if (condition && condition->type == ValueType::truth) {
    condition->text = with_usual_spaces(scalar.text, is_declared, condition->parts);
  } else if (condition) {
    condition->parts.clear();
  }
  return condition;
}

void check_syntax(const yaml::Node& scalar, Report& report) {
  const auto parsed = parse(scalar.text);
  if (const Fault* fault = std::get_if<Fault>(&parsed)) report_syntax_fault(*fault, scalar, report);
}

}  // namespace mien::compiler::conditions
