#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "runtime/world/core.hpp"
#include "runtime/world/speech.hpp"

namespace mien::detail {

/// The size and the cost of some text.
struct Measure {
  std::uint64_t size = 0;
  std::uint64_t cost = 0;
  /// How many of its messages fell back to another language.
  std::uint64_t fallbacks = 0;

  Measure& operator+=(const Measure& more) {
    size += more.size;
    cost += more.cost;
    fallbacks += more.fallbacks;
    return *this;
  }
  friend Measure operator+(Measure a, const Measure& b) { return a += b; }
  friend Measure operator-(const Measure& a, const Measure& b) {
    return {a.size - b.size, a.cost - b.cost, a.fallbacks - b.fallbacks};
  }
};

/// A run of text.
struct Words {
  std::string_view text;
  std::uint32_t cost = 0;
  bool fell_back = false;

  [[nodiscard]] Measure measure() const { return {text.size(), cost, fell_back ? 1U : 0U}; }
};

/// Copies as much of a text as fits, and leaves the rest of the room. A forged blob could outgrow
/// its measure by repeating the list, so each copy is checked.
inline void append_within(std::string_view text, std::span<char>& room) {
  const std::size_t size = std::min(text.size(), room.size());
  if (size == 0) return;
  std::memcpy(room.data(), text.data(), size);
  room = room.subspan(size);
}

/// Turns the blob's messages into text, for one speaker, target and language.
class Wording {
 public:
  /// `target` is the world's name for `toward`, if it has one. An empty `toward` is the player.
  Wording(const World& world, const Identity& speaker, Link target, std::string_view toward,
          std::uint32_t language);

  [[nodiscard]] const blob::Phrasing& phrasing() const { return *phrasing_; }

  /// `band` counts through all of the catalog's bands.
  [[nodiscard]] const blob::Message& band_text(std::uint32_t band) const {
    return in_language(band_texts_, band);
  }

  /// What stands before the last of `count` phrases, which is `phrase`.
  [[nodiscard]] const blob::Message& last_joiner(std::size_t count,
                                                 const blob::Message& phrase) const;

  /// For a message that has no arguments.
  [[nodiscard]] Words words(const blob::Message& message) const {
    if (message.pieces().count() == 0) return {};
    const blob::Piece& piece = pieces_[message.pieces().first()];
    return {texts_[piece.text()], piece.cost(), message.fell_back()};
  }

  /// Calls `on_words` for each run of text in a message, and `on_list` where its list goes.
  void walk(const blob::Message& message, const auto& on_words, const auto& on_list) const {
    // Local copies, or the compiler would load each member again after every write of text.
    const Texts texts = texts_;
    const std::uint32_t genders = genders_;
    const blob::Piece* at = pieces_ + message.pieces().first();
    for (const blob::Piece* const end = at + message.pieces().count(); at < end; ++at) {
      const blob::Piece& piece = *at;
      if (((piece.genders() | std::uint32_t{piece.target_genders()} << 8U) & genders) != genders)
        continue;
      if (piece.kind() == blob::PieceKind::literal) {
        on_words(Words{texts[piece.text()], piece.cost()});
      } else if (piece.kind() == blob::PieceKind::list) {
        on_list();
      } else if (piece.kind() < blob::PieceKind::list) {
        on_words(piece.kind() == blob::PieceKind::subject ? subject_ : target_);
      } else {
        PieceRoom room;
        Words read;
        at += Access::layers(world_.catalog()).speech->read_piece(*this, piece, read, room);
        on_words(read);
      }
    }
  }

  /// These two leave out a sentence's list. The first does as append_within() does.
  Measure write(const blob::Message& message, std::span<char>& room) const;
  [[nodiscard]] Measure measure(const blob::Message& message) const {
    std::span<char> no_room;
    return write(message, no_room);
  }

  [[nodiscard]] std::uint32_t language() const { return language_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Identity& speaker() const { return speaker_; }
  /// The target's id. It is empty for the player.
  [[nodiscard]] std::string_view toward() const { return toward_; }
  [[nodiscard]] const Words& subject() const { return subject_; }
  [[nodiscard]] const Words& target() const { return target_; }
  [[nodiscard]] const blob::Message& in_language(const blob::Message* messages,
                                                 std::uint32_t owner) const {
    return messages[std::size_t{owner} * languages_ + language_];
  }

 private:
  const World& world_;
  const Identity& speaker_;
  std::string_view toward_;
  Texts texts_;
  const blob::Piece* pieces_;
  const blob::Message* band_texts_;
  std::uint32_t languages_;
  std::uint32_t language_;
  const blob::Phrasing* phrasing_;
  std::span<const blob::JoinerChange> joiner_changes_;
  Words subject_;
  Words target_;
  /// A bit for the speaker's gender in the low byte, and one for the target's in the next.
  std::uint32_t genders_;
};

}  // namespace mien::detail
