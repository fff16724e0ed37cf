#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mien::editor::ui {

enum class Tint : std::uint8_t { plain, key, number, quoted, anchor, punctuation, comment };

/// One for each byte. It sees a line alone, so the text of a block scalar may be taken for more.
[[nodiscard]] std::vector<Tint> yaml_tints(std::string_view line);

}  // namespace mien::editor::ui
