#pragma once

#include <string>
#include <string_view>

#include "editor/document/change.hpp"

// The texts that a new thing starts with. They are made from its id.

namespace mien::editor::forms {

/// `hot_headed` gives "hot headed".
[[nodiscard]] std::string id_as_words(std::string_view id);
/// `hot_headed` gives "Hot headed".
[[nodiscard]] std::string id_as_title(std::string_view id);

/// Of a new axis's middle band, or of its highest.
[[nodiscard]] std::string example_band_text(std::string_view axis, bool is_relationship,
                                            bool is_highest);

/// Whether the text at `path` is the one that its thing would have started with.
[[nodiscard]] bool is_example_text(const edit::Path& path, std::string_view text);

}  // namespace mien::editor::forms
