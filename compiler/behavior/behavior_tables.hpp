#pragma once

#include <behavior_generated.h>

#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "compiler/core/tables.hpp"
#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {

/// An optional number that is left out.
inline constexpr std::uint32_t absent_number = UINT32_MAX;

/// The contents of Catalog.behavior. schemas/behavior.fbs describes the members.
struct BehaviorTables {
  /// Takes texts, code and parameters.
  Tables& catalog;

  std::vector<blob::Expression> expressions;
  std::vector<blob::Operand> operands;
  std::vector<blob::Step> steps;
  std::vector<blob::Routine> routines;
  std::vector<blob::Signature> events;
  std::vector<blob::Signature> actions;
  std::vector<blob::Signature> cues;
  std::vector<blob::Rule> rules;
  std::vector<blob::Script> scripts;
  std::vector<blob::Machine> machines;
  std::vector<blob::MachineState> states;
  std::vector<blob::Exit> exits;
  std::vector<blob::ObjectKind> objects;
  std::vector<blob::Slice> tags;
  std::vector<blob::Slice> topics;
  std::vector<blob::Goal> goals;
  std::vector<blob::Serving> servings;
  std::vector<blob::Role> roles;
  std::vector<blob::Weight> weights;
  std::vector<blob::Member> members;
  std::vector<blob::Repertoire> repertoires;
  std::vector<blob::Slice> rates;
  std::vector<blob::RateChoice> rate_choices;
  std::vector<std::uint32_t> verb_scripts;
  std::vector<std::uint32_t> verb_routines;
  std::vector<std::uint32_t> lists;
  std::vector<std::uint32_t> once_goals;
  std::vector<blob::FormerHash> former_hashes;
  std::vector<blob::Pacing> pacings;
  std::vector<blob::Search> searches;
  std::vector<blob::RolePreference> role_preferences;
  std::vector<std::uint32_t> thought_conditions;

  /// What many share is stored once.
  std::unordered_map<const conditions::Condition*, std::uint32_t> shared_expressions;
  std::unordered_map<Variable, blob::Param> shared_params;
  std::map<Variables, blob::Slice> shared_variables;

  /// Absent for one that is left out. One that is at fault is false, or 0.
  std::uint32_t add_expression(const Expression& expression);
  /// A run of Catalog.params.
  blob::Slice add_variables(const Variables& variables);
  blob::Slice add_list(std::span<const std::uint32_t> numbers);
};

/// Null for a catalog that needs no behavior. Call it only after verbs are emitted, since a gate
/// that reads `distance` needs behavior too.
[[nodiscard]] BehaviorTables* behavior_tables(const Model& model, Tables& tables);
void emit_thought_conditions(const Model& model, BehaviorTables& tables);
/// Writes them into Tables::behavior.
void close_behavior(const Model& model, BehaviorTables& tables);

}  // namespace mien::compiler::catalog
