#pragma once

#include <span>
#include <string_view>

#include "mien/status.hpp"
#include "runtime/json/reader.hpp"

namespace mien::detail {

/// What a model meant for its listener: one JSON object, or else prose.
struct ModelAnswer {
  Json object;
  std::string_view prose;
};

/// Leaves out reasoning, special tokens, code fences and the words around an object. It takes time
/// in proportion to `text`. Prose is in place, or in `room` if a marker splits it. Fails with
/// `malformed` if nothing is left, or only what must not be spoken, and with `buffer_too_small`.
Result<ModelAnswer> find_answer(std::string_view text, std::span<char> room);

}  // namespace mien::detail
