#include <array>
#include <cstring>

#include "mien/prompt.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/prompt/notability.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/prompt/wording.hpp"

namespace mien {
namespace detail {
namespace {

/// The bands that a sentence will say, most notable first.
struct Selection {
  std::array<Candidate, max_bands_per_prompt> taken;
  std::size_t count = 0;
  /// Of the whole sentence.
  Measure measure;
  /// Before the last phrase, if there are several.
  Words last_joiner;
};

void select_bands(Selection& selection, const StateView& view, Link target,
                  const Wording& wording) {
  const BlobOffsets& prompt = core(view.world).blob_offsets;
  const std::uint32_t max_bands = prompt.max_bands;
  const std::uint64_t budget = std::uint64_t{prompt.max_tokens} * cost_per_token;
  const blob::Phrasing& phrasing = wording.phrasing();
  // All of the sentence but the next phrase and the joiner before it.
  Measure so_far = wording.measure(phrasing.sentence());

  for (Candidates candidates(view, target, prompt.rest, max_bands); selection.count < max_bands;) {
    const Candidate* candidate = candidates.next();
    if (candidate == nullptr) return;
    const Measure phrase = wording.measure(wording.band_text(candidate->band));
    Words joiner;
    if (selection.count > 0) {
      const Candidate& least = selection.taken[selection.count - 1];
      const std::uint32_t last = more_notable(*candidate, least) ? least.band : candidate->band;
      joiner = wording.words(wording.last_joiner(selection.count + 1, last));
    }
    const Measure sentence = so_far + phrase + joiner.measure();
    if (phrase.size == 0 || sentence.cost > budget) continue;

    so_far += phrase;
    if (selection.count > 0) so_far += wording.words(phrasing.join()).measure();
    selection.measure = sentence;
    selection.last_joiner = joiner;
    std::size_t place = selection.count++;
    for (; place > 0 && more_notable(*candidate, selection.taken[place - 1]); --place) {
      selection.taken[place] = selection.taken[place - 1];
    }
    selection.taken[place] = *candidate;
  }
}

/// The sentence has been measured, but a forged blob could outgrow its measure by repeating the
/// list, so each copy is checked.
std::string_view write_sentence(const Selection& selection, const Wording& wording,
                                std::span<char> buffer) {
  char* end = buffer.data();
  const char* const limit = end + buffer.size();
  const auto append = [&](const Words& words) {
    const std::size_t size = words.text.size();
    if (size == 0 || size > static_cast<std::size_t>(limit - end)) return;
    std::memcpy(end, words.text.data(), size);
    end += size;
  };
  const Words join = wording.words(wording.phrasing().join());
  wording.walk(wording.phrasing().sentence(), append, [&] {
    for (std::size_t index = 0; index < selection.count; ++index) {
      if (index > 0) append(index + 1 < selection.count ? join : selection.last_joiner);
      wording.walk(wording.band_text(selection.taken[index].band), append, [] {});
    }
  });
  return {buffer.data(), end};
}

}  // namespace
}  // namespace detail

Description describe(const World& world, Character who, std::span<char> buffer,
                     const DescribeOptions& options) {
  const Catalog& catalog = world.catalog();
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return {.status = Status::stale_character};
  const bool to_player = options.toward.empty();
  if (!to_player) {
    const Status status = detail::check_text(options.toward, UINT16_MAX);
    if (status != Status::ok) return {.status = status};
  }

  const detail::Identity& speaker = core.characters[who.index];
  const detail::LanguageChoice language = options.language.empty()
                                              ? speaker.language
                                              : detail::choose_language(catalog, options.language);
  const detail::Link target =
      to_player ? detail::Names::player() : core.names.find(catalog, options.toward);
  const detail::Wording wording(world, speaker, target, options.toward, language.index);

  detail::Selection selection;
  select_bands(selection, detail::StateView(world, who.index), target, wording);
  const bool fits = selection.measure.size <= buffer.size();
  return {
      .status = fits ? Status::ok : Status::buffer_too_small,
      .text = fits && selection.count > 0 ? write_sentence(selection, wording, buffer)
                                          : std::string_view(),
      .size = static_cast<std::size_t>(selection.measure.size),
      .language = detail::texts_of(world)[core.blob_offsets.languages.in(catalog)[language.index]],
      .fell_back = language.fell_back || selection.measure.fallbacks > 0};
}

}  // namespace mien
