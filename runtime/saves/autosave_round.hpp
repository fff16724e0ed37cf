#pragma once

#include "runtime/saves/autosave_ledger.hpp"

// What is read and written when: the work of Autosave::update() and Autosave::flush().

namespace mien::detail {

Status update_store(Ledger& ledger, World& world, Time real_time);
Status flush_store(Ledger& ledger, World& world);
Status flush_store(Ledger& ledger, World& world, Character who);

}  // namespace mien::detail
