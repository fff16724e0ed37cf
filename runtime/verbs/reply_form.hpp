#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/status.hpp"
#include "runtime/json/reader.hpp"

namespace mien::detail {

/// It also bounds how often a byte is read by attempts at JSON that fail.
inline constexpr std::uint32_t max_reply_depth = 16;

/// What shows that words outside any valid JSON are not plain speech.
enum class Notation : std::uint8_t {
  none,
  /// A key or a call in another notation, such as `action: null` or `give_key()`.
  field,
  /// A line that starts as `Thought:` does.
  thought,
  /// A part of an object that is not valid JSON, such as `{'say':` or `"action":`.
  broken_json,
};

/// What `text` starts with. `before` is the byte before it, or a line break at the start. It reads
/// a bounded number of bytes.
[[nodiscard]] Notation notation_at(std::string_view text, char before);

/// What a model meant for its listener: one JSON object, or else prose.
struct ModelAnswer {
  Json object;
  std::string_view prose;
};

/// Leaves out reasoning, special tokens, code fences and the words around an object. It takes time
/// in proportion to `text`. Prose is in place, or in `room` if a marker splits it. Fails with
/// `malformed` if nothing is left, or only what must not be spoken, and with `buffer_too_small`.
Result<ModelAnswer> find_answer(std::string_view text, std::span<char> room);

/// The rest of a reply that may be unfinished, from the brace with which its answer begins. It is
/// empty if the answer has not begun, or begins with words.
[[nodiscard]] std::string_view find_start_of_answer(std::string_view text);

/// The parts of a reply. Nothing here depends on a catalog.
struct ReplyForm {
  /// A reply that is not JSON.
  std::string_view prose;
  /// A string, or absent.
  Json say;
  /// A string, or absent when there is no action.
  Json verb;
  Json params;
};

/// Reads what find_answer() finds, and fails as it does. Only prose can be in `room`.
Result<ReplyForm> read_reply_form(std::string_view text, std::span<char> room);

}  // namespace mien::detail
