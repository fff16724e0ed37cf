#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/behavior/signatures.hpp"
#include "compiler/core/section.hpp"
#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {

struct Serving {
  /// In Behavior::topics.
  std::uint32_t topic = 0;
  Expression amount;
};

struct Role {
  Name name;
  Name script;
  /// Nothing when anyone may fill it.
  std::optional<std::vector<Name>> who;
  /// Set by gather_goal_params(). The characters ascend, and include heirs.
  std::uint32_t script_number = 0;
  std::vector<std::uint32_t> characters;
  Read<double> within;
  Expression best;
  /// Set by check_goals(): what `best` sees.
  Variables seen;
};

struct Goal {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<Serving> serves;
  Name event;
  Expression when;
  Expression until;
  Read<std::int64_t> again;
  Read<bool> once;
  Read<std::int64_t> by;
  Read<std::int64_t> takes;
  std::vector<Name> required;
  std::vector<Name> after;
  Name script;
  std::vector<Role> roles;
  /// It has nothing to run, so it stays out of the blob.
  bool is_dropped = false;

  /// The rest is set by checking.
  ResolvedEvent resolved;
  std::optional<std::uint32_t> script_number;
  /// Those of `requires`, and then those of `after`. None is dropped.
  std::vector<std::uint32_t> before;
  std::uint32_t required_count = 0;
  std::uint32_t depth = 0;
  /// Its number in the blob.
  std::uint32_t emitted_as = 0;
};

/// These characters and all that inherit from them, ascending.
[[nodiscard]] std::vector<std::uint32_t> with_heirs(std::vector<std::uint32_t> characters,
                                                    const Model& model);

void read_goals(const Slot& section, Model& model);
/// Resolves what goals run, and gives those scripts the roles and the event's parameters.
void gather_goal_params(Model& model, Report& report);
void check_goals(Model& model, Report& report);
void emit_goals(const Model& model, BehaviorTables& tables);
void dump_goals(Dump& dump);

}  // namespace mien::compiler::catalog
