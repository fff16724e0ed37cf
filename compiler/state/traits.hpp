#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

/// What one trait does to one axis.
struct Effect {
  Name axis;
  Read<double> baseline_shift;
  Read<double> upward_scale;
  Read<double> downward_scale;
  Read<double> sensitivity;
  /// These two are set by check_traits().
  std::optional<std::uint32_t> axis_number;
  std::uint32_t trait_number = 0;
};

struct Trait {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<Effect> effects;
  Read<std::string_view> note;
};

void read_traits(const Slot& section, Model& model);
void check_traits(Model& model, Report& report);
void emit_traits(const Model& model, Tables& tables);
void dump_traits(Dump& dump);

/// For each axis, the effects on it by ascending trait, which is how a blob keeps them.
[[nodiscard]] std::vector<std::vector<const Effect*>> effects_by_axis(const Model& model);
void emit_effects(std::span<const Effect* const> effects, Tables& tables);

}  // namespace mien::compiler::catalog
