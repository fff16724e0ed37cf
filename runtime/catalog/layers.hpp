#pragma once

#include <span>
#include <type_traits>

#include "mien/catalog.hpp"
#include "mien_generated.h"

namespace mien {

class World;

namespace detail {

struct Layer;
struct Listener;
struct Overlay;
struct Speech;
struct VerbHandler;

/// A row of the table of verifying. It is skipped for a blob without its feature, and may rely on
/// the rows before it.
struct Verifying {
  blob::Feature feature;
  bool (*passes)(const blob::Catalog&);
};

/// State, prompts and verbs, which every choice of layers has.
[[nodiscard]] bool valid_base(const blob::Catalog& catalog);

/// A blob with any other feature is refused, so nothing runs that has not been verified.
constexpr blob::Feature features_of(std::span<const Verifying> rows) {
  using Bits = std::underlying_type_t<blob::Feature>;
  // verify_content() checks history itself, and each layer checks its own part of society.
  auto bits = static_cast<Bits>(blob::Feature::history) | static_cast<Bits>(blob::Feature::society);
  for (const Verifying& row : rows) bits |= static_cast<Bits>(row.feature);
  return static_cast<blob::Feature>(bits);
}

}  // namespace detail

struct Layers {
  /// In the order in which they run within an instant.
  std::span<const detail::Layer* const> each;
  std::span<const detail::Verifying> verifying;
  /// These two are null without behavior.
  const detail::Listener* listener = nullptr;
  const detail::VerbHandler* verb_handler = nullptr;
  /// Null without thoughts.
  const detail::Overlay* overlay = nullptr;
  /// Null without words.
  const detail::Speech* speech = nullptr;
  blob::Feature features = detail::features_of(verifying);
};

}  // namespace mien
