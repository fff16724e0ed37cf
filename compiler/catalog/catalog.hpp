#pragma once

#include <string>
#include <vector>

#include "compiler/diff/update.hpp"
#include "mien/catalog.hpp"

// What the tools tell about compiled catalogs.

namespace mien::compiler {

/// All that a blob holds, as JSON for people to read and to compare: names in place of numbers, and
/// texts by language.
[[nodiscard]] std::string dump_json(const Catalog& catalog);

/// What a change of content does to saves. The harmful ones come first.
[[nodiscard]] std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after);

}  // namespace mien::compiler
