#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/behavior/signatures.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {

struct Exit {
  const yaml::Node* node = nullptr;
  Name event;
  Expression when;
  std::vector<Name> to;
  /// Set by check_machines().
  ResolvedEvent resolved;
  std::vector<std::uint32_t> candidates;
};

struct MachineState {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<Exit> exits;
  Expression accept;
  /// Nothing when the key is left out, which differs from an empty list.
  std::optional<std::vector<Name>> from;
  std::vector<Name> scripts;
  std::vector<Name> rules;
  std::vector<Name> seeks;
  const yaml::Node* enter_steps = nullptr;
  const yaml::Node* exit_steps = nullptr;

  /// The rest is set by check_machines(). The lists ascend.
  std::vector<std::uint32_t> from_numbers;
  std::vector<std::uint32_t> script_numbers;
  std::vector<std::uint32_t> rule_numbers;
  std::vector<std::uint32_t> tag_numbers;
  /// The parameters of the events that lead here.
  Locals locals;
  std::uint32_t on_enter = 0;
  std::optional<std::uint32_t> on_exit;
};

struct Machine {
  Name name;
  const yaml::Node* node = nullptr;
  Name start;
  std::vector<Exit> exits;
  /// At least one.
  std::vector<MachineState> states;
  WordList state_names;
  /// None of its states could be read, so one named `none` stands in.
  bool is_broken = false;
  /// A fault may have hidden an exit.
  bool is_uncertain = false;
  /// Set by check_machines().
  std::uint32_t start_number = 0;
};

void read_machines(const Slot& section, Model& model);
void check_machines(Model& model, Report& report);
void emit_machines(const Model& model, BehaviorTables& tables);
void dump_machines(Dump& dump);

}  // namespace mien::compiler::catalog
