#include "compiler/behavior/code_dump.hpp"

#include <fmt/format.h>

#include <span>
#include <vector>

#include "compiler/conditions/operators.hpp"
#include "runtime/conditions/op_table.hpp"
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
    const blob::Facts* table = names.root.facts();
    return names.name(table != nullptr ? table->facts() : nullptr,
                      target - detail::first_fact_target);
  }
  if (target == detail::bound_owner) return "owner";
  if (target < detail::first_declared_target) return "target";
  return names.name(names.root.state()->targets(), target - detail::first_declared_target);
}

/// What an instruction that reads the world is about.
std::string spell_subject(const BehaviorNames& names, const blob::Instruction& load,
                          const blob::Slice& variables) {
  const auto with_target = [&](const std::string& name) {
    if (load.target() == detail::no_condition_target) return name;
    return fmt::format("{}({})", name, spell_toward(names, load.target(), variables));
  };
  switch (detail::row_of(load.op()).index) {
    case detail::OpIndex::axis:
      return with_target(names.name(names.root.state()->axes(), load.index()));
    case detail::OpIndex::thought:
      return with_target(names.name(detail::thoughts_in(names.root)->thoughts(), load.index()));
    case detail::OpIndex::fact:
      return with_target(names.name(names.root.facts()->facts(), load.index()));
    case detail::OpIndex::family: {
      const auto lists = detail::all(names.root.state()->lists());
      return names.name(names.root.state()->characters(),
                        load.index() < lists.size() ? lists[load.index()] : detail::nothing);
    }
    case detail::OpIndex::variable:
      return names.name(names.root.params(), variables, load.index());
    case detail::OpIndex::machine:
      return names.name(names.tables.machines(), load.index());
    case detail::OpIndex::trait:
      return names.name(names.root.state()->traits(), load.index());
    case detail::OpIndex::none:
      break;
  }
  return spell_toward(names, load.target(), variables);
}

std::string spell_load(const BehaviorNames& names, const blob::Instruction& load,
                       const blob::Slice& variables) {
  if (load.op() == blob::Op::constant) return dumped_number(load.number()).dump();
  const std::string_view spelling = conditions::operator_of(load.op()).spelling;
  if (detail::row_of(load.op()).kind != detail::OpKind::loads) return std::string(spelling);
  const std::string subject = spell_subject(names, load, variables);
  std::string read = spelling.empty() ? subject : fmt::format("{}({})", spelling, subject);
  if (!detail::reads_another(load)) return read;
  return spell_toward(names, detail::other_in(load), variables) + '.' + read;
}

bool is_call(blob::Op op) {
  return conditions::operator_of(op).syntax == conditions::Syntax::call;
}

std::string spell_operation(blob::Op op, std::span<const std::string> inputs) {
  const std::string_view symbol = conditions::operator_of(op).spelling;
  if (is_call(op)) return fmt::format("{}({})", symbol, fmt::join(inputs, ", "));
  if (op == blob::Op::wrap_day) return fmt::format("{} {}", inputs[0], symbol);
  if (op == blob::Op::negate) return fmt::format("{}{}", symbol, inputs[0]);
  if (inputs.size() == 1) return fmt::format("{} {}", symbol, inputs[0]);
  const std::string pair = fmt::format("{} {} {}", inputs[0], symbol, inputs[1]);
  return inputs.size() == 2 ? pair : pair + ".." + inputs[2];
}

}  // namespace

std::string spell_code(const BehaviorNames& names, const blob::Slice& code,
                       const blob::Slice& variables) {
  const auto instructions = detail::part(detail::all(names.root.code()), code);
  std::vector<std::string> stack;
  for (const blob::Instruction& instruction : instructions) {
    const std::size_t count = detail::row_of(instruction.op()).input_count;
    if (count == 0) {
      stack.push_back(spell_load(names, instruction, variables));
      continue;
    }
    std::string whole = spell_operation(instruction.op(), std::span(stack).last(count));
    if (instruction.op() == blob::Op::random && instruction.index() != 0) whole.insert(0, "whole ");
    const bool is_bare = &instruction == &instructions.back() ||
                         instruction.op() == blob::Op::negate || is_call(instruction.op());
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
