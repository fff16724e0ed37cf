#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "compiler/diagnostics/report.hpp"
#include "compiler/shape/shape.hpp"
#include "compiler/yaml/tree.hpp"

// Valid YAML that does not mean what its author did. Inside `{ }`, every comma starts an entry, and
// an entry with no `: ` is a key with no value.

namespace mien::compiler {

/// Whether the shape, or one of its alternatives, is of this type.
[[nodiscard]] bool may_be(const Shape& shape, Type type);

/// A key with no colon after it, like `for now` in `{text: is fed, for now}`.
[[nodiscard]] bool is_bare_key(const yaml::Entry& entry);

/// Whether a map, which may be null, has a key that is nearly one of these.
[[nodiscard]] bool has_misspelt_key(const yaml::Node* map, std::span<const std::string_view> keys);

/// The whole of `0,5`, for a node that is its `0` in `{rate: 0,5}`.
[[nodiscard]] std::optional<Span> number_split_by_comma(const yaml::Node& node);

/// Whether a node is the `min(a` of `{wait: min(a, b)}`.
[[nodiscard]] bool is_call_split_by_comma(const yaml::Node& node);

/// How many entries after the first are the rest of its value, which has this shape (null if its
/// key is unknown). A split text or formula is reported here, and a split number when it is read.
[[nodiscard]] std::size_t skip_split_value(std::span<const yaml::Entry> entries, const Shape* shape,
                                           Report& report);

/// `nerves`, for a plain scalar `nerves:5`; else empty.
[[nodiscard]] std::string_view key_without_space(const yaml::Node& node);
void report_missing_space(const yaml::Node& node, Code code, Report& report);

/// `{subject}` or `[sighs]`, which YAML reads as a map or a list.
[[nodiscard]] bool looks_like_text(const yaml::Node& node);
void report_unquoted_text(const yaml::Node& node, Report& report);

/// Reports a list of more than two items if it is a range with decimal commas: `[0,5, 10]`.
[[nodiscard]] bool report_split_range(const yaml::Node& list, std::string_view expected,
                                      Report& report);

}  // namespace mien::compiler
