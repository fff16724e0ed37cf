#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/world/core.hpp"

// What a character was spawned as, by name, so that a world's save or a reload can spawn it again.
// A name that the catalog no longer has is passed over.

namespace mien::detail {

/// `place` is the character's among those of the save. It stands for the spawn order, unless that
/// is another.
void write_spawned_as(const World& world, std::uint32_t character, std::uint32_t place,
                      Writer& out);
[[nodiscard]] std::uint32_t spawn_order_of(const Json& spawned_as, std::uint32_t place);

[[nodiscard]] Link model_of(const Catalog& catalog, const Json& spawned_as);

/// Empty if none was given.
[[nodiscard]] std::string_view subject_of(const Json& spawned_as, JsonStringRoom& room);

/// move_in(), as the save says. Needs room for the id and the subject.
void move_in_as(World& world, std::uint32_t index, std::string_view id, const Json& spawned_as);

}  // namespace mien::detail
