#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "compiler/text/source.hpp"
#include "compiler/yaml/arena.hpp"
#include "compiler/yaml/outline.hpp"
#include "compiler/yaml/slips.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

/// Builds the nodes from yaml-cpp's events, each with the span of its tokens, and returns the root.
/// Adds to the outline's slips, and throws one that leaves no tree. No text is ever dropped: every
/// token must find its event.
[[nodiscard]] const Node& build_nodes(const Source& source, Outline& outline, Arena& arena);

[[nodiscard]] bool is_merge_key(const Node* key);

/// Adds the slip with the node's range and path.
void add_slip(std::vector<Slip>& slips, const Node& node, Slip slip);

/// Turns a map's keys and values, which alternate in `written`, into its entries: merges are
/// applied, and the second of two equal keys is left out. Returns false if a slip leaves it unknown
/// what the map holds.
[[nodiscard]] bool resolve_entries(std::span<const Node* const> written,
                                   std::vector<Entry>& entries, std::vector<Slip>& slips);

[[nodiscard]] Style scalar_style(std::string_view written);

/// A scalar's content in NFC, from its text in the source and from what yaml-cpp made of that. It
/// is a view into `written` wherever it stands there unchanged, and else is kept in the arena.
[[nodiscard]] std::string_view scalar_content(std::string_view written, std::string_view parsed,
                                              Arena& arena);

}  // namespace mien::compiler::yaml
