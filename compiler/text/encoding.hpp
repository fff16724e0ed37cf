#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compiler/text/source.hpp"

namespace mien::compiler {

struct Decoded {
  std::string text;
  Encoding encoding = Encoding::utf8;
  /// The first, if there are several.
  std::optional<DecodeFault> fault;
};

/// A file's bytes as UTF-8, which they are taken for unless a byte order mark says otherwise. A
/// file that is too large gives no text.
[[nodiscard]] Decoded decode(std::string_view bytes);

}  // namespace mien::compiler
