#pragma once

#include <span>
#include <string_view>

#include "mien/status.hpp"
#include "runtime/json/reader.hpp"

namespace mien::detail {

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
