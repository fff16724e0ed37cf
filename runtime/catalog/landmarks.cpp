#include "runtime/catalog/landmarks.hpp"

namespace mien::detail {

Landmarks find_landmarks(const Catalog& catalog) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(catalog.bytes().data());
  const auto mark = [start](auto& landmark, const auto* vector) {
    landmark = {static_cast<std::uint32_t>(vector->Data() - start), vector->size()};
  };
  const blob::Catalog& root = content(catalog);
  const blob::State& state = *root.state();
  const blob::Prompt& prompt = *root.prompt();
  Landmarks found{
      .max_bands = prompt.max_bands(), .max_tokens = prompt.max_tokens(), .rest = prompt.rest()};
  mark(found.text, root.text());
  mark(found.languages, root.languages());
  mark(found.axes, state.axes());
  mark(found.bands, state.bands());
  mark(found.effects, state.effects());
  mark(found.targets, state.targets());
  mark(found.phrasings, prompt.phrasings());
  mark(found.band_texts, prompt.band_texts());
  mark(found.character_subjects, prompt.character_subjects());
  mark(found.target_names, prompt.target_names());
  mark(found.pieces, prompt.pieces());
  return found;
}

}  // namespace mien::detail
