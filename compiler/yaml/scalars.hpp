#pragma once

#include <string_view>

#include "compiler/yaml/arena.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

[[nodiscard]] Style scalar_style(std::string_view written);

/// A scalar's content in NFC, from its text in the source and from what yaml-cpp made of that. It
/// is a view into `written` wherever it stands there unchanged, and else is kept in the arena.
[[nodiscard]] std::string_view scalar_content(std::string_view written, std::string_view parsed,
                                              Arena& arena);

}  // namespace mien::compiler::yaml
