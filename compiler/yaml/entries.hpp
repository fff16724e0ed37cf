#pragma once

#include <span>
#include <vector>

#include "compiler/yaml/slips.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

[[nodiscard]] bool is_merge_key(const Node* key);

/// Adds the slip with the node's range and path.
void add_slip(std::vector<Slip>& slips, const Node& node, Slip slip);

/// Turns a map's keys and values, which alternate in `written`, into its entries: merges are
/// applied, and the second of two equal keys is left out. Returns false if a slip leaves it unknown
/// what the map holds.
[[nodiscard]] bool resolve_entries(std::span<const Node* const> written,
                                   std::vector<Entry>& entries, std::vector<Slip>& slips);

}  // namespace mien::compiler::yaml
