#pragma once

#include <cstdint>

#include "runtime/world/layer.hpp"

namespace mien::detail {

extern const Layer facts_layer;

/// Gives all facts of a character, or of `the_world`, the values that the catalog starts them at.
void start_facts(World& world, std::uint32_t owner);

/// Whether a fact has the value that the catalog starts it at.
[[nodiscard]] bool is_at_start(const World& world, std::uint32_t owner, std::uint32_t fact);

/// Catalog.facts, once the state and the types have been verified.
[[nodiscard]] bool valid_facts(const blob::Catalog& catalog);

}  // namespace mien::detail
