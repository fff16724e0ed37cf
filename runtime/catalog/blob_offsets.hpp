#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/catalog/content.hpp"

namespace mien::detail {

/// A vector's place in the blob.
template <class T>
struct BlobVector {
  std::uint32_t offset;
  std::uint32_t count;

  [[nodiscard]] std::span<const T> in(const Catalog& catalog) const {
    return {reinterpret_cast<const T*>(catalog.bytes().data() + offset), count};
  }
};

template <class T>
[[nodiscard]] BlobVector<T> place_in_blob(const Catalog& catalog, std::span<const T> things) {
  const auto* first = reinterpret_cast<const std::byte*>(things.data());
  return {static_cast<std::uint32_t>(first - catalog.bytes().data()),
          static_cast<std::uint32_t>(things.size())};
}

/// For a FlatBuffers vector of any type. Zeros for one that is null.
[[nodiscard]] BlobVector<std::byte> place_of_vector(const Catalog& catalog, const void* any);

/// What nearly every call reads of the blob. A world finds it once, since each step from a table to
/// a field is a chain of three loads. They are offsets, because a world holds no pointers.
struct BlobOffsets {
  BlobVector<char> text;
  BlobVector<blob::Slice> languages;
  BlobVector<blob::Axis> axes;
  BlobVector<blob::Band> bands;
  BlobVector<blob::Effect> effects;
  BlobVector<blob::Target> targets;
  BlobVector<blob::Phrasing> phrasings;
  BlobVector<blob::JoinerChange> joiner_changes;
  BlobVector<blob::Message> band_texts;
  BlobVector<blob::Message> character_subjects;
  BlobVector<blob::Message> target_names;
  BlobVector<blob::Piece> pieces;
  std::uint32_t max_bands;
  std::uint32_t max_tokens;
  double rest;
};

[[nodiscard]] BlobOffsets find_blob_offsets(const Catalog& catalog);

}  // namespace mien::detail
