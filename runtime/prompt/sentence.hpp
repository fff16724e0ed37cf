#pragma once

#include <array>
#include <span>

#include "runtime/catalog/limits.hpp"
#include "runtime/prompt/notability.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/prompt/wording.hpp"

namespace mien::detail {

/// What a sentence comes to, as phrases are added to it within the catalog's budget.
struct SentencePlan {
  explicit SentencePlan(const Wording& wording)
      : budget(std::uint64_t{core(wording.world()).blob_offsets.max_tokens} * cost_per_token),
        measure(wording.measure(wording.phrasing().sentence())),
        join(wording.words(wording.phrasing().join())) {}

  /// Returns whether the phrase fits. With it, the sentence would end in `last`.
  bool add(const Wording& wording, Measure phrase, const blob::Message& last) {
    const blob::Message* joiner = phrases > 0 ? &wording.last_joiner(phrases + 1, last) : nullptr;
    if (phrases > 1) phrase += join.measure();
    const std::uint64_t cost = phrase.cost + (joiner != nullptr ? wording.words(*joiner).cost : 0);
    if (measure.cost + cost > budget) return false;
    measure += phrase;
    last_joiner = joiner;
    ++phrases;
    return true;
  }

  std::uint64_t budget;
  /// Of all but the last joiner.
  Measure measure;
  Words join;
  /// Null unless there are several phrases.
  const blob::Message* last_joiner = nullptr;
  std::size_t phrases = 0;
};

struct TakenBand : NotableBand {
  const blob::Message* text;
  /// Wording::only_literal() of the text.
  const blob::Piece* literal;
};

/// The bands that a sentence will say.
struct Selection {
  explicit Selection(const Wording& wording) : sentence(wording) {}

  SentencePlan sentence;
  std::size_t count = 0;
  std::uint32_t left_out = 0;
  /// These two are of the whole sentence, and write_sentence() sets them.
  bool fell_back = false;
  std::uint64_t size = 0;
  /// Most notable first.
  std::array<TakenBand, max_bands_per_prompt> taken;
};

/// Writes the bands, and then the sentence's other phrases: `each_more` gives the wording and the
/// text of each to the function that it is passed. It is empty if there is nothing to say, or no
/// room.
std::string_view write_sentence(Selection& selection, const Wording& wording,
                                std::span<char> buffer, const auto& each_more) {
  const SentencePlan& sentence = selection.sentence;
  if (sentence.phrases == 0) return {};
  const Words last_joiner = sentence.phrases > 1 ? wording.words(*sentence.last_joiner) : Words();
  selection.size = sentence.measure.size + last_joiner.text.size();
  selection.fell_back = sentence.measure.fell_back || last_joiner.fell_back;
  if (selection.size > buffer.size()) return {};

  TextOutput out(buffer);
  const auto append = [&](const Words& words) { out.append(words.text); };
  wording.walk(wording.phrasing().sentence(), append, [&] {
    std::size_t written = 0;
    const auto write_joiner = [&] {
      if (written++ > 0) append(written < sentence.phrases ? sentence.join : last_joiner);
    };
    for (const TakenBand& band : std::span(selection.taken.data(), selection.count)) {
      write_joiner();
      if (band.literal != nullptr) [[likely]] {
        append(wording.words(*band.literal));
      } else {
        out = wording.write(*band.text, out);
      }
    }
    each_more([&](const Wording& of, const blob::Message& text) {
      write_joiner();
      out = of.write(text, out);
    });
  });
  return {buffer.data(), out.end()};
}

}  // namespace mien::detail
