#include "compiler/core/variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/limits.hpp"

namespace mien::compiler::catalog {
namespace {

bool is_numeric_type(const Typed& typed) {
  return typed.kind == TypeKind::number || typed.kind == TypeKind::integer;
}

void report_misfit(const Param& held, const Param& given, const yaml::Node& cause, Report& report) {
  Report::Details details =
      report.add(Code::bad_value, yaml::place(cause),
                 fmt::format("this gives the parameter {} a second type", cite(given.name.value)));
  for (const Param* param : {&held, &given}) {
    if (param->name.node != nullptr) details.remark(param->name.node->span, "one is declared here");
  }
  details.fix("give both the same type, or rename one of the two");
}

}  // namespace

void Locals::add(const Variable& variable) {
  visible.push_back(static_cast<std::uint32_t>(variables.size()));
  variables.push_back(variable);
}

std::optional<std::uint32_t> Locals::find(std::string_view name) const {
  const auto found = std::find_if(visible.rbegin(), visible.rend(), [&](std::uint32_t number) {
    return variables[number]->name.value == name;
  });
  if (found == visible.rend()) return std::nullopt;
  return *found;
}

Locals locals_of(const Variables& variables) {
  Locals locals;
  for (const Variable& variable : variables) locals.add(variable);
  return locals;
}

Variable make_variable(const Name& name, TypeKind kind) {
  return std::make_shared<const Param>(Param{name, {kind}});
}

Variables read_variables(const Slot& slot) {
  Variables variables;
  for (Param& param : read_params(slot)) {
    variables.push_back(std::make_shared<const Param>(std::move(param)));
  }
  return variables;
}

void check_variables(const Variables& variables, const Model& model, Report& report) {
  for (const Variable& variable : variables) check_param(*variable, model, report);
}

bool fits_into(const Typed& given, const Typed& declared) {
  if (!given.valid || !declared.valid) return true;
  if (given.kind == TypeKind::integer && declared.kind == TypeKind::number) return true;
  return given.kind == declared.kind && spelled(given.choices) == spelled(declared.choices);
}

void fill_by_name(Locals& locals, std::size_t declared, const Variables& given,
                  const yaml::Node& cause, Ties& ties, Report& report) {
  for (const Variable& variable : given) {
    const auto number = locals.find(variable->name.value);
    if (!number && locals.variables.size() == detail::max_params) {
      report
          .add(Code::limit, yaml::place(cause),
               fmt::format("this brings it more than {} parameters", detail::max_params))
          .fix("do with fewer");
      locals.is_uncertain = true;
      return;
    }
    if (!number) {
      locals.add(variable);
      continue;
    }
    Variable& held = locals.variables[*number];
    if (held == variable) continue;
    ties.tie(held->name, variable->name);
    ties.tie_choices(held->typed.choices, variable->typed.choices);
    if (*number >= declared && is_numeric_type(held->typed) && is_numeric_type(variable->typed)) {
      const bool is_same = held->typed.kind == variable->typed.kind;
      held = make_variable(held->name, is_same ? held->typed.kind : TypeKind::number);
    } else if (!fits_into(variable->typed, held->typed)) {
      report_misfit(*held, *variable, cause, report);
    }
  }
}

}  // namespace mien::compiler::catalog
