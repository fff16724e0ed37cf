#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mien/value.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// The value of a parameter, as it lies in a frame or a message. Zero bytes are unknown. It is made
/// of words, since a frame's words serve as counters at other times.
class Variable {
 public:
  /// Takes a value that has been checked against its type, and whose text has room or lies in the
  /// blob. What it held must have been released.
  void take(World& world, const blob::Typed& typed, const Value& value);
  void take_name(World& world, Link name);
  /// Takes another variable's value. What it held must have been released.
  void copy(World& world, const Variable& other);
  /// Leaves it unknown.
  void release(World& world);

  [[nodiscard]] std::optional<Value> value(const World& world) const;
  /// As a condition reads it.
  [[nodiscard]] double number() const;
  /// The name that it holds, if it holds one.
  [[nodiscard]] Link name() const {
    return holds_ == Holds::name ? Link(static_cast<std::uint32_t>(words_[0])) : Link();
  }
  /// Its text is a literal or a choice.
  [[nodiscard]] bool is_in_blob() const { return holds_ == Holds::literal; }

 private:
  enum class Holds : std::uint64_t { unknown, none, truth, number, name, literal, point };

  Holds holds_ = Holds::unknown;
  /// A number's bits, a name's index, a slice and a choice's position, or a point.
  std::array<std::uint64_t, 3> words_{};
};

/// Where a text lies in the blob's, if it does.
[[nodiscard]] std::optional<blob::Slice> slice_of(const Catalog& catalog, std::string_view text);

/// Whether Variable::take() would need a new name for this value.
[[nodiscard]] bool needs_name(const World& world, const blob::Typed& typed, const Value& value);

}  // namespace mien::detail
