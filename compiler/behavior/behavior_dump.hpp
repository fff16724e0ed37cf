#pragma once

#include <nlohmann/json_fwd.hpp>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// Adds behavior's sections to the dump of the rest, and its keys to the axes, verbs and
/// characters.
void add_behavior(const Catalog& catalog, nlohmann::ordered_json& dump);

}  // namespace mien::compiler
