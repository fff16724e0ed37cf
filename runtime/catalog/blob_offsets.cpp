#include "runtime/catalog/blob_offsets.hpp"

#include <array>
#include <cstddef>
#include <cstring>

namespace mien::detail {
namespace {

/// Where a member of BlobOffsets comes from.
struct VectorSource {
  enum Table : std::uint8_t { root, state, prompt };

  std::uint8_t member;
  Table table;
  std::uint8_t field;
};

constexpr auto vector_sources = std::to_array<VectorSource>({
    {offsetof(BlobOffsets, text), VectorSource::root, blob::Catalog::VT_TEXT},
    {offsetof(BlobOffsets, languages), VectorSource::root, blob::Catalog::VT_LANGUAGES},
    {offsetof(BlobOffsets, axes), VectorSource::state, blob::State::VT_AXES},
    {offsetof(BlobOffsets, bands), VectorSource::state, blob::State::VT_BANDS},
    {offsetof(BlobOffsets, effects), VectorSource::state, blob::State::VT_EFFECTS},
    {offsetof(BlobOffsets, targets), VectorSource::state, blob::State::VT_TARGETS},
    {offsetof(BlobOffsets, phrasings), VectorSource::prompt, blob::Prompt::VT_PHRASINGS},
    {offsetof(BlobOffsets, joiner_changes), VectorSource::prompt, blob::Prompt::VT_JOINER_CHANGES},
    {offsetof(BlobOffsets, band_texts), VectorSource::prompt, blob::Prompt::VT_BAND_TEXTS},
    {offsetof(BlobOffsets, character_subjects), VectorSource::prompt,
     blob::Prompt::VT_CHARACTER_SUBJECTS},
    {offsetof(BlobOffsets, target_names), VectorSource::prompt, blob::Prompt::VT_TARGET_NAMES},
    {offsetof(BlobOffsets, pieces), VectorSource::prompt, blob::Prompt::VT_PIECES},
});

}  // namespace

BlobVector<std::byte> place_of_vector(const Catalog& catalog, const void* any) {
  if (any == nullptr) return {};
  const auto* vector = static_cast<const flatbuffers::Vector<std::uint8_t>*>(any);
  const auto* first = reinterpret_cast<const std::byte*>(vector->Data());
  return {static_cast<std::uint32_t>(first - catalog.bytes().data()), vector->size()};
}

BlobOffsets find_blob_offsets(const Catalog& catalog) {
  const blob::Catalog& root = content(catalog);
  const blob::Prompt& prompt = *root.prompt();
  const std::array<const void*, 3> tables{&root, root.state(), &prompt};
  BlobOffsets found{
      .max_bands = prompt.max_bands(), .max_tokens = prompt.max_tokens(), .rest = prompt.rest()};
  for (const VectorSource& source : vector_sources) {
    // A generated accessor would repeat this code for each type.
    const auto* table = static_cast<const flatbuffers::Table*>(tables[source.table]);
    const auto place = place_of_vector(catalog, table->GetPointer<const void*>(source.field));
    std::memcpy(reinterpret_cast<std::byte*>(&found) + source.member, &place, sizeof place);
  }
  return found;
}

}  // namespace mien::detail
