#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiler/behavior/goals.hpp"
#include "compiler/behavior/machines.hpp"
#include "compiler/behavior/objects.hpp"
#include "compiler/behavior/repertoires.hpp"
#include "compiler/behavior/routine.hpp"
#include "compiler/behavior/scripts.hpp"
#include "compiler/behavior/signatures.hpp"
#include "compiler/core/word_list.hpp"

namespace mien::compiler::catalog {

/// The part of a model that says what characters do. Things stand at their numbers in its `names`.
struct Behavior {
  std::vector<Signature> events;
  std::vector<Signature> actions;
  std::vector<Signature> cues;
  std::vector<Rule> rules;
  std::vector<Script> scripts;
  std::vector<Machine> machines;
  std::vector<Object> objects;
  std::vector<Goal> goals;
  WordList tags;
  WordList topics;
  /// A fault may have hidden an object's tags.
  bool may_lack_tags = false;

  std::vector<Routine> routines;
  /// One for each character.
  std::vector<Repertoire> repertoires;
  /// Toward max_behavior_parts.
  std::size_t parts = 0;

  /// It has only what is built in.
  [[nodiscard]] bool is_empty() const;
  /// Counts them, and reports at `cause` when they first pass the limit.
  [[nodiscard]] bool has_room_for(std::size_t more_parts, const yaml::Node& cause, Report& report);
};

/// Each number once.
[[nodiscard]] std::vector<std::uint32_t> ascending(std::vector<std::uint32_t> numbers);

void read_behavior(const Record& file, Model& model);
/// After characters and verbs.
void check_behavior(Model& model, Report& report);
/// After verbs. It adds nothing for a catalog that needs no behavior.
void emit_behavior(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
