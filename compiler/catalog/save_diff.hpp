#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// One thing that a change of content does to players' saves.
struct SaveChange {
  /// An orphaned value is no longer used, and a misread one loads with another meaning.
  enum class Effect : std::uint8_t { orphaned, clamped, misread, renamed, added, changed };

  Effect effect = Effect::changed;
  std::string message;
  /// What would keep the saved values. Each change that harms has one.
  std::string fix;

  [[nodiscard]] bool harms() const { return effect <= Effect::misread; }
};

/// The harmful ones come first.
[[nodiscard]] std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after);

}  // namespace mien::compiler
