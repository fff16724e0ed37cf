// Thoughts in words: in the prompt's sentence, and one by one.

#include <optional>

#include "mien/thoughts.hpp"
#include "runtime/prompt/sentence.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien {
namespace detail {
namespace {

/// Goes through the thoughts that a sentence says after its bands.
class ThoughtPhrases {
 public:
  /// `bands` is the sentence with the bands alone.
  ThoughtPhrases(const Mind& mind, const Wording& wording, Link listener, const Selection& bands)
      : mind_(mind),
        wording_(wording),
        listener_(listener),
        join_(wording.words(wording.phrasing().join()).measure()),
        so_far_(bands.count > 0 ? bands.measure : wording.measure(wording.phrasing().sentence())),
        count_(bands.count) {
    if (count_ > 1) so_far_ = so_far_ - bands.last_joiner.measure() + join_;
  }

  /// Moves to the next that fits, and gives its text, or null after the last.
  const blob::Message* next() {
    const World& world = mind_.view.world;
    const blob::Thoughts& table = *thoughts_in(world.catalog());
    const std::uint64_t budget =
        std::uint64_t{core(world).blob_offsets.max_tokens} * cost_per_token;
    while (const ThoughtCopy* copy = next_candidate()) {
      const bool is_always = mind_.thoughts[copy->thought].mention() == blob::Mention::always;
      if (!is_always && notable_ == table.max_thoughts()) break;
      const Wording& of = about.emplace(world, wording_.speaker(), copy->about,
                                        mind_.text_of(copy->about), wording_.language());
      const blob::Message& text = of.in_language(all(table.texts()).data(), copy->thought);
      const Measure phrase = of.measure(text);
      if (phrase.size == 0) continue;
      joiner = count_ > 0 ? of.words(of.last_joiner(count_ + 1, text)) : Words();
      sentence = so_far_ + phrase + joiner.measure();
      if (sentence.cost > budget) {
        left_out += is_always ? 1 : 0;
        continue;
      }
      so_far_ += count_++ > 0 ? phrase + join_ : phrase;
      notable_ += is_always ? 0 : 1;
      return &text;
    }
    return nullptr;
  }

  /// Of that phrase: its wording, the sentence's measure if it is the last, and the joiner before
  /// it.
  std::optional<Wording> about;
  Measure sentence;
  Words joiner;
  /// How many with `always` have not fitted.
  std::uint32_t left_out = 0;

 private:
  /// The next copy that stands for a phrase. Those with `always` come first, within each mention
  /// those about the listener, and then the newest.
  const ThoughtCopy* next_candidate() {
    const auto copies = mind_.copies();
    for (; group_ < 4; ++group_, tried_ = 0) {
      const auto mention = group_ < 2 ? blob::Mention::always : blob::Mention::notable;
      while (tried_ < copies.size()) {
        const ThoughtCopy& copy = copies[copies.size() - ++tried_];
        if (copy.rank == 0 && mind_.thoughts[copy.thought].mention() == mention &&
            (listener_ && copy.about == listener_) == (group_ % 2 == 0)) {
          return &copy;
        }
      }
    }
    return nullptr;
  }

  const Mind& mind_;
  const Wording& wording_;
  Link listener_;
  Measure join_;
  /// All of the sentence but the next phrase and the joiner before it.
  Measure so_far_;
  std::size_t count_;
  std::uint32_t notable_ = 0;
  std::uint32_t group_ = 0;
  std::size_t tried_ = 0;
};

}  // namespace

std::string_view describe_with_thoughts(const StateView& view, const Wording& wording,
                                        Link listener, Selection& selection,
                                        std::span<char> buffer) {
  const Mind mind(view);
  const ThoughtPhrases first(mind, wording, listener, selection);
  ThoughtPhrases measured = first;
  std::size_t count = 0;
  for (; measured.next() != nullptr; ++count) {
    selection.measure = measured.sentence;
    selection.last_joiner = measured.joiner;
  }
  selection.left_out = measured.left_out;
  return write_sentence(selection, wording, buffer, count, [&](const auto& write_phrase) {
    if (count == 0) return;
    ThoughtPhrases written = first;
    while (const blob::Message* text = written.next()) write_phrase(*written.about, *text);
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
