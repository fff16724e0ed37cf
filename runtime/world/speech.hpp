#pragma once

#include <array>
#include <cstdint>

#include "mien/character.hpp"
#include "runtime/catalog/content.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

class Wording;
struct Identity;
struct Words;

/// For a number, or for a form that a save has written with escapes.
using PieceRoom = std::array<char, 512>;

/// How spawning and prompts reach facts in texts and names that decline, without linking them.
struct Speech {
  /// For a piece that needs Feature.words. Returns how many of the next pieces to pass over.
  std::uint32_t (*read_piece)(const Wording&, const blob::Piece&, Words& read, PieceRoom&);
  /// These two are for options that have forms.
  Status (*check_forms)(const World&, const SpawnOptions&);
  void (*keep_forms)(World&, std::uint32_t character, const SpawnOptions&);
  /// For a name that Names::has_departed(): gives its gender, and either the subject that the game
  /// gave it or its catalog's character.
  void (*name_departed)(const World&, Link id, Identity& was, Words& subject);
};

}  // namespace mien::detail
