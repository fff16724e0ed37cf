// Thoughts in words: in the prompt's sentence, and one by one.

#include "mien/thoughts.hpp"
#include "runtime/prompt/sentence.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien {
namespace detail {
namespace {

/// The thoughts that a sentence says after its bands.
struct ThoughtPhrases {
  const Mind& mind;
  const Wording& wording;
  Link listener;
  /// As it is with the bands alone.
  std::size_t bands;
  Measure with_bands;
  Words band_joiner;

  /// Calls `visit` with each copy that stands for a phrase, in the order in which they are tried.
  void each_candidate(const auto& visit) const {
    const auto copies = mind.copies();
    for (const blob::Mention mention : {blob::Mention::always, blob::Mention::notable}) {
      for (const bool is_of_listener : {true, false}) {
        for (std::size_t left = copies.size(); left > 0; --left) {
          const ThoughtCopy* copy = &copies[left - 1];
          if (copy->rank == 0 && mind.thoughts[copy->thought].mention() == mention &&
              (listener && copy->about == listener) == is_of_listener) {
            visit(*copy, mention);
          }
        }
      }
    }
  }

  /// Calls `take` for each that fits: with its wording and its text, the sentence's measure if it
  /// is the last, and the joiner before it. Gives how many with `always` do not fit.
  std::uint32_t each(const auto& take) const {
    const World& world = mind.view.world;
    const blob::Thoughts& table = *thoughts_in(world.catalog());
    const std::uint64_t budget =
        std::uint64_t{core(world).blob_offsets.max_tokens} * cost_per_token;
    const Measure join = wording.words(wording.phrasing().join()).measure();
    // All of the sentence but the next phrase and the joiner before it.
    Measure so_far = bands > 0 ? with_bands : wording.measure(wording.phrasing().sentence());
    if (bands > 1) so_far = so_far - band_joiner.measure() + join;
    std::size_t count = bands;
    std::uint32_t notable = 0;
    std::uint32_t left_out = 0;
    each_candidate([&](const ThoughtCopy& copy, blob::Mention mention) {
      if (mention == blob::Mention::notable && notable == table.max_thoughts()) return;
      const Wording about(world, core(world).characters[mind.view.character], copy.about,
                          mind.text_of(copy.about), wording.language());
      const blob::Message& text = about.in_language(all(table.texts()).data(), copy.thought);
      const Measure phrase = about.measure(text);
      const Words joiner = count > 0 ? about.words(about.last_joiner(count + 1, text)) : Words();
      const Measure sentence = so_far + phrase + joiner.measure();
      if (phrase.size == 0) return;
      if (sentence.cost > budget) {
        left_out += mention == blob::Mention::always ? 1 : 0;
        return;
      }
      so_far += count++ > 0 ? phrase + join : phrase;
      notable += mention == blob::Mention::notable ? 1 : 0;
      take(about, text, sentence, joiner);
    });
    return left_out;
  }
};

}  // namespace

std::string_view describe_with_thoughts(const StateView& view, const Wording& wording,
                                        Link listener, Selection& selection,
                                        std::span<char> buffer) {
  const Mind mind(view);
  const ThoughtPhrases phrases{
      mind, wording, listener, selection.count, selection.measure, selection.last_joiner};
  std::size_t count = 0;
  selection.left_out =
      phrases.each([&](const Wording&, const blob::Message&, Measure sentence, Words joiner) {
        ++count;
        selection.measure = sentence;
        selection.last_joiner = joiner;
      });
  return write_sentence(selection, wording, buffer, count, [&](const auto& write_phrase) {
    if (count == 0) return;
    phrases.each([&](const Wording& about, const blob::Message& text, Measure, Words) {
      write_phrase(about, text);
    });
  });
}

}  // namespace detail

Description describe_thought(const World& world, Character who, std::string_view thought,
                             std::span<char> buffer, const DescribeOptions& options) {
  const Catalog& catalog = world.catalog();
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return {.status = Status::stale_character};
  const std::uint32_t number = detail::find_thought(catalog, thought);
  if (number == detail::nothing) return {.status = Status::unknown_thought};
  if (const Status status = detail::check_text(options.toward, UINT16_MAX); status != Status::ok)
    return {.status = status};

  const detail::Identity& speaker = core.characters[who.index];
  const detail::LanguageChoice language = options.language.empty()
                                              ? speaker.language
                                              : detail::choose_language(catalog, options.language);
  const detail::Link about =
      options.toward.empty() ? detail::Names::player() : core.names.find(catalog, options.toward);
  const detail::Wording wording(world, speaker, about, options.toward, language.index);
  const blob::Message& text =
      wording.in_language(detail::all(detail::thoughts_in(catalog)->texts()).data(), number);
  const detail::Measure measure = wording.measure(text);
  Description said{.size = static_cast<std::size_t>(measure.size),
                   .language = catalog.language(language.index),
                   .fell_back = language.fell_back || measure.fallbacks > 0};
  if (measure.size > buffer.size()) {
    said.status = Status::buffer_too_small;
    return said;
  }
  char* end = buffer.data();
  wording.walk(
      text, [&](const detail::Words& words) { end = std::ranges::copy(words.text, end).out; },
      [] {});
  said.text = {buffer.data(), said.size};
  return said;
}

}  // namespace mien
