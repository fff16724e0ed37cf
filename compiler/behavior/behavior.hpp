#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>

#include "compiler/behavior/goals.hpp"
#include "compiler/behavior/machines.hpp"
#include "compiler/behavior/objects.hpp"
#include "compiler/behavior/routine.hpp"
#include "compiler/behavior/scripts.hpp"
#include "compiler/behavior/signatures.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"

namespace mien::compiler::catalog {

/// For each number, whether the character lists the thing itself or only reaches it.
using Members = std::map<std::uint32_t, bool>;

/// All that one character can come to run.
struct Repertoire {
  Members rules;
  Members scripts;
  Members goals;
};

/// Finds each character's, and warns of goals that serve no one's values.
void check_repertoires(Model& model, Report& report);
void emit_repertoires(const Model& model, BehaviorTables& tables);

/// Adds behavior's keys to the dump's axes, characters and verbs.
void dump_repertoires(Dump& dump);

/// An axis's `rates` are conditions, so they are checked and stored with behavior.
void check_rates(Model& model, Report& report);
void emit_rates(const Model& model, BehaviorTables& tables);

/// Follows `call` and `use`: cuts their loops, and gives each routine its frame's size and its
/// hash.
void link_routines(Model& model, Report& report);
/// `scripts` are all of them, each after those that it calls.
void hash_routines(std::span<const std::uint32_t> scripts, Model& model);
/// Warns where what a character can come to run reads an axis that it lacks. After repertoires.
void check_lacking_axes(Model& model, Report& report);

}  // namespace mien::compiler::catalog

namespace mien::compiler::diff {
void compare_event(const Match& match, Update& update);
void compare_rule(const Match& match, Update& update);
void compare_script(const Match& match, Update& update);
void compare_object(const Match& match, Update& update);
void compare_goal(const Match& match, Update& update);
void compare_repertoire(const Match& match, Update& update);
}  // namespace mien::compiler::diff
