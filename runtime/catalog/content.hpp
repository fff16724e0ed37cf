#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien_generated.h"

// Reading a verified blob. Nothing here checks an index again.

namespace mien::detail {

/// An index that refers to nothing.
inline constexpr std::uint32_t nothing = UINT32_MAX;

[[nodiscard]] inline const blob::Catalog& content(const Catalog& catalog) {
  return *blob::GetCatalog(catalog.bytes().data());
}

[[nodiscard]] inline bool has_feature(const blob::Catalog& catalog, blob::Feature feature) {
  return (catalog.features() & feature) != blob::Feature::NONE;
}

[[nodiscard]] inline bool has_feature(const Catalog& catalog, blob::Feature feature) {
  return has_feature(content(catalog), feature);
}

template <class T>
[[nodiscard]] std::span<const T> all(const flatbuffers::Vector<const T*>* structs) {
  return {reinterpret_cast<const T*>(structs->Data()), structs->size()};
}

/// For a vector that a blob may lack.
template <class T>
[[nodiscard]] std::span<const T> all_if_any(const flatbuffers::Vector<const T*>* structs) {
  return structs != nullptr ? all(structs) : std::span<const T>();
}

[[nodiscard]] inline std::span<const std::uint32_t> all(
    const flatbuffers::Vector<std::uint32_t>* numbers) {
  return {numbers->data(), numbers->size()};
}

template <class T>
[[nodiscard]] std::span<const T> part(std::span<const T> whole, const blob::Slice& slice) {
  return whole.subspan(slice.first(), slice.count());
}

template <class T>
[[nodiscard]] std::span<const T> part(const T* whole, const blob::Slice& slice) {
  return {whole + slice.first(), slice.count()};
}

/// The blob's pool of text.
class Texts {
 public:
  explicit Texts(const Catalog& catalog)
      : bytes_(reinterpret_cast<const char*>(content(catalog).text()->data())) {}
  explicit Texts(const char* bytes) : bytes_(bytes) {}

  std::string_view operator[](const blob::Slice& slice) const {
    return {bytes_ + slice.first(), slice.count()};
  }

 private:
  const char* bytes_;
};

[[nodiscard]] inline bool has_axis(const blob::State& state, const blob::Character& character,
                                   std::uint32_t axis) {
  const auto axes = part(all(state.lists()), character.axes());
  return character.all_axes() || std::find(axes.begin(), axes.end(), axis) != axes.end();
}

[[nodiscard]] inline std::span<const std::uint32_t> varying_axes(const blob::State& state) {
  if (state.varying_axes() == nullptr) return {};
  return all(state.varying_axes());
}

/// A world's save holds every axis, moods too, but for those with `persist: false`.
[[nodiscard]] inline bool is_in_world_save(const blob::State& state, std::uint32_t axis) {
  if (state.unsaved_axes() != nullptr)
    return !std::ranges::binary_search(all(state.unsaved_axes()), axis);
  const blob::Axis& declared = all(state.axes())[axis];
  return declared.saved() || declared.kind() == blob::AxisKind::mood ||
         declared.kind() == blob::AxisKind::trait;
}

[[nodiscard]] inline std::span<const blob::Fact> facts_in(const Catalog& catalog) {
  const blob::Facts* table = content(catalog).facts();
  return table != nullptr ? all(table->facts()) : std::span<const blob::Fact>();
}

/// The facts with `scope: relationship`, ascending.
[[nodiscard]] inline std::span<const std::uint32_t> relationship_facts(const Catalog& catalog) {
  const blob::Facts* table = content(catalog).facts();
  if (table == nullptr || table->relationships() == nullptr) return {};
  return all(table->relationships());
}

[[nodiscard]] inline bool is_relationship_fact(const Catalog& catalog, std::uint32_t fact) {
  return std::ranges::binary_search(relationship_facts(catalog), fact);
}

/// These give `nothing` for a name that the catalog lacks.
[[nodiscard]] std::uint32_t find_trait(const Catalog& catalog, std::string_view name);
[[nodiscard]] std::uint32_t find_catalog_character(const Catalog& catalog, std::string_view name);
[[nodiscard]] std::uint32_t find_fact_index(const Catalog& catalog, std::string_view name);
[[nodiscard]] std::uint32_t find_axis_by_former_name(const Catalog& catalog, std::string_view name);

struct LanguageChoice {
  std::uint8_t index = 0;
  bool fell_back = false;
};

/// The listed language that the tag or its nearest parent names or is an alias of, or else the
/// source language.
[[nodiscard]] LanguageChoice choose_language(const Catalog& catalog, std::string_view tag);

}  // namespace mien::detail
