#include "compiler/behavior/code_dump.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <vector>

#include "runtime/conditions/verify.hpp"

namespace mien::compiler {
namespace {

std::string spell_toward(const BehaviorNames& names, std::uint32_t target,
                         const blob::Slice& variables) {
  if (target == detail::no_condition_target) return "none";
  if (target == detail::own_id_target) return "self";
  if (target >= detail::first_variable_target) {
    return names.name(names.root.params(), variables, target - detail::first_variable_target);
  }
  if (target >= detail::first_fact_target) {
    return names.name(names.root.facts()->facts(), target - detail::first_fact_target);
  }
  if (target < detail::first_declared_target) return "target";
  return names.name(names.root.state()->targets(), target - detail::first_declared_target);
}

std::string spell_load(const BehaviorNames& names, const blob::Instruction& load,
                       const blob::Slice& variables) {
  const auto toward = [&] { return spell_toward(names, load.target(), variables); };
  const auto fact = [&] { return names.name(names.root.facts()->facts(), load.index()); };
  const auto axis = [&] {
    const std::string name = names.name(names.root.state()->axes(), load.index());
    return load.target() == detail::no_condition_target ? name
                                                        : fmt::format("{}({})", name, toward());
  };
  switch (load.op()) {
    case blob::Op::constant:
      return dumped_number(load.number()).dump();
    case blob::Op::value:
      return axis();
    case blob::Op::band:
      return fmt::format("band({})", axis());
    case blob::Op::fact:
      return fact();
    case blob::Op::since:
      return fmt::format("since({})", fact());
    case blob::Op::target:
      return toward();
    case blob::Op::variable:
      return names.name(names.root.params(), variables, load.index());
    case blob::Op::state:
      return names.name(names.tables.machines(), load.index());
    case blob::Op::distance:
      return fmt::format("distance({})", toward());
    default:
      return blob::EnumNameOp(load.op());
  }
}

std::string spell_operation(blob::Op op, std::span<const std::string> inputs) {
  // In the order of blob::Op, from `add`.
  constexpr std::array symbols{"+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "and", "or"};
  if (op == blob::Op::wrap_day) return inputs[0] + " % 24h";
  if (inputs.size() == 1) return (op == blob::Op::negate ? "-" : "not ") + inputs[0];
  if (inputs.size() == 3) return fmt::format("{} in {}..{}", inputs[0], inputs[1], inputs[2]);
  const std::size_t symbol = static_cast<std::size_t>(op) - static_cast<std::size_t>(blob::Op::add);
  return fmt::format("{} {} {}", inputs[0], symbols[symbol], inputs[1]);
}

}  // namespace

std::string spell_code(const BehaviorNames& names, const blob::Slice& code,
                       const blob::Slice& variables) {
  const auto instructions = detail::part(detail::all(names.root.code()), code);
  std::vector<std::string> stack;
  for (const blob::Instruction& instruction : instructions) {
    const std::size_t count = detail::input_count(instruction.op());
    if (count == 0) {
      stack.push_back(spell_load(names, instruction, variables));
      continue;
    }
    const std::string whole = spell_operation(instruction.op(), std::span(stack).last(count));
    const bool is_bare =
        &instruction == &instructions.back() || instruction.op() == blob::Op::negate;
    stack.resize(stack.size() - count);
    stack.push_back(is_bare ? whole : '(' + whole + ')');
  }
  return stack.back();
}

std::string spell_expression(const BehaviorNames& names, std::uint32_t expression,
                             const blob::Slice& variables) {
  return spell_code(names, names.tables.expressions()->Get(expression)->code(), variables);
}

}  // namespace mien::compiler
