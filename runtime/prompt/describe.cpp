#include "mien/prompt.hpp"
#include "runtime/prompt/sentence.hpp"

namespace mien {
namespace detail {
namespace {

void select_bands(Selection& selection, Candidates& candidates, const Wording& wording) {
  const std::uint32_t max_bands = core(wording.world()).blob_offsets.max_bands;
  while (selection.count < max_bands) {
    const NotableBand candidate = candidates.next();
    if (candidate.rank == 0) return;
    TakenBand* const end = selection.taken.data() + selection.count;
    TakenBand* place = end;
    while (place != selection.taken.data() && more_notable(candidate, place[-1])) --place;

    const blob::Message& text = wording.band_text(candidate.band);
    const blob::Piece* literal = wording.only_literal(text);
    const Measure phrase =
        literal != nullptr ? wording.words(text).measure() : wording.measure(text);
    if (phrase.size == 0 ||
        !selection.sentence.add(wording, phrase, place == end ? text : *end[-1].text)) {
      continue;
    }
    for (TakenBand* moved = end; moved != place; --moved) *moved = moved[-1];
    *place = {candidate, &text, literal};
    ++selection.count;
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
  const detail::StateView view(world, who.index);
  // First, so that its divisions go on while the names are looked up.
  detail::Candidates candidates(view, target);
  const detail::Wording wording(world, speaker, target, options.toward, language.index);

  detail::Selection selection(wording);
  detail::select_bands(selection, candidates, wording);
  const detail::Overlay* thoughts = view.overlay();
  const std::string_view text =
      thoughts != nullptr ? thoughts->describe(view, wording, target, selection, buffer)
                          : write_sentence(selection, wording, buffer, [](const auto&) {});
  return {
      .status = selection.size <= buffer.size() ? Status::ok : Status::buffer_too_small,
      .text = text,
      .size = static_cast<std::size_t>(selection.size),
      .language = detail::texts_of(world)[core.blob_offsets.languages.in(catalog)[language.index]],
      .fell_back = language.fell_back || selection.fell_back,
      .left_out = selection.left_out};
}

}  // namespace mien
