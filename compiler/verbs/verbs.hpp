#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/core/expression.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/core/types.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

inline constexpr std::string_view feel_name = "feel";

/// The first of a model's verbs is `feel`, which has a name and nothing else.
struct Verb {
  Name name;
  const yaml::Node* node = nullptr;
  Text text;
  Text example_line;
  Text example_reply;
  std::vector<Param> params;
  StoredCondition when;
  Name script;
  const yaml::Node* steps = nullptr;
  Read<std::string_view> note;
  /// It stays out of the blob, since an error may have hidden its gate or a range.
  bool is_dropped = false;
  /// These two are set as behavior is checked.
  std::optional<std::uint32_t> script_number;
  std::optional<std::uint32_t> routine;
};

void declare_feel(Model& model, Report& report);
void read_verbs(const Slot& section, Model& model);
void check_verbs(Model& model, Report& report);
/// With each character's list of them.
void emit_verbs(const Model& model, Tables& tables);
void dump_verbs(Dump& dump);

}  // namespace mien::compiler::catalog
