#pragma once

#include "runtime/journal/output.hpp"

namespace mien::detail {

/// `field` points to the type that has this field_letter.
void write_field(const World& world, char letter, const void* field, JournalOutput& out);

/// What follows `create` and `reload`.
void write_world_and_blob(const World& world, JournalOutput& out);

}  // namespace mien::detail
