#pragma once

#include <string_view>

#include "editor/forms/declarations.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::forms {

/// The names that fit where `before` ends, in a condition or a formula at this address. Those that
/// start with what is typed come before those that have it further in. None once it is a whole
/// name.
[[nodiscard]] ui::Completions completions_for(const Snapshot& snapshot, const Address& address,
                                              std::string_view before);

}  // namespace mien::editor::forms
