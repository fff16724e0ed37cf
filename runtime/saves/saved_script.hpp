#pragma once

#include <cstdint>

#include "runtime/saves/saved_arguments.hpp"

// A script's place on the agenda, in a save. Each adds to, or reads from, the script's object.

namespace mien::detail {

void write_agenda_entry(const Agent& agent, std::uint32_t slot, Writer& out);
void list_names_of_agenda_entry(const Catalog& catalog, const Json& entry, HeldNames& names);
void read_agenda_entry(const Agent& agent, std::uint32_t slot, const Json& entry);

}  // namespace mien::detail
