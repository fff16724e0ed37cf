#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "compiler/core/section.hpp"
#include "compiler/core/variables.hpp"

namespace mien::compiler::catalog {

struct BehaviorTables;

struct ActionIntent {
  Name channel;
  Read<std::string_view> clip;
  Read<double> priority;
  /// Set by check_presence().
  std::optional<std::uint32_t> channel_number;
};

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

/// An `event` key, resolved.
struct ResolvedEvent {
  std::optional<std::uint32_t> event;
  /// Its parameters.
  Locals locals;
  /// It names no event.
  bool is_broken = false;
};

void declare_crossing(Model& model, Report& report);
void read_events(const Slot& section, Model& model);
/// Also gives `crossing` its parameters, whose choices are the catalog's axes and bands.
void check_events(Model& model, Report& report);
void emit_events(const Model& model, BehaviorTables& tables);
void dump_events(Dump& dump);

void declare_go_to(Model& model, Report& report);
void read_actions(const Slot& section, Model& model);
void check_actions(Model& model, Report& report);
void emit_actions(const Model& model, BehaviorTables& tables);
void dump_actions(Dump& dump);

void read_cues(const Slot& section, Model& model);
void check_cues(Model& model, Report& report);
void emit_cues(const Model& model, BehaviorTables& tables);
void dump_cues(Dump& dump);

/// The name may be left out.
[[nodiscard]] ResolvedEvent resolve_event(const Name& name, Model& model, Report& report);

}  // namespace mien::compiler::catalog
