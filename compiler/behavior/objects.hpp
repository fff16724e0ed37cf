#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/behavior/steps.hpp"
#include "compiler/core/section.hpp"

namespace mien::compiler::catalog {

/// In place of a tag, `use` takes this for the tags of the character's states.
inline constexpr std::string_view sought_tags = "seeks";

struct ObjectLook {
  Read<double> priority;
  Read<double> within;
};

struct Object {
  Name name;
  /// Its record. Null if it is empty.
  const yaml::Node* node = nullptr;
  /// Ascending, in Behavior::tags.
  std::vector<std::uint32_t> tags;
  Expression priority;
  Expression when;
  Read<std::int64_t> slots;
  ObjectSteps steps;
  std::optional<ObjectLook> look;
  /// Set by check_objects().
  std::uint32_t routine = 0;
};

void read_objects(const Slot& section, Model& model);
void check_objects(Model& model, Report& report);
void emit_objects(const Model& model, BehaviorTables& tables);
void dump_objects(Dump& dump);

/// Reports a tag that no object has.
[[nodiscard]] std::optional<std::uint32_t> resolve_tag(const Name& name, Model& model,
                                                       Report& report);

}  // namespace mien::compiler::catalog
