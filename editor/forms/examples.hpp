#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compiler/behavior/step_kinds.hpp"
#include "editor/forms/declarations.hpp"

// Small valid values for whatever is added, in the catalog's own names. Nothing here draws.

namespace mien::editor::forms {

/// Valid in every catalog, and plainly something to type over.
inline constexpr const char* example_condition = "clock in 06:00..18:00";

/// A record has its required fields. A shape with no evident example gives a blank.
[[nodiscard]] edit::Value example_of(const Snapshot& snapshot, const compiler::Shape& shape);
[[nodiscard]] edit::Value example_of(const Snapshot& snapshot, const compiler::Field& field);

/// The value for a new key of a map of this shape.
[[nodiscard]] edit::Value example_entry(const Snapshot& snapshot, const compiler::Shape& map,
                                        std::string_view key);

/// The kind of declared names that a field takes, if it is one of behavior's or presence's.
[[nodiscard]] std::optional<compiler::catalog::NameKind> kind_named_by(
    const compiler::Field& field);

/// `plough`, or `{run_from: {threat: player}}`. It keeps those of `arguments` that still fit.
[[nodiscard]] edit::Value invocation_of(const Snapshot& snapshot, compiler::catalog::NameKind kind,
                                        std::string_view name, const yaml::Node* arguments);

/// What `modify` can add to, or with `any_fact` what `set` can set: `nerves`, `trust(player)`.
[[nodiscard]] std::vector<std::string> writable_names(const Snapshot& snapshot,
                                                      const Address& address, bool any_fact);

/// Those with no `while`.
[[nodiscard]] std::vector<std::string_view> remembered_thoughts(const Snapshot& snapshot);
[[nodiscard]] bool needs_target(const Snapshot& snapshot, std::string_view thought);
/// The value of a `remember` or a `forget`, about the likeliest target in sight.
[[nodiscard]] edit::Value thought_about(const Snapshot& snapshot, const Address& step,
                                        std::string_view thought, bool with_target);

/// Nothing if the catalog does not declare what such a step must name.
[[nodiscard]] std::optional<edit::Value> example_step(const Snapshot& snapshot,
                                                      const compiler::catalog::StepKind& kind,
                                                      const Address& list);

/// A face weight's, or a rhythm's in seconds, over the range of a mood or a need if there is one.
[[nodiscard]] std::optional<edit::Value> example_curve(const Snapshot& snapshot, bool is_rhythm);

/// A list with one step that takes time and names nothing.
[[nodiscard]] edit::Value example_steps();
/// One list of a `first` or a `pick` that lies within `list`.
[[nodiscard]] edit::Value example_branch(const Address& list);

}  // namespace mien::editor::forms
