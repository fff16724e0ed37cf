#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// Each has a row in the table of sections.
enum class NameKind : std::uint8_t {
  axis,
  trait,
  target,
  character,
  fact,
  verb,
  event,
  action,
  cue,
  rule,
  script,
  machine,
  object,
  goal,
  emote,
  profile,
  channel,
  thought,
  remark,
  /// Not a kind, but their number.
  count
};
inline constexpr auto name_kind_count = static_cast<std::size_t>(NameKind::count);

/// A place where a name is used, as its reader resolved it. Renaming changes these and the
/// declaration.
struct Reference {
  NameKind kind = NameKind::axis;
  std::string_view name;
  /// The scalar or key that holds it.
  const yaml::Node* node = nullptr;
  /// If not empty, the place names this part of `name`: a band, a state, a fact's choice, a
  /// parameter or a face weight. With no `name`, it is the part of any thing of the kind.
  std::string_view part;
  /// It is unquoted in a condition, so a new name such as `and` would need quotes.
  bool is_bare_word = false;
  /// If not empty, `part` is one of this parameter's choices.
  std::string_view parameter;

  /// A view into the node's text, so it also tells where in that text the name stands.
  [[nodiscard]] std::string_view written() const { return part.empty() ? name : part; }
};

using References = std::vector<Reference>;

}  // namespace mien::compiler::catalog
