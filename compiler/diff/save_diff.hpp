#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// One thing that a change of content does to players' saves.
struct SaveChange {
  /// An orphaned value stays in saves and is no longer used.
  enum class Effect : std::uint8_t { orphaned, clamped, renamed, added, changed };

  Effect effect = Effect::changed;
  std::string message;

  [[nodiscard]] bool harms() const { return effect <= Effect::clamped; }
};

/// The harmful ones come first.
[[nodiscard]] std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after);

}  // namespace mien::compiler
