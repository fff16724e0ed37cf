#pragma once

#include <string_view>

#include "runtime/conditions/evaluate.hpp"
#include "runtime/json/writer.hpp"

namespace mien::detail {

/// One of the catalog's conditions, as it stands for one character now.
struct Inspected {
  const World& world;
  /// A run of Catalog.code. An empty one holds.
  ConditionCode code;
  /// They draw nothing.
  ConditionBindings bindings;
  /// Its key in the catalog, which stands in for the terms in a blob that has no texts of them.
  std::string_view key = "when";
  /// Above 0 if behavior samples its arithmetic.
  Time sample{};
  /// What has yet to bring its parameters. Whatever reads one is then unknown, even beside `none`.
  std::string_view awaited;

  [[nodiscard]] Answer answer() const;
  /// Needs an answer other than yes. Writes the terms that are not true, with the `and` and the
  /// `or` between them. With `in_and`, an `or` gets parentheses.
  void write_terms(Writer& out, bool in_and) const;
};

/// The same for something that needs both, neither of which holds. A term of both stands once.
void write_terms_of_both(Writer& out, const Inspected& first, const Inspected& second);

}  // namespace mien::detail
