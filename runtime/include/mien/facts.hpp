#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// What the game tells Mien, for conditions to read. The calls with no character are for facts with
// `scope: world`, and the others for the rest; a fact of the other scope is `unknown_fact`.
// A fact with `scope: relationship` needs a target (`toward`), and others take none; either slip is
// `bad_target`. Toward each target that it is not at its default, it takes one of
// WorldOptions::pairs.

namespace mien {

/// A fact's place in its catalog. Like an AxisId, it belongs to one blob.
struct FactId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(FactId, FactId) = default;
};

Result<FactId> find_fact(const Catalog& catalog, std::string_view name);

/// A number is clamped to its range. A fraction for an `integer`, and a name that a `choice` lacks,
/// are `bad_value`. A target or a text is copied, and counts among WorldOptions::names. Those two,
/// a choice and a point may be none: `Value()`, or an empty text.
Status set_fact(World& world, Character who, IdOrName<FactId> fact, const Value& value,
                std::string_view toward = {});
Status set_fact(World& world, IdOrName<FactId> fact, const Value& value);

/// A text is valid until the fact changes or its character is removed.
Result<Value> fact_of(const World& world, Character who, IdOrName<FactId> fact,
                      std::string_view toward = {});
Result<Value> fact_of(const World& world, IdOrName<FactId> fact);

struct FactPair {
  FactId fact;
  /// Valid until the fact is at its default again or its character is removed.
  std::string_view toward;
};

/// Returns how many relationship facts of this character are not at their defaults, and lists as
/// many as fit in `pairs`, the newest first.
Result<std::size_t> list_fact_pairs(const World& world, Character who, std::span<FactPair> pairs);

}  // namespace mien
