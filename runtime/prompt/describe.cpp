#include "mien/prompt.hpp"
#include "runtime/prompt/sentence.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien {
namespace detail {
namespace {

void select_bands(Selection& selection, const StateView& view, Link target,
                  const Wording& wording) {
  const BlobOffsets& prompt = core(view.world).blob_offsets;
  const std::uint32_t max_bands = prompt.max_bands;
  const std::uint64_t budget = std::uint64_t{prompt.max_tokens} * cost_per_token;
  const blob::Phrasing& phrasing = wording.phrasing();
  // All of the sentence but the next phrase and the joiner before it.
  Measure so_far = wording.measure(phrasing.sentence());

  for (Candidates candidates(view, target, prompt.rest, max_bands); selection.count < max_bands;) {
    const NotableBand* candidate = candidates.next();
    if (candidate == nullptr) return;
    const Measure phrase = wording.measure(wording.band_text(candidate->band));
    Words joiner;
    if (selection.count > 0) {
      const NotableBand& least = selection.taken[selection.count - 1];
      const std::uint32_t last = more_notable(*candidate, least) ? least.band : candidate->band;
      joiner = wording.words(wording.last_joiner(selection.count + 1, wording.band_text(last)));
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
  const detail::StateView view(world, who.index);
  detail::select_bands(selection, view, target, wording);
  const detail::Overlay* thoughts = view.overlay();
  const std::string_view text = thoughts != nullptr
                                    ? thoughts->describe(view, wording, target, selection, buffer)
                                    : write_sentence(selection, wording, buffer, 0, [](auto&) {});
  return {
      .status = selection.measure.size <= buffer.size() ? Status::ok : Status::buffer_too_small,
      .text = text,
      .size = static_cast<std::size_t>(selection.measure.size),
      .language = detail::texts_of(world)[core.blob_offsets.languages.in(catalog)[language.index]],
      .fell_back = language.fell_back || selection.measure.fallbacks > 0,
      .left_out = selection.left_out};
}

}  // namespace mien
