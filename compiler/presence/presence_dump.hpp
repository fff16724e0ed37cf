#pragma once

#include <nlohmann/json_fwd.hpp>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// Adds presence's sections to the dump of the rest, and its keys to the characters, actions and
/// objects.
void add_presence(const Catalog& catalog, nlohmann::ordered_json& dump);

}  // namespace mien::compiler
