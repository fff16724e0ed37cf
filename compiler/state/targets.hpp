#pragma once

#include <string_view>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/shape/slot.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler::catalog {

struct Target {
  /// It has no node for a `player` that no file declares.
  Name id;
  const yaml::Node* node = nullptr;
  Text name;
  Read<Gender> gender;
  Read<std::string_view> note;
};

/// Makes `player` the first target. A file may still describe it, once.
void declare_player(Model& model, Report& report);

void read_targets(const Slot& section, Model& model);
void check_targets(Model& model, Report& report);
void emit_targets(const Model& model, Tables& tables);
void dump_targets(Dump& dump);

[[nodiscard]] std::vector<std::string> built_in_targets(const Model& model);

}  // namespace mien::compiler::catalog
