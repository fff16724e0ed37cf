#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/types.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::blob {
struct FactValue;
}

namespace mien::compiler::catalog {

enum class FactScope : std::uint8_t { character, world, relationship };

/// As blob::FactValue. With all members zero it is false, 0 or none.
struct FactValue {
  std::array<double, 3> numbers{};
  std::string_view text;
  std::uint32_t ordinal = 0;
};

struct Fact {
  Name name;
  const yaml::Node* node = nullptr;
  Typed typed;
  Read<FactScope> scope;
  const yaml::Node* default_node = nullptr;
  Read<std::string_view> note;
  /// Set by check_facts().
  FactValue start;
};

/// An entry under a character's `facts`, as it is written. The value is null if it is empty.
struct WrittenFact {
  Name name;
  const yaml::Node* value = nullptr;
};

/// The same, resolved.
struct FactStart {
  std::uint32_t fact = 0;
  FactValue value;
};

void read_facts(const Slot& section, Model& model);
void check_facts(Model& model, Report& report);
void emit_facts(const Model& model, Tables& tables);
void dump_facts(Dump& dump);

[[nodiscard]] blob::FactValue emit_fact_value(const FactValue& value, Tables& tables);

/// Reads a slot of `point_shape` that is not left out. Nothing after a fault.
[[nodiscard]] std::optional<std::array<double, 3>> read_point(const Slot& slot);

[[nodiscard]] std::vector<WrittenFact> read_written_facts(const Slot& slot);
/// Leaves out what is at fault.
[[nodiscard]] std::vector<FactStart> resolve_written_facts(std::span<const WrittenFact> written,
                                                           Model& model, Report& report);

}  // namespace mien::compiler::catalog

namespace mien::compiler::diff {
void compare_fact(const Match& match, Update& update);

}  // namespace mien::compiler::diff
