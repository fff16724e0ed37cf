#include "runtime/conditions/evaluate.hpp"
#include "mien/thoughts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/family.hpp"
#include "runtime/conditions/variable.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/world/chance.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

using blob::Op;

constexpr std::int64_t clock_period = one_day.count();

/// Nothing if the fact is of a character who is gone.
std::optional<FactCell> cell_of(const World& world, Character who, std::uint32_t fact) {
  if (facts_of(world)[fact].of_world()) return FactCell(world, the_world, fact);
  if (!core(world).has(who)) return std::nullopt;
  return FactCell(world, who.index, fact);
}

std::optional<Value> read_variable(std::uint32_t number, const World& world,
                                   const ConditionBindings& bindings) {
  if (number >= bindings.variable_count) return std::nullopt;
  return bindings.variables[number].value(world);
}

/// What a target's code stands for: an id, a point that is held, or none. `self` and facts are the
/// holder's.
Value value_of_target(std::uint32_t target, Character holder, const World& world,
                      const ConditionBindings& bindings) {
  if (target == no_condition_target) return {};
  if (target == own_id_target) return id_of(world, holder);
  if (target >= first_variable_target) {
    return read_variable(target - first_variable_target, world, bindings).value_or(Value());
  }
  if (target >= first_fact_target) {
    if (target - first_fact_target >= facts_of(world).size()) return {};
    const std::optional<FactCell> cell = cell_of(world, holder, target - first_fact_target);
    return cell ? cell->value() : Value();
  }
  if (target < first_declared_target) {
    return target < bindings.targets.size() ? Value(bindings.targets[target]) : Value();
  }
  const Link name(target - first_declared_target);
  const Names& names = core(world).names;
  return names.is_declared(name) ? Value(names.text(world.catalog(), name)) : Value();
}

/// The name in a target that is a variable or is declared. Finding it by its text takes far longer.
Link name_at_hand(std::uint32_t target, const World& world, const ConditionBindings& bindings) {
  if (target >= first_declared_target && target < first_fact_target) {
    const Link name(target - first_declared_target);
    return core(world).names.is_declared(name) ? name : Link();
  }
  const std::uint32_t number = target - first_variable_target;
  return number < bindings.variable_count ? bindings.variables[number].name() : Link();
}

/// Whose condition it is, whoever is read.
Character reader_of(const blob::Instruction& instruction, const World& world,
                    const ConditionBindings& bindings) {
  if (!reads_another(instruction)) return character_in(instruction, world, bindings);
  return bindings.characters.empty() ? Character() : bindings.characters[0];
}

/// What stands in an instruction's parentheses.
Value argument_of(const blob::Instruction& instruction, const World& world,
                  const ConditionBindings& bindings) {
  return value_of_target(instruction.target(), reader_of(instruction, world, bindings), world,
                         bindings);
}

/// The fact that an instruction names, toward its target if it has one.
std::optional<FactCell> cell_in(const blob::Instruction& instruction, const World& world,
                                const ConditionBindings& bindings) {
  const Character who = character_in(instruction, world, bindings);
  if (instruction.target() == no_condition_target) return cell_of(world, who, instruction.index());
  const std::string_view toward = argument_of(instruction, world, bindings).text;
  if (toward.empty() || !core(world).has(who)) return std::nullopt;
  return pair_cell(world, who.index, instruction.index(), toward);
}

double read_axis(const blob::Instruction& instruction, const World& world,
                 const ConditionBindings& bindings) {
  const Character who = character_in(instruction, world, bindings);
  const std::string_view toward = target_named_by(instruction, world, bindings);
  const AxisId axis{instruction.index()};
  if (instruction.op() == Op::value) {
    const blob::Instruction* written = bindings.written;
    const bool is_written = written != nullptr && written->index() == axis.index &&
                            who == bindings.characters[0] &&
                            toward == target_named_by(*written, world, bindings);
    const Result<double> value =
        is_written ? own_value_of(world, who, axis, toward) : value_of(world, who, axis, toward);
    return value ? *value : unknown_number;
  }
  const Result<BandId> band = band_of(world, who, axis, toward);
  return band && band->position != BandId::none ? band->position : unknown_number;
}

double read_fact_number(const blob::Instruction& instruction, const World& world,
                        const ConditionBindings& bindings) {
  const std::optional<FactCell> cell = cell_in(instruction, world, bindings);
  if (!cell) return unknown_number;
  if (instruction.op() == Op::since) {
    const std::optional<Time> since = cell->since();
    return since ? static_cast<double>(since->count()) : longer_than_ever;
  }
  return cell->number();
}

/// Equal ids give equal numbers. Only a bound target can be one that the world has no name for.
double number_for_target(const blob::Instruction& instruction, const World& world, Character who,
                         std::string_view id) {
  if (id.empty()) {
    const bool is_gone = instruction.who() != no_condition_character && !core(world).has(who);
    return instruction.number() == 0 || is_gone ? unknown_number : 0;
  }
  const Link name = core(world).names.find(world.catalog(), id);
  return name ? name.index() + 1.0 : -1.0 - instruction.target();
}

double read_state(std::uint32_t machine, const World& world, Character who) {
  if (!core(world).runs(LayerId::situation) || !core(world).has(who)) return unknown_number;
  if (machine >= situation(world).machines) return unknown_number;
  const std::uint16_t ordinal = situation(world).state(who.index, machine);
  return ordinal != 0 ? ordinal : unknown_number;
}

double read_distance(const blob::Instruction& instruction, const World& world, Character who,
                     const ConditionBindings& bindings) {
  const Core& state = core(world);
  if (!state.runs(LayerId::situation) || !state.has(who)) return unknown_number;
  const auto here = situation(world).position(state.characters[who.index].id);
  auto there = situation(world).position(name_at_hand(instruction.target(), world, bindings));
  if (!there) {
    const Value to = argument_of(instruction, world, bindings);
    there = to.kind == Value::Kind::point
                ? to.point
                : situation(world).position(state.names.find(world.catalog(), to.text));
  }
  if (!here || !there) return unknown_number;
  // A fact's point may lie further out than any position.
  const double meters = distance_between(*here, *there);
  return is_finite(meters) ? meters : unknown_number;
}

double truth_of(bool holds) {
  return holds ? 1 : 0;
}

double read_trait(std::uint32_t trait, const World& world, Character who) {
  const bool is_declared = trait < content(world.catalog()).state()->traits()->size();
  if (!is_declared || !core(world).has(who)) return unknown_number;
  return truth_of(StateView(world, who.index).has_trait(trait));
}

double read_family(std::uint32_t family, const World& world, Character who) {
  return core(world).has(who) ? truth_of(is_of_family(world, who.index, family)) : unknown_number;
}

double read_thought(const blob::Instruction& instruction, const World& world,
                    const ConditionBindings& bindings) {
  const Character who = character_in(instruction, world, bindings);
  const std::string_view about = target_named_by(instruction, world, bindings);
  if (!core(world).has(who) || (about.empty() && instruction.target() != no_condition_target))
    return unknown_number;
  const std::uint32_t copies = count_copies(world, who.index, instruction.index(), about);
  return instruction.number() != 0 ? truth_of(copies > 0) : copies;
}

double finite_or_unknown(double number) {
  return is_finite(number) ? number : unknown_number;
}

double wrapped_into_day(double microseconds) {
  if (std::abs(microseconds) >= 0x1p63) return unknown_number;
  const std::int64_t rest = static_cast<std::int64_t>(microseconds) % clock_period;
  return static_cast<double>(rest < 0 ? rest + clock_period : rest);
}

double remainder_of(double number, double divisor, double tolerance) {
  if (divisor == 0 || std::abs(number / divisor) >= 0x1p53) return unknown_number;
  const double quotient = number / divisor;
  auto whole = static_cast<double>(static_cast<std::int64_t>(quotient));
  if (whole > quotient) --whole;
  const double rest = number - whole * divisor;
  // Rounding can leave a multiple of the divisor just to either side.
  return (rest < 0) == (divisor < 0) && std::abs(divisor) - std::abs(rest) > tolerance ? rest : 0;
}

double drawn_value(const blob::Instruction& instruction, const double* in, const World& world,
                   const ConditionBindings& bindings) {
  if (bindings.draws == nullptr) return unknown_number;
  const double fraction = draw_fraction(
      stream_of(world, bindings.characters[0].index, Stream::pick), (*bindings.draws)++);
  if (instruction.op() == Op::chance) return truth_of(fraction < in[0]);
  const double low = std::min(in[0], in[1]);
  const double width = std::max(in[0], in[1]) - low;
  if (instruction.index() == 0 || width >= 0x1p53) return finite_or_unknown(low + fraction * width);
  return low + static_cast<double>(static_cast<std::int64_t>(fraction * (width + 1)));
}

// Whether an `and` or an `or` has an answer although one side is unknown.
bool known_side_decides(Op op, std::span<const double> in) {
  if (op == Op::logical_and) return in[0] == 0 || in[1] == 0;
  return op == Op::logical_or && (in[0] == 1 || in[1] == 1);
}

/// For an op that has no inputs.
double read_op(const blob::Instruction& instruction, const World& world,
               const ConditionBindings& bindings) {
  const auto who = [&] { return character_in(instruction, world, bindings); };
  switch (instruction.op()) {
    case Op::constant:
      return instruction.number();
    case Op::value:
    case Op::band:
      return read_axis(instruction, world, bindings);
    case Op::fact:
    case Op::since:
      return read_fact_number(instruction, world, bindings);
    case Op::held_target:
      if (!cell_in(instruction, world, bindings)) return unknown_number;
      [[fallthrough]];
    case Op::target:
      return number_for_target(instruction, world, who(),
                               target_named_by(instruction, world, bindings));
    case Op::variable:
      if (instruction.index() >= bindings.variable_count) return unknown_number;
      return bindings.variables[instruction.index()].number();
    case Op::state:
      return read_state(instruction.index(), world, who());
    case Op::distance:
      return read_distance(instruction, world, who(), bindings);
    case Op::has:
      return read_trait(instruction.index(), world, who());
    case Op::is:
      return read_family(instruction.index(), world, who());
    case Op::thought:
      return read_thought(instruction, world, bindings);
    case Op::clock:
      return static_cast<double>(time_of_day(world).count());
    case Op::day: {
      const std::uint64_t whole_days = since_first_midnight(world) / clock_period;
      return static_cast<double>(whole_days + 1);
    }
    // clang-format off
    case Op::negate: case Op::wrap_day: case Op::logical_not: case Op::add: case Op::subtract:
    case Op::multiply: case Op::divide: case Op::minimum: case Op::maximum: case Op::absolute:
    case Op::remainder: case Op::chance: case Op::random: case Op::less: case Op::at_most:
    case Op::greater: case Op::at_least: case Op::equal: case Op::unequal: case Op::logical_and:
    case Op::logical_or: case Op::within_day: case Op::within:
      break;
      // clang-format on
  }
  return unknown_number;
}

/// For an op whose inputs are all known. It is apart from read_op(), so that it can be inlined.
inline double apply_op(const blob::Instruction& instruction, const double* in, const World& world,
                       const ConditionBindings& bindings) {
  const auto below = [&](double a, double b) { return is_below(a, b, instruction); };
  switch (instruction.op()) {
    // clang-format off
    case Op::constant: case Op::value: case Op::band: case Op::fact: case Op::since:
    case Op::held_target: case Op::target: case Op::variable: case Op::state: case Op::distance:
    case Op::has: case Op::is: case Op::thought: case Op::clock: case Op::day:
      break;
    // clang-format on
    case Op::negate:
      return -in[0];
    case Op::wrap_day:
      return wrapped_into_day(in[0]);
    case Op::logical_not:
      return truth_of(in[0] == 0);
    case Op::add:
      return finite_or_unknown(in[0] + in[1]);
    case Op::subtract:
      return finite_or_unknown(in[0] - in[1]);
    case Op::multiply:
      return finite_or_unknown(in[0] * in[1]);
    case Op::divide:
      return in[1] == 0 ? unknown_number : finite_or_unknown(in[0] / in[1]);
    case Op::minimum:
      return std::min(in[0], in[1]);
    case Op::maximum:
      return std::max(in[0], in[1]);
    case Op::absolute:
      return std::abs(in[0]);
    case Op::remainder:
      return remainder_of(in[0], in[1], instruction.number());
    case Op::chance:
    case Op::random:
      return drawn_value(instruction, in, world, bindings);
    case Op::less:
      return truth_of(below(in[0], in[1]));
    case Op::at_most:
      return truth_of(!below(in[1], in[0]));
    case Op::greater:
      return truth_of(below(in[1], in[0]));
    case Op::at_least:
      return truth_of(!below(in[0], in[1]));
    case Op::equal:
      return truth_of(!below(in[0], in[1]) && !below(in[1], in[0]));
    case Op::unequal:
      return truth_of(below(in[0], in[1]) || below(in[1], in[0]));
    case Op::logical_and:
      return truth_of(in[0] != 0 && in[1] != 0);
    case Op::logical_or:
      return truth_of(in[0] != 0 || in[1] != 0);
    case Op::within_day:
      if (in[2] < in[1]) return truth_of(in[0] >= in[1] || in[0] < in[2]);
      [[fallthrough]];
    case Op::within:
      return truth_of(!below(in[0], in[1]) && below(in[0], in[2]));
  }
  return unknown_number;
}

}  // namespace

double result_of(const blob::Instruction& instruction, std::span<const double> in,
                 const World& world, const ConditionBindings& bindings) {
  if (in.empty()) return read_op(instruction, world, bindings);
  // There are at most three.
  if (!is_nan(in.front()) && !is_nan(in[in.size() / 2]) && !is_nan(in.back()))
    return apply_op(instruction, in.data(), world, bindings);
  const Op op = instruction.op();
  return known_side_decides(op, in) ? truth_of(op == Op::logical_or) : unknown_number;
}

double evaluate_number(ConditionCode code, const World& world, const ConditionBindings& bindings) {
  if (code.size() == 1) return read_op(code[0], world, bindings);
  std::array<double, max_condition_stack> stack;
  stack[0] = 0;
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : code) {
    if (instruction.op() == Op::constant) {
      stack[depth++] = instruction.number();
      continue;
    }
    const std::size_t inputs = row_of(instruction.op()).input_count;
    depth -= inputs;
    stack[depth] = result_of(instruction, {stack.data() + depth, inputs}, world, bindings);
    ++depth;
  }
  return stack[0];
}

Answer evaluate(ConditionCode code, const World& world, const ConditionBindings& bindings) {
  return answer_for(evaluate_number(code, world, bindings));
}

Answer evaluate_stored(const World& world, const blob::Slice& code, Character who,
                       std::string_view toward) {
  return evaluate(part(all(content(world.catalog()).code()), code), world,
                  {.characters = {&who, 1}, .targets = {&toward, 1}});
}

std::optional<Value> value_named_by(const blob::Instruction& instruction, const World& world,
                                    const ConditionBindings& bindings) {
  if (instruction.op() == Op::variable) return read_variable(instruction.index(), world, bindings);
  const auto cell = cell_in(instruction, world, bindings);
  return cell ? std::optional(cell->value()) : std::nullopt;
}

std::string_view target_named_by(const blob::Instruction& instruction, const World& world,
                                 const ConditionBindings& bindings) {
  if (instruction.target() == no_condition_target) return {};
  if (instruction.op() == Op::held_target) {
    return value_named_by(instruction, world, bindings).value_or(Value()).text;
  }
  if (instruction.op() != Op::target) return argument_of(instruction, world, bindings).text;
  const Character holder = character_in(instruction, world, bindings);
  return value_of_target(instruction.target(), holder, world, bindings).text;
}

Link name_at_far_end(const blob::Instruction& distance, const World& world,
                     const ConditionBindings& bindings) {
  if (const Link name = name_at_hand(distance.target(), world, bindings)) return name;
  const std::string_view id = argument_of(distance, world, bindings).text;
  return id.empty() ? Link() : core(world).names.find(world.catalog(), id);
}

Link other_named_by(const blob::Instruction& instruction, const World& world,
                    const ConditionBindings& bindings) {
  if (const Link name = name_at_hand(other_in(instruction), world, bindings)) return name;
  const Character reader = reader_of(instruction, world, bindings);
  const std::string_view id = value_of_target(other_in(instruction), reader, world, bindings).text;
  return id.empty() ? Link() : core(world).names.find(world.catalog(), id);
}

}  // namespace mien::detail
