#pragma once

#include <nlohmann/json.hpp>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// Adds `history`, with the former names and scales, if the catalog has any beyond its axes' names.
void add_history(const Catalog& catalog, nlohmann::ordered_json& dump);

}  // namespace mien::compiler
