#include "runtime/catalog/blob_offsets.hpp"

#include <bit>

namespace mien::detail {
namespace {

/// Zeros for a vector that is absent. A generated accessor would repeat this code for each type.
BlobVector<std::byte> locate(const Catalog& catalog, const void* table,
                             flatbuffers::voffset_t field) {
  return place_of_vector(
      catalog, static_cast<const flatbuffers::Table*>(table)->GetPointer<const void*>(field));
}

}  // namespace

BlobVector<std::byte> place_of_vector(const Catalog& catalog, const void* any) {
  if (any == nullptr) return {};
  const auto* vector = static_cast<const flatbuffers::Vector<std::uint8_t>*>(any);
  const auto* first = reinterpret_cast<const std::byte*>(vector->Data());
  return {static_cast<std::uint32_t>(first - catalog.bytes().data()), vector->size()};
}

BlobOffsets find_blob_offsets(const Catalog& catalog) {
  const auto mark = [&]<class T>(BlobVector<T>& vector, const auto& table, auto field) {
    vector = std::bit_cast<BlobVector<T>>(locate(catalog, &table, field));
  };
  const blob::Catalog& root = content(catalog);
  const blob::State& state = *root.state();
  const blob::Prompt& prompt = *root.prompt();
  BlobOffsets found{
      .max_bands = prompt.max_bands(), .max_tokens = prompt.max_tokens(), .rest = prompt.rest()};
  mark(found.text, root, blob::Catalog::VT_TEXT);
  mark(found.languages, root, blob::Catalog::VT_LANGUAGES);
  mark(found.axes, state, blob::State::VT_AXES);
  mark(found.bands, state, blob::State::VT_BANDS);
  mark(found.effects, state, blob::State::VT_EFFECTS);
  mark(found.targets, state, blob::State::VT_TARGETS);
  mark(found.phrasings, prompt, blob::Prompt::VT_PHRASINGS);
  mark(found.joiner_changes, prompt, blob::Prompt::VT_JOINER_CHANGES);
  mark(found.band_texts, prompt, blob::Prompt::VT_BAND_TEXTS);
  mark(found.character_subjects, prompt, blob::Prompt::VT_CHARACTER_SUBJECTS);
  mark(found.target_names, prompt, blob::Prompt::VT_TARGET_NAMES);
  mark(found.pieces, prompt, blob::Prompt::VT_PIECES);
  return found;
}

}  // namespace mien::detail
