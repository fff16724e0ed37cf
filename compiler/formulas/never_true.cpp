#include "compiler/formulas/never_true.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

#include "compiler/conditions/condition.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/extents.hpp"
#include "runtime/conditions/evaluate.hpp"

// Parts of a condition that are written alike are one quantity, and all others are free of each
// other. Unknown needs no thought: what is true with an unknown is true with any value in its
// place.

namespace mien::compiler::catalog {
namespace {

constexpr double beyond_all = std::numeric_limits<double>::infinity();

/// The least double that the comparison does not count as below `limit`.
double least_not_below(double limit, const blob::Instruction& comparison) {
  // Doubles are in the order of these numbers.
  const auto double_at = [](std::int64_t rank) {
    return rank < 0 ? -std::bit_cast<double>(-rank) : std::bit_cast<double>(rank);
  };
  std::int64_t enough = std::bit_cast<std::int64_t>(std::abs(limit)) * (limit < 0 ? -1 : 1);
  for (std::int64_t step = std::int64_t{1} << 62; step > 0; step /= 2) {
    if (enough > step - std::bit_cast<std::int64_t>(beyond_all) &&
        !detail::is_below(double_at(enough - step), limit, comparison)) {
      enough -= step;
    }
  }
  return double_at(enough);
}

/// The demands that make something true, and false.
struct TruthDemands {
  std::size_t yes;
  std::size_t no;

  [[nodiscard]] TruthDemands negated() const { return {no, yes}; }
};

/// A value on the stack.
struct StackedPart {
  std::size_t quantity;
  /// Without it, a truth is its quantity.
  std::optional<TruthDemands> truth;
  bool is_literal = false;
};

class ConditionDemands {
 public:
  ConditionDemands(const Locals& locals, const Model& model) : locals_(&locals), model_(&model) {}

  /// The demand that makes it true.
  std::size_t read(std::span<const blob::Instruction> code) {
    std::vector<StackedPart> stack;
    for (std::size_t place = 0; place < code.size(); ++place) {
      const std::size_t first = stack.size() - detail::row_of(code[place].op()).input_count;
      const auto inputs = std::span(stack).subspan(first);
      StackedPart part{quantity_for(code[place], inputs), truth_for(code[place], inputs),
                       code[place].op() == blob::Op::constant};
      places.try_emplace(part.quantity, place);
      if (code[place].op() == blob::Op::thought && code[place].number() != 0)
        part = {demands.add_quantity(truth_extent), as_truth(part)};
      stack.resize(first);
      stack.push_back(part);
    }
    return as_truth(stack.back()).yes;
  }

  Demands demands;
  /// For each quantity that is written, where its code first ends.
  std::map<std::size_t, std::size_t> places;

 private:
  using Inputs = std::array<std::size_t, 3>;

  std::size_t shared_quantity(const blob::Instruction& of, const Inputs& inputs,
                              const Extent& extent) {
    const detail::OpKind kind = detail::row_of(of.op()).kind;
    if (kind == detail::OpKind::draws) return demands.add_quantity(extent);
    // A load's number only says how to read its absence.
    const double number = kind == detail::OpKind::loads ? 0 : of.number();
    const auto [entry, is_new] =
        shared_.try_emplace({of.op(), number, of.index(), of.who(), of.target(), inputs});
    if (is_new) entry->second = demands.add_quantity(extent);
    return entry->second;
  }

  std::size_t quantity_for(const blob::Instruction& instruction, std::span<const StackedPart> in) {
    Inputs inputs{};
    std::array<Extent, 3> extents;
    for (std::size_t place = 0; place < in.size(); ++place) {
      inputs[place] = in[place].quantity;
      extents[place] = demands.extent_of(inputs[place]);
    }
    return shared_quantity(instruction, inputs,
                           extent_of_result(instruction, extents, *locals_, *model_));
  }

  TruthDemands below(std::size_t quantity, double limit) {
    const std::size_t yes =
        demands.add_range(quantity, -beyond_all, std::nextafter(limit, -beyond_all));
    return {yes, demands.add_range(quantity, limit, beyond_all)};
  }

  /// A `true` or a `false` that stands as a term is a switch, and may be thrown.
  TruthDemands as_truth(const StackedPart& part) {
    if (part.truth) return *part.truth;
    return below(part.is_literal ? demands.add_quantity(truth_extent) : part.quantity, 1).negated();
  }

  TruthDemands both(TruthDemands a, TruthDemands b) {
    const std::size_t yes = demands.add_both(a.yes, b.yes);
    return {yes, demands.add_either(a.no, b.no)};
  }

  TruthDemands either(TruthDemands a, TruthDemands b) {
    return both(a.negated(), b.negated()).negated();
  }

  [[nodiscard]] std::optional<double> constant_of(const StackedPart& part) const {
    const Extent extent = demands.extent_of(part.quantity);
    return extent.low == extent.high ? std::optional(extent.low) : std::nullopt;
  }

  TruthDemands is_below(const StackedPart& a, const StackedPart& b,
                        const blob::Instruction& comparison) {
    if (const auto limit = constant_of(b))
      return below(a.quantity, least_not_below(*limit, comparison));
    if (const auto limit = constant_of(a)) {
      const double most = -least_not_below(-*limit, comparison);
      return below(b.quantity, std::nextafter(most, beyond_all)).negated();
    }
    // The order of two that vary is a quantity too: -1, 0 or 1.
    const std::size_t first = std::min(a.quantity, b.quantity);
    const std::size_t second = std::max(a.quantity, b.quantity);
    const auto may_be_below = [&](std::size_t one, std::size_t other) {
      return one != other && demands.extent_of(one).low < demands.extent_of(other).high;
    };
    const bool is_apart =
        detail::is_below(demands.extent_of(first).high, demands.extent_of(second).low,
                         comparison) ||
        detail::is_below(demands.extent_of(second).high, demands.extent_of(first).low, comparison);
    Extent orders{may_be_below(first, second) ? -1.0 : 0, may_be_below(second, first) ? 1.0 : 0,
                  true};
    if (is_apart) orders.low = orders.high = orders.low + orders.high;
    // No comparison that is written has a `who`.
    const std::size_t order = shared_quantity(
        {comparison.number(), comparison.index(), 1, 0, blob::Op::less}, {first, second}, orders);
    return a.quantity == first ? below(order, 0) : below(order, 1).negated();
  }

  std::optional<TruthDemands> is_within(const blob::Instruction& comparison,
                                        std::span<const StackedPart> in) {
    const auto start = constant_of(in[1]);
    const auto end = constant_of(in[2]);
    // With an end that moves, the value may be a sample, and so not the one that others compare.
    if (!start || !end) return std::nullopt;
    const TruthDemands has_started = is_below(in[0], in[1], comparison).negated();
    const TruthDemands is_not_over = is_below(in[0], in[2], comparison);
    const bool wraps = comparison.op() == blob::Op::within_day && *end < *start;
    return wraps ? either(has_started, is_not_over) : both(has_started, is_not_over);
  }

  std::optional<TruthDemands> truth_for(const blob::Instruction& instruction,
                                        std::span<const StackedPart> in) {
    using blob::Op;
    const Op op = instruction.op();
    if (op == Op::logical_not) return as_truth(in[0]).negated();
    if (op == Op::logical_and || op == Op::logical_or) {
      const TruthDemands left = as_truth(in[0]);
      return op == Op::logical_and ? both(left, as_truth(in[1])) : either(left, as_truth(in[1]));
    }
    if (detail::row_of(op).kind != detail::OpKind::compares) return std::nullopt;
    if (in.size() == 3) return is_within(instruction, in);
    const TruthDemands less = is_below(in[0], in[1], instruction);
    if (op == Op::less || op == Op::at_least) return op == Op::less ? less : less.negated();
    const TruthDemands more = is_below(in[1], in[0], instruction);
    if (op == Op::greater || op == Op::at_most) return op == Op::greater ? more : more.negated();
    return op == Op::unequal ? either(less, more) : either(less, more).negated();
  }

  const Locals* locals_;
  const Model* model_;
  std::map<std::tuple<blob::Op, double, std::uint32_t, std::uint32_t, std::uint32_t, Inputs>,
           std::size_t>
      shared_;
};

/// Empty unless one thing that the condition reads is to blame.
std::string why_never_true(const conditions::Condition& condition, const ConditionDemands& read) {
  if (read.demands.exhausted().size() != 1) return {};
  const auto found = read.places.find(*read.demands.exhausted().begin());
  if (found == read.places.end() || condition.code[found->second].op() == blob::Op::constant)
    return {};
  const std::string_view text = condition.parts[found->second].in(condition.text);
  const Extent extent = read.demands.extent_of(found->first);
  const blob::Op op = condition.code[found->second].op();
  const bool is_number =
      op != blob::Op::band && std::ranges::any_of(condition.operands, [&](const auto& named) {
        return named.text == text && named.operand.type == conditions::ValueType::number;
      });
  const bool has_ends = is_number && extent.low > Extent().low && extent.high < Extent().high;
  return fmt::format(": it holds for no {} of {}{}",
                     op == blob::Op::band           ? "band"
                     : is_number && extent.is_whole ? "whole value"
                                                    : "value",
                     cite(text),
                     has_ends ? fmt::format(" from {} to {}", extent.low, extent.high) : "");
}

}  // namespace

void warn_if_never_true(const StoredCondition& condition, const Locals& locals, const Model& model,
                        Report& report) {
  ConditionDemands read(locals, model);
  if (read.demands.may_be_met(read.read(condition.compiled->code))) return;
  report
      .add(Code::never_true, yaml::place(*condition.text.node),
           "this condition is never true" + why_never_true(*condition.compiled, read))
      .fix("correct it, or write `false` if that is meant");
}

}  // namespace mien::compiler::catalog
