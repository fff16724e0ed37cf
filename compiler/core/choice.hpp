#pragma once

#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

/// For an enum whose values are in the order of the shape's choices.
template <class Enum>
[[nodiscard]] Read<Enum> read_choice(const Slot& slot) {
  const Read<std::size_t> choice = slot.choice();
  return {static_cast<Enum>(choice.value), choice.node, choice.valid};
}

}  // namespace mien::compiler::catalog
