#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::edit {

/// A change of a part of a scalar's or a key's text.
struct Rewording {
  const yaml::Node* node = nullptr;
  /// A view into the node's text.
  std::string_view part;
  std::string text;
};

/// The nodes may be of several files, and a rewording may be repeated. A text keeps its quotes and
/// its line breaks. Of an anchored text's aliases, only those that are reworded too will read
/// otherwise. Throws Refusal if a map would have a key twice.
[[nodiscard]] std::vector<Edit> rewording_edits(std::span<const Rewording> rewordings);

}  // namespace mien::compiler::edit
