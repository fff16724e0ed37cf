#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/shape/slot.hpp"

// Channels, and what actions and objects write to them.

namespace mien::compiler::catalog {

struct Model;

struct Channel {
  /// It has no node if it is built in.
  Name name;
  Read<std::string_view> note;
};

struct ActionIntent {
  Name channel;
  Read<std::string_view> clip;
  Read<double> priority;
  /// Set by check_intents().
  std::optional<std::uint32_t> channel_number;
};

struct ObjectLook {
  Read<double> priority;
  Read<double> within;
};

void declare_built_in_channels(Model& model, Report& report);
void read_channels(const Slot& section, Model& model);

[[nodiscard]] std::vector<ActionIntent> read_intents(const Slot& slot);
void check_intents(Model& model, Report& report);

/// Nothing when it is left out.
[[nodiscard]] std::optional<ObjectLook> read_object_look(const Slot& slot);

}  // namespace mien::compiler::catalog
