#pragma once

#include <span>

#include "mien/catalog.hpp"
#include "mien_generated.h"

namespace mien {
namespace detail {
struct Layer;
struct Listener;
}  // namespace detail

struct Layers {
  /// In the order in which they run within an instant.
  std::span<const detail::Layer* const> each;
  /// The features of a blob that they run.
  blob::Feature features = blob::Feature::NONE;
  /// Checks the tables of features other than `state`. Null if there are none.
  bool (*verify)(const blob::Catalog&) = nullptr;
  /// Null without behavior.
  const detail::Listener* listener = nullptr;
};

}  // namespace mien
