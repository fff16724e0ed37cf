#pragma once

#include <cstddef>
#include <string_view>

#include "compiler/edit/path.hpp"

// Each reason for which an edit can't be made, and its wording. All throw Refusal.

namespace mien::compiler::edit {

void require_readable(const yaml::Node& node);
/// The node is the map or list that step number `depth` of the path needs.
void require_step(const yaml::Node& node, const Path& path, std::size_t depth);
void require_free_key(const yaml::Node& map, std::string_view key);

[[noreturn]] void refuse_step(const Path& path, std::size_t depth);
[[noreturn]] void refuse_missing(const Path& path);
[[noreturn]] void refuse_merged_anchor(const yaml::Anchor& anchor);
[[noreturn]] void refuse_repeated_anchor(const yaml::Anchor& anchor);

}  // namespace mien::compiler::edit
