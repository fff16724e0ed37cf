// Thoughts in words: in the prompt's sentence, and one by one.

#include <optional>

#include "mien/thoughts.hpp"
#include "runtime/prompt/sentence.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien {
namespace detail {
namespace {

/// Goes through the thoughts that a sentence says after its bands.
class ThoughtPhrases {
 public:
  /// `bands` is the sentence with the bands alone.
  ThoughtPhrases(const Mind& mind, const Wording& wording, Link listener, const SentencePlan& bands)
      : sentence(bands), mind_(mind), wording_(wording), listener_(listener) {}

  /// Moves to the next that fits, and gives its text, or null after the last.
  const blob::Message* next() {
    const World& world = mind_.view.world;
    const blob::Thoughts& table = *thoughts_in(world.catalog());
    while (const ThoughtCopy* copy = next_candidate()) {
      const bool is_always = mind_.thoughts[copy->thought].mention() == blob::Mention::always;
      if (!is_always && notable_ == table.max_thoughts()) break;
      const Wording& of = about.emplace(world, wording_.speaker(), copy->about,
                                        mind_.text_of(copy->about), wording_.language());
      const blob::Message& text = of.in_language(all(table.texts()).data(), copy->thought);
      const Measure phrase = of.measure(text);
      if (phrase.size == 0) continue;
      if (!sentence.add(of, phrase, text)) {
        left_out += is_always ? 1 : 0;
        continue;
      }
      notable_ += is_always ? 0 : 1;
      return &text;
    }
    return nullptr;
  }

  /// The wording of that phrase, and the sentence up to it.
  std::optional<Wording> about;
  SentencePlan sentence;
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
  std::uint32_t notable_ = 0;
  std::uint32_t group_ = 0;
  std::size_t tried_ = 0;
};

}  // namespace

std::string_view describe_with_thoughts(const StateView& view, const Wording& wording,
                                        Link listener, Selection& selection,
                                        std::span<char> buffer) {
  const Mind mind(view);
  const SentencePlan bands = selection.sentence;
  ThoughtPhrases measured(mind, wording, listener, bands);
  while (measured.next() != nullptr) selection.sentence = measured.sentence;
  selection.left_out = measured.left_out;
  return write_sentence(selection, wording, buffer, [&](const auto& write_phrase) {
    if (selection.sentence.phrases == selection.count) return;
    ThoughtPhrases written(mind, wording, listener, bands);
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
                   .fell_back = language.fell_back || measure.fell_back};
  if (measure.size > buffer.size()) {
    said.status = Status::buffer_too_small;
    return said;
  }
  said.text = {buffer.data(), wording.write(text, detail::TextOutput(buffer)).end()};
  return said;
}

}  // namespace mien
