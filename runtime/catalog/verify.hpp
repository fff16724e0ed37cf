#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "mien/catalog.hpp"
#include "mien/status.hpp"
#include "runtime/catalog/content.hpp"
#include "runtime/catalog/finite.hpp"

namespace mien::detail {

/// Checks a FlatBuffer's structure, and every index and number in it.
Status verify_content(std::span<const std::byte> buffer, const Layers& layers);

// What the layers' verifying shares.

/// An optional vector that is absent is empty.
template <class T>
std::uint32_t size_of(const flatbuffers::Vector<T>* vector) {
  return vector != nullptr ? vector->size() : 0;
}

inline bool within(const blob::Slice& slice, std::uint64_t size) {
  return std::uint64_t{slice.first()} + slice.count() <= size;
}

inline bool non_negative(double number) {
  return is_finite(number) && number >= 0;
}

/// The FlatBuffers verifier checks only that a vector's length is aligned, not its structs.
template <class T, class Check>
bool each(const flatbuffers::Vector<const T*>* structs, Check check) {
  if (structs == nullptr) return true;
  if constexpr (alignof(T) > alignof(flatbuffers::uoffset_t)) {
    if (structs->size() == 0) return true;  // the builder does not align an empty vector
    if (reinterpret_cast<std::uintptr_t>(structs->Data()) % alignof(T) != 0) return false;
  }
  return std::ranges::all_of(all(structs), check);
}

inline bool all_below(std::span<const std::uint32_t> numbers, std::uint32_t count) {
  return std::ranges::all_of(numbers, [&](std::uint32_t number) { return number < count; });
}

[[nodiscard]] std::uint32_t count_facts(const blob::Catalog& catalog);

[[nodiscard]] bool valid_typed(const blob::Catalog& catalog, const blob::Typed& typed);

/// A run of Catalog.params.
[[nodiscard]] bool valid_params(const blob::Catalog& catalog, const blob::Slice& params);

}  // namespace mien::detail
