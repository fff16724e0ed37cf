#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/catalog/content.hpp"
#include "runtime/catalog/finite.hpp"

// What the verifiers of a blob's tables share.

namespace mien::detail {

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

}  // namespace mien::detail
