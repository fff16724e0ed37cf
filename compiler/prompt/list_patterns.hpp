#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mien::compiler::catalog {

struct Joiners {
  std::string join;
  std::string last;
  std::string pair;
};

/// What ICU puts between the items of a list in this language. For a language that it does not
/// know, that is a comma.
[[nodiscard]] Joiners icu_joiners(std::string_view tag);

/// How ICU changes the joiner before a list's last item, by the way that the item starts.
struct JoinerRule {
  /// A joiner that ends in `usual` ends in `changed` instead.
  std::string_view usual;
  std::string_view changed;
  /// An inclusive range of the numbers that detail::PhraseStart gives.
  struct Starts {
    std::uint32_t min;
    std::uint32_t max;
  };
  /// None for most languages.
  std::vector<Starts> starts;
};

[[nodiscard]] JoinerRule joiner_rule(std::string_view tag);

}  // namespace mien::compiler::catalog
