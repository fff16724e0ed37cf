#pragma once

#include <string_view>
#include <vector>

#include "compiler/edit/operation.hpp"

namespace mien::compiler::edit {

using Edits = std::vector<Edit>;

/// Gives a scalar, a key or an alias this text, in the quotes that it has if the text allows.
[[nodiscard]] Edit respell(const yaml::Node& node, std::string_view text);

/// Writes a value in place of a node's text. The node's anchor and the comment beside it stay, and
/// anchors inside it are lost. `anchor` is a new one, with its `&`.
void replace(const yaml::Node& node, const Value& value, Edits& edits,
             std::string_view anchor = {});

}  // namespace mien::compiler::edit
