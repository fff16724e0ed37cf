#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "editor/document/snapshot.hpp"

// The names within things that are tied to their uses, as compiler/core/ties.hpp has it.

namespace mien::editor {

enum class PartKind : std::uint8_t { parameter, role, choice, tag, topic, weight };

[[nodiscard]] std::string_view noun(PartKind kind);

/// What the key, or the list's item, that this path ends in gives a name to.
[[nodiscard]] std::optional<PartKind> part_at(const edit::Path& path);

/// The key or the scalar that spells the part at this path. Null if there is none.
[[nodiscard]] const compiler::yaml::Node* spelling_at(const compiler::yaml::Node& root,
                                                      const edit::Path& path);

/// An item of a list of names: itself, or the `id` of a choice that is written as a map.
[[nodiscard]] const compiler::yaml::Node& name_of_item(const compiler::yaml::Node& item);

/// The items of `choice` lists that are renamed along with this spelling.
[[nodiscard]] std::vector<Address> tied_choices(const compiler::catalog::Model& model,
                                                const compiler::yaml::Node& spelling);

/// It is a tag, a topic or a face weight that the catalog has.
[[nodiscard]] bool is_known_word(const compiler::catalog::Model& model, PartKind kind,
                                 std::string_view word);

/// Where the catalog spells the part that a scenario refers to: in several places if the scenario
/// does not say whose it is.
[[nodiscard]] std::vector<const compiler::yaml::Node*> declarations_of_part(
    const compiler::catalog::Model& model, const compiler::catalog::Reference& reference);

}  // namespace mien::editor
