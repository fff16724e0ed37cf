#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/core/expression.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/state/bands.hpp"

namespace mien::compiler::catalog {

/// An entry of `adds` or `pulls`.
struct WrittenAmount {
  Read<std::string_view> value;
  Read<double> amount;
};

/// What a thought does to one value.
struct Amount {
  std::uint32_t axis = 0;
  /// A declared target. Nothing for whom the thought is about, and unless it is a relationship.
  std::optional<std::uint32_t> toward;
  double adds = 0;
  double pulls = 0;
};

struct Thought {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<WrittenAmount> adds;
  std::vector<WrittenAmount> pulls;
  /// In microseconds.
  Read<std::int64_t> lasts;
  Read<bool> fades;
  Read<std::int64_t> stack;
  Read<double> falloff;
  Expression held_while;
  Text text;
  Read<Mention> mention;
  Read<std::string_view> note;

  /// These two are set by check_thoughts(). The node is the first that uses `target`.
  std::vector<Amount> amounts;
  const yaml::Node* uses_target = nullptr;
  /// Set by check_held_thoughts().
  std::uint32_t depth = 0;

  [[nodiscard]] bool is_held() const { return held_while.code.text.node != nullptr; }
};

void read_thoughts(const Slot& section, Model& model);
void check_thoughts(Model& model, Report& report);
/// The conditions and the characters' lists, after `rates` have been checked.
void check_held_thoughts(Model& model, Report& report);
void emit_thoughts(const Model& model, Tables& tables);
void dump_thoughts(Dump& dump);

/// Reports a `remember` or a `forget` that the thought does not allow. False if it did.
bool check_use_of_thought(const Thought& thought, const yaml::Node& use, bool lacks_target,
                          Report& report);

}  // namespace mien::compiler::catalog

namespace mien::compiler::diff {
void compare_thought(const Match& match, Update& update);
}  // namespace mien::compiler::diff
