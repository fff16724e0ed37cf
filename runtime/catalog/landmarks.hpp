#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/catalog/content.hpp"

namespace mien::detail {

/// A vector's place in the blob.
template <class T>
struct Landmark {
  std::uint32_t offset;
  std::uint32_t count;

  [[nodiscard]] std::span<const T> in(const Catalog& catalog) const {
    return {reinterpret_cast<const T*>(catalog.bytes().data() + offset), count};
  }
};

/// What nearly every call reads of the blob. A world finds it once, since each step from a table to
/// a field is a chain of three loads. They are offsets, because a world holds no pointers.
struct Landmarks {
  Landmark<char> text;
  Landmark<blob::Slice> languages;
  Landmark<blob::Axis> axes;
  Landmark<blob::Band> bands;
  Landmark<blob::Effect> effects;
  Landmark<blob::Target> targets;
  Landmark<blob::Phrasing> phrasings;
  Landmark<blob::JoinerChange> joiner_changes;
  Landmark<blob::Message> band_texts;
  Landmark<blob::Message> character_subjects;
  Landmark<blob::Message> target_names;
  Landmark<blob::Piece> pieces;
  std::uint32_t max_bands;
  std::uint32_t max_tokens;
  double rest;
};

[[nodiscard]] Landmarks find_landmarks(const Catalog& catalog);

}  // namespace mien::detail
