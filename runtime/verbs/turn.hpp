#pragma once

#include <cstddef>
#include <span>

#include "mien/turn.hpp"

namespace mien::detail {

/// A talk's history and a turn's messages, in arrays of any layout. The C API has its own.
struct TurnArrays {
  const void* history = nullptr;
  std::size_t history_count = 0;
  PastTurn (*past_turn)(const void* history, std::size_t place) = nullptr;
  /// Without `put`, the turn is one text.
  void* messages = nullptr;
  std::size_t capacity = 0;
  void (*put)(void* messages, std::size_t place, const TurnMessage&) = nullptr;
};

/// Leaves the result's `messages` empty, and reads the history from `arrays`.
WrittenMessages write_whole_turn(const World& world, Character who, std::span<char> buffer,
                                 const TurnArrays& arrays, const Talk& talk, const Turn& turn);

}  // namespace mien::detail
