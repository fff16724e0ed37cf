#pragma once

#include "compiler/text/source.hpp"
#include "compiler/yaml/arena.hpp"
#include "compiler/yaml/outline.hpp"

namespace mien::compiler::yaml {

/// Builds the nodes from yaml-cpp's events, each with the span of its tokens, and returns the root.
/// Adds to the outline's slips, and throws one that leaves no tree. No text is ever dropped: every
/// token must find its event.
[[nodiscard]] const Node& build_nodes(const Source& source, Outline& outline, Arena& arena);

}  // namespace mien::compiler::yaml
