#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/verbs.hpp"

// All that a language model is told for one reply: the persona, who is listening, the instructions,
// example turns made from the verbs on offer, the talk so far, the state and the new line. What
// changes least comes first, so a server can reuse its work on that.

namespace mien {

struct PastTurn {
  std::string_view said;
  /// The model's raw reply. A model imitates these, so pass none whose action was refused.
  std::string_view reply;
};

/// Where the state sentence goes: in the newest message, after the instructions, or not at all.
enum class StatePlacement : std::uint8_t { before_line, after_line, system, nowhere };

struct Talk {
  /// What is said to the character. It is quoted, so it cannot pass for anything but speech.
  std::string_view said;
  /// Oldest first.
  std::span<const PastTurn> history;
  StatePlacement placement = StatePlacement::before_line;
  /// A large model may do as well with the shorter prompt.
  bool without_examples = false;
};

enum class ChatRole : std::uint8_t { system, user, assistant };

/// The `role` of a chat message: "system", "user" or "assistant".
[[nodiscard]] const char* name(ChatRole role);

struct TurnMessage {
  ChatRole role = ChatRole::system;
  /// In the caller's buffer.
  std::string_view text;
};

struct [[nodiscard]] WrittenMessages {
  /// `buffer_too_small` if either the text or the messages do not fit.
  Status status = Status::ok;
  /// Empty after a failure.
  std::span<const TurnMessage> messages;
  /// The messages and the bytes that the whole turn takes, also after `buffer_too_small`.
  std::size_t count = 0;
  std::size_t size = 0;
};

/// For a chat API or a chat template: one system message, and then the user and the assistant by
/// turns, with the user last.
WrittenMessages write_messages(const World& world, Character who, std::span<char> buffer,
                               std::span<TurnMessage> messages, const Talk& talk,
                               const Turn& turn = {});

/// The same as one text, which the reply continues.
Written write_turn(const World& world, Character who, std::span<char> buffer, const Talk& talk,
                   const Turn& turn = {});

}  // namespace mien
