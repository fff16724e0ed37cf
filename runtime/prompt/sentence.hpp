#pragma once

#include <array>
#include <cstring>
#include <span>

#include "runtime/catalog/limits.hpp"
#include "runtime/prompt/notability.hpp"
#include "runtime/prompt/wording.hpp"

namespace mien::detail {

/// The bands that a sentence will say, most notable first.
struct Selection {
  std::array<NotableBand, max_bands_per_prompt> taken;
  std::size_t count = 0;
  std::uint32_t left_out = 0;
  /// Of the whole sentence.
  Measure measure;
  /// Before the last phrase, if there are several.
  Words last_joiner;
};

/// Writes the bands, and then `more` phrases: `each_more` gives the wording and the text of each to
/// the function that it is passed. It is empty if there is nothing to say, or no room.
std::string_view write_sentence(const Selection& selection, const Wording& wording,
                                std::span<char> buffer, std::size_t more, const auto& each_more) {
  const std::size_t count = selection.count + more;
  if (count == 0 || selection.measure.size > buffer.size()) return {};
  std::span<char> room = buffer;
  const auto append = [&](const Words& words) { append_within(words.text, room); };
  const Words join = wording.words(wording.phrasing().join());
  wording.walk(wording.phrasing().sentence(), append, [&] {
    std::size_t written = 0;
    const auto write_phrase = [&](const Wording& of, const blob::Message& text) {
      if (written++ > 0) append(written < count ? join : selection.last_joiner);
      of.write(text, room);
    };
    while (written < selection.count)
      write_phrase(wording, wording.band_text(selection.taken[written].band));
    each_more(write_phrase);
  });
  return {buffer.data(), room.data()};
}

}  // namespace mien::detail
