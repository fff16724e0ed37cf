#include <algorithm>
#include <array>

#include "mien/prompt.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/prompt/notability.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/prompt/wording.hpp"
#include "runtime/world/utf8.hpp"

namespace mien {
namespace detail {
namespace {

/// The bands that a sentence will say, most notable first.
struct Selection {
  std::array<Candidate, max_bands_per_prompt> taken;
  std::size_t count = 0;
  /// Of the whole sentence.
  Measure measure;
};

/// What goes before phrase number `index`, which is not the first.
const blob::Message& joiner(const blob::Phrasing& phrasing, std::size_t index, std::size_t count) {
  if (index + 1 < count) return phrasing.join();
  return count == 2 ? phrasing.pair() : phrasing.last();
}

void select_bands(Selection& selection, const Mind& mind, Link target, const Wording& wording) {
  const blob::Prompt& prompt = *content(mind.world.catalog()).prompt();
  const std::uint32_t max_bands = prompt.max_bands();
  const std::uint64_t budget = std::uint64_t{prompt.max_tokens()} * cost_per_token;
  Measure without_joiners = wording.measure(wording.phrasing().sentence());

  for (Candidates candidates(mind, target, prompt.rest()); selection.count < max_bands;) {
    const auto candidate = candidates.next();
    if (!candidate) return;
    const Measure phrase = wording.measure(wording.band_text(candidate->band));
    Measure sentence = without_joiners + phrase;
    for (std::size_t index = 1; index <= selection.count; ++index) {
      sentence += wording.words(joiner(wording.phrasing(), index, selection.count + 1)).measure;
    }
    if (phrase.size == 0 || sentence.cost > budget) continue;

    std::size_t place = selection.count++;
    for (; place > 0 && more_notable(*candidate, selection.taken[place - 1]); --place) {
      selection.taken[place] = selection.taken[place - 1];
    }
    selection.taken[place] = *candidate;
    selection.measure = sentence;
    without_joiners += phrase;
  }
}

/// The sentence has been measured, but a forged blob could differ from its measure by repeating
/// the list, so each copy is checked.
std::string_view write_sentence(const Selection& selection, const Wording& wording,
                                std::span<char> buffer) {
  std::size_t size = 0;
  const auto append = [&](const Words& words) {
    if (words.text.size() > buffer.size() - size) return;
    std::ranges::copy(words.text, buffer.data() + size);
    size += words.text.size();
  };
  wording.walk(wording.phrasing().sentence(), append, [&] {
    for (std::size_t index = 0; index < selection.count; ++index) {
      if (index > 0) append(wording.words(joiner(wording.phrasing(), index, selection.count)));
      wording.walk(wording.band_text(selection.taken[index].band), append, [] {});
    }
  });
  return {buffer.data(), size};
}

}  // namespace
}  // namespace detail

Description describe(const World& world, Character who, std::span<char> buffer,
                     const DescribeOptions& options) {
  const Catalog& catalog = world.catalog();
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return {.status = Status::stale_character};
  if (!detail::is_utf8(options.toward)) return {.status = Status::bad_text};

  const detail::Identity& speaker = core.characters[who.index];
  const detail::LanguageChoice language = options.language.empty()
                                              ? speaker.language
                                              : detail::choose_language(catalog, options.language);
  const bool to_player = options.toward.empty();
  const detail::Link target =
      to_player ? detail::Names::player() : core.names.find(catalog, options.toward);
  const detail::Wording wording(world, speaker, target, to_player ? "player" : options.toward,
                                language.index);

  detail::Selection selection;
  select_bands(selection, detail::Mind(world, who.index), target, wording);
  Description description{.size = static_cast<std::size_t>(selection.measure.size),
                          .language = catalog.language(language.index),
                          .fell_back = language.fell_back || selection.measure.fell_back};
  if (selection.measure.size > buffer.size()) {
    description.status = Status::buffer_too_small;
  } else if (selection.count > 0) {
    description.text = write_sentence(selection, wording, buffer);
  }
  return description;
}

}  // namespace mien
