#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/world/core.hpp"

namespace mien::detail {

/// What some text takes.
struct Measure {
  std::uint64_t size = 0;
  std::uint64_t cost = 0;
  bool fell_back = false;

  Measure& operator+=(const Measure& more) {
    size += more.size;
    cost += more.cost;
    fell_back |= more.fell_back;
    return *this;
  }
  friend Measure operator+(Measure a, const Measure& b) { return a += b; }
};

/// A name or a joiner.
struct Words {
  std::string_view text;
  Measure measure;
};

/// Turns the blob's messages into text, for one speaker, target and language.
class Wording {
 public:
  /// `target` is the world's name for `toward`, if it has one.
  Wording(const World& world, const Identity& speaker, Link target, std::string_view toward,
          std::uint32_t language);

  [[nodiscard]] const blob::Phrasing& phrasing() const { return *phrasing_; }

  /// `band` counts through all of the catalog's bands.
  [[nodiscard]] const blob::Message& band_text(std::uint32_t band) const {
    return in_language(band_texts_, band);
  }

  /// For a message that has no arguments.
  [[nodiscard]] Words words(const blob::Message& message) const {
    if (message.pieces().count() == 0) return {};
    const blob::Piece& piece = pieces_[message.pieces().first()];
    return {texts_[piece.text()], {piece.text().count(), piece.cost(), message.fell_back()}};
  }

  /// Calls `on_words` for each run of text in a message, and `on_list` where its list goes.
  void walk(const blob::Message& message, const auto& on_words, const auto& on_list) const {
    for (const blob::Piece& piece : part(pieces_, message.pieces())) {
      if ((piece.genders() & speaker_mask_) == 0 || (piece.target_genders() & target_mask_) == 0) {
        continue;
      }
      switch (piece.kind()) {
        case blob::PieceKind::literal:
          on_words(Words{texts_[piece.text()], {piece.text().count(), piece.cost()}});
          break;
        case blob::PieceKind::subject:
          on_words(subject_);
          break;
        case blob::PieceKind::target:
          on_words(target_);
          break;
        case blob::PieceKind::list:
          on_list();
          break;
      }
    }
  }

  /// Leaves out a sentence's list.
  [[nodiscard]] Measure measure(const blob::Message& message) const {
    Measure total{.fell_back = message.fell_back()};
    walk(
        message, [&](const Words& words) { total += words.measure; }, [] {});
    return total;
  }

 private:
  [[nodiscard]] const blob::Message& in_language(std::span<const blob::Message> messages,
                                                 std::uint32_t owner) const {
    return messages[std::size_t{owner} * languages_ + language_];
  }
  [[nodiscard]] Words subject_of(const World& world, const Identity& character) const;
  void name_target(const World& world, Link target, std::string_view toward);

  const blob::Prompt& prompt_;
  Texts texts_;
  std::span<const blob::Piece> pieces_;
  std::span<const blob::Message> band_texts_;
  std::uint32_t languages_;
  std::uint32_t language_;
  const blob::Phrasing* phrasing_;
  Words subject_;
  Words target_;
  std::uint32_t speaker_mask_;
  std::uint32_t target_mask_ = 0;
};

}  // namespace mien::detail
