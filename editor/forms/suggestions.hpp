#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/shape/shape.hpp"
#include "editor/forms/declarations.hpp"

// What the pickers of behavior's fields offer. Nothing here draws.

namespace mien::editor::forms {

/// Names that a field takes though no section declares them: states, tags, topics and face weights.
[[nodiscard]] std::vector<std::string_view> words_for(const Snapshot& snapshot,
                                                      const Address& record,
                                                      const compiler::Field& field);

/// Whether a scalar of this shape is typed, but has a list of suggestions beside it.
[[nodiscard]] bool has_suggestions(const compiler::Shape& shape);

/// For a condition, tests of what the catalog declares. For a target, those in sight at `address`.
[[nodiscard]] std::vector<std::string> suggestions_for(const Snapshot& snapshot,
                                                       const Address& address,
                                                       const compiler::Shape& shape);

/// A suggestion is joined to a condition with `and`, and takes the place of anything else.
[[nodiscard]] std::string with_suggestion(std::string_view text, std::string_view suggestion,
                                          const compiler::Shape& shape);

/// What can be given where a choice is wanted: its names, and the parameters and facts that list
/// the same. Nothing for another type.
[[nodiscard]] std::vector<std::string_view> choices_in_sight(const Snapshot& snapshot,
                                                             const Address& address,
                                                             const TypedName& wanted);

/// The parameters in sight that hold someone, and then `player`.
[[nodiscard]] std::vector<std::string> others_in_sight(const Snapshot& snapshot,
                                                       const Address& address);

}  // namespace mien::editor::forms
