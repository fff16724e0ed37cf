#pragma once

#include <string>

#include "mien/catalog.hpp"

namespace mien::compiler {

/// All that a blob holds, as JSON for people to read and to compare: names in place of numbers, and
/// texts by language.
[[nodiscard]] std::string dump_json(const Catalog& catalog);

}  // namespace mien::compiler
