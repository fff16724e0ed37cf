#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "compiler/core/variables.hpp"
#include "compiler/presence/channels.hpp"

namespace mien::compiler::catalog {

struct BehaviorTables;

/// An event, an action or a cue. The first event is `crossing` and the first action `go_to`, and
/// their names have no node.
struct Signature {
  Name name;
  /// Its record. Null if it is empty.
  const yaml::Node* node = nullptr;
  Variables params;
  Read<std::int64_t> takes;
  /// A fault may have hidden a parameter.
  bool is_uncertain = false;
  std::vector<ActionIntent> intents;
};

/// Places among the parameters of `crossing`.
inline constexpr std::size_t crossing_axis = 0;
inline constexpr std::size_t crossing_band = 1;
inline constexpr std::size_t crossing_target = 2;

/// An `event` key, resolved.
struct ResolvedEvent {
  std::optional<std::uint32_t> event;
  /// Its parameters.
  Locals locals;
  /// It names no event.
  bool is_broken = false;
};

void declare_built_in_signatures(Model& model, Report& report);
void read_signatures(const Record& file, Model& model);
/// Also gives `crossing` its parameters, whose choices are the catalog's axes and bands.
void check_signatures(Model& model, Report& report);
void emit_signatures(const Model& model, BehaviorTables& tables);

/// The name may be left out.
[[nodiscard]] ResolvedEvent resolve_event(const Name& name, Model& model, Report& report);

}  // namespace mien::compiler::catalog
