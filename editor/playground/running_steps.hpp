#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/document/snapshot.hpp"
#include "mien/behavior.hpp"

// Between the steps that a world runs and those that a designer has written.

namespace mien::editor {

/// A step of a blob. It is the same in another blob that has its routine unchanged.
struct StepPlace {
  std::uint32_t routine = 0;
  std::uint64_t hash = 0;
  /// From the routine's root.
  std::uint32_t offset = 0;
  friend bool operator==(const StepPlace&, const StepPlace&) = default;
};

/// How far a character's running script has come.
struct Progress {
  /// Its step, and then those that hold or have called that. Empty if no script runs.
  std::vector<StepPlace> steps;
  /// It is on the way to the place of a `do` with `at`.
  bool is_walking = false;
  /// One of these two changes when the step begins again.
  ActionHandle action;
  Time timer{};
};

[[nodiscard]] Progress progress_of(const World& world, Character who);

/// Both give nothing for a step that is not in the snapshot's catalog.
[[nodiscard]] std::optional<Address> address_of(const Snapshot& snapshot, const StepPlace& place);
[[nodiscard]] std::optional<StepPlace> place_of(const Snapshot& snapshot, const Address& step);

/// The innermost written step in each script or object that is under way, the innermost first.
[[nodiscard]] std::vector<Address> running_steps(const Snapshot& snapshot,
                                                 const Progress& progress);

/// `farm: do plough`
[[nodiscard]] std::string step_label(const Snapshot& snapshot, const Address& step);

}  // namespace mien::editor
