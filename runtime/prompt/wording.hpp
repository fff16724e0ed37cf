#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/world/core.hpp"
#include "runtime/world/speech.hpp"

namespace mien::detail {

/// The size and the cost of some text.
struct Measure {
  std::uint64_t size = 0;
  /// One of its messages fell back to another language. It parts the two sums, which a compiler
  /// would otherwise store apart and load as one, and that stalls.
  bool fell_back = false;
  std::uint64_t cost = 0;

  Measure& operator+=(const Measure& more) {
    size += more.size;
    fell_back |= more.fell_back;
    cost += more.cost;
    return *this;
  }
};

/// A run of text.
struct Words {
  std::string_view text;
  std::uint32_t cost = 0;
  bool fell_back = false;

  [[nodiscard]] Measure measure() const { return {text.size(), fell_back, cost}; }
};

/// Takes as much of each text as fits. A forged blob could outgrow its measure by repeating the
/// list, so each copy is checked.
class TextOutput {
 public:
  explicit TextOutput(std::span<char> room) : end_(room.data()), room_(room.size()) {}

  void append(std::string_view text) {
    const std::size_t size = std::min(text.size(), room_);
    if (size == 0) return;
    room_ -= size;
    std::memcpy(std::exchange(end_, end_ + size), text.data(), size);
  }
  [[nodiscard]] char* end() const { return end_; }

 private:
  char* end_;
  std::size_t room_;
};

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
                                                 const blob::Message& phrase) const {
    const blob::JoinerChange* change = joiner_changes_.empty() ? nullptr : change_before(phrase);
    if (change != nullptr) return count == 2 ? change->pair() : change->last();
    return count == 2 ? phrasing_->pair() : phrasing_->last();
  }

  /// For a message that has no arguments.
  [[nodiscard]] Words words(const blob::Message& message) const {
    if (message.pieces().count() == 0) return {};
    const blob::Piece& piece = pieces_[message.pieces().first()];
    return {texts_[piece.text()], piece.cost(), message.fell_back()};
  }

  /// Calls `on_words` for each run of text in a message, and `on_list` where its list goes.
  void walk(const blob::Message& message, const auto& on_words, const auto& on_list) const {
    const blob::Piece* at = pieces_ + message.pieces().first();
    for (const blob::Piece* const end = at + message.pieces().count(); at < end; ++at) {
      const blob::Piece& piece = *at;
      if (!fits_genders(piece)) continue;
      if (piece.kind() == blob::PieceKind::literal) [[likely]] {
        on_words(Words{texts_[piece.text()], piece.cost()});
      } else if (piece.kind() == blob::PieceKind::list) {
        on_list();
      } else {
        PieceRoom room;
        Words read;
        if (piece.kind() > blob::PieceKind::list) [[unlikely]]
          at += Access::layers(world_.catalog()).speech->read_piece(*this, piece, read, room);
        on_words(piece.kind() == blob::PieceKind::subject  ? subject_
                 : piece.kind() == blob::PieceKind::target ? target_
                                                           : read);
      }
    }
  }

  /// These two leave out a sentence's list.
  [[nodiscard]] TextOutput write(const blob::Message& message, TextOutput out) const;
  [[nodiscard]] Measure measure(const blob::Message& message) const;

  /// Null unless the message is one run of the catalog's text, as most phrases are.
  [[nodiscard]] const blob::Piece* only_literal(const blob::Message& message) const {
    if (message.pieces().count() != 1) return nullptr;
    const blob::Piece& piece = pieces_[message.pieces().first()];
    return piece.kind() == blob::PieceKind::literal && fits_genders(piece) ? &piece : nullptr;
  }
  [[nodiscard]] Words words(const blob::Piece& literal) const {
    return {texts_[literal.text()], literal.cost()};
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
  [[nodiscard]] const blob::JoinerChange* change_before(const blob::Message& phrase) const;
  [[nodiscard]] bool fits_genders(const blob::Piece& piece) const {
    return ((piece.genders() | std::uint32_t{piece.target_genders()} << 8U) & genders_) == genders_;
  }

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
