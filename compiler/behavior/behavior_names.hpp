#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

#include "compiler/core/dump.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/thought_content.hpp"

namespace mien::compiler {

/// A verified blob that has behavior.
struct BehaviorNames {
  const blob::Catalog& root;
  const blob::Behavior& tables;

  [[nodiscard]] std::string text(const blob::Slice& slice) const {
    return dumped_text(root, slice);
  }

  /// The verifier passes some numbers that the runtime only compares, so one may name nothing.
  template <class T>
  [[nodiscard]] std::string name(const flatbuffers::Vector<const T*>* things,
                                 std::uint32_t number) const {
    if (things == nullptr || number >= things->size()) return '#' + std::to_string(number);
    if constexpr (std::is_same_v<T, blob::Slice>) {
      return text(*things->Get(number));
    } else {
      return text(things->Get(number)->name());
    }
  }

  /// The same for a run of them.
  template <class T>
  [[nodiscard]] std::string name(const flatbuffers::Vector<const T*>* things,
                                 const blob::Slice& run, std::uint32_t number) const {
    return number < run.count() ? name(things, run.first() + number) : '#' + std::to_string(number);
  }
};

}  // namespace mien::compiler
