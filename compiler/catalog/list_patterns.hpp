#pragma once

#include <string>
#include <string_view>

namespace mien::compiler::catalog {

struct Joiners {
  std::string join;
  std::string last;
  std::string pair;
};

/// What ICU puts between the items of a list in this language. For a language that it does not
/// know, that is a comma.
[[nodiscard]] Joiners icu_joiners(std::string_view tag);

}  // namespace mien::compiler::catalog
