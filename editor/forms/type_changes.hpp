#pragma once

#include <string>
#include <string_view>

#include "editor/document/snapshot.hpp"

// A type is written as its name, or as a map with `type` and `range`, or with `choice`. A fact is
// such a map with more keys. Nothing here draws.

namespace mien::editor::forms {

inline constexpr std::string_view choice_type = "choice";

/// As it is written, or `choice`. Empty if there is none.
[[nodiscard]] std::string_view type_name_of(const compiler::yaml::Node* type);

[[nodiscard]] bool takes_range(std::string_view type_name);

/// Keeps a range that the new type takes too, and drops what it has no use for, a default included.
[[nodiscard]] Change retyping(const Address& type, const compiler::yaml::Node* written,
                              std::string_view name);

}  // namespace mien::editor::forms
