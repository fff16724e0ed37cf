#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "mien/catalog.hpp"

// A catalog's names as source code, so that a game's typo fails to compile. They are texts and not
// indices, so they hold for any blob that has those names.

namespace mien::compiler::ids {

/// Two of the catalog's names would be one identifier.
struct Clash : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Each throws Clash, or std::invalid_argument if `space` can't name a namespace.
[[nodiscard]] std::string write_cpp(const Catalog& catalog, std::string_view space);
[[nodiscard]] std::string write_csharp(const Catalog& catalog, std::string_view space);

}  // namespace mien::compiler::ids
