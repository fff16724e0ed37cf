#pragma once

#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;
struct Tables;

void read_presence(const Record& file, Model& model);
void check_presence(Model& model, Report& report);

/// Whether the catalog has an emote, a profile, a channel of its own, an intent or an object's
/// look.
[[nodiscard]] bool has_presence(const Model& model);

/// Fills Tables::presence, if it has.
void emit_presence(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
