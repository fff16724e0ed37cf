#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "compiler/behavior/signatures.hpp"
#include "compiler/core/section.hpp"
#include "compiler/formulas/expressions.hpp"

// Rules and scripts, and the triggers that they share.

namespace mien::compiler::catalog {

struct Trigger {
  Name event;
  Expression when;
  Read<std::int64_t> every;
  Read<std::int64_t> average;
  Read<bool> once;
  Read<std::int64_t> cooldown;
  /// Set by checking.
  ResolvedEvent resolved;

  [[nodiscard]] bool is_written() const {
    return event.node != nullptr || when.code.exists() || every.node != nullptr ||
           average.node != nullptr;
  }
};

struct Rule {
  Name name;
  const yaml::Node* node = nullptr;
  Trigger trigger;
  const yaml::Node* steps = nullptr;
  /// Set by check_rules().
  std::uint32_t routine = 0;
};

struct Script {
  Name name;
  const yaml::Node* node = nullptr;
  Trigger trigger;
  Read<double> priority;
  Name role;
  /// As `params` declares them.
  Variables params;
  Read<bool> loop;
  Read<std::int64_t> patience;
  Read<std::size_t> resume;
  Expression lasts;
  const yaml::Node* steps = nullptr;
  const yaml::Node* cleanup_steps = nullptr;

  /// All of its parameters: its event's and its own, which are the first `required`, and then what
  /// goals and verbs give it.
  Locals locals;
  std::size_t required = 0;
  /// Set by check_scripts().
  std::uint32_t routine = 0;
  std::optional<std::uint32_t> cleanup;
};

void read_rules(const Slot& section, Model& model);
void check_rules(Model& model, Report& report);
void emit_rules(const Model& model, BehaviorTables& tables);
void dump_rules(Dump& dump);

void read_scripts(const Slot& section, Model& model);
/// Checks triggers, and gives scripts their own parameters and those of the verbs that invoke them.
void gather_script_params(Model& model, Report& report);
/// Once goals have added theirs too. It checks the steps of verbs as well.
void check_scripts(Model& model, Report& report);
/// With each verb's.
void emit_scripts(const Model& model, BehaviorTables& tables);
void dump_scripts(Dump& dump);

}  // namespace mien::compiler::catalog
