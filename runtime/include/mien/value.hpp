#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace mien {

namespace detail {
struct Access;
}

/// In meters; right-handed, with Y up.
struct Point {
  double x = 0;
  double y = 0;
  double z = 0;
  friend bool operator==(const Point&, const Point&) = default;
};

/// A fact's or a parameter's value. An `integer` is a number; a `target` and a `choice` are texts,
/// and `none` is no target. It does not own its text.
struct Value {
  enum class Kind : std::uint8_t { none, boolean, number, text, point };

  Value() = default;
  template <class Number>
  requires std::is_arithmetic_v<Number> Value(Number from)
      : kind(std::is_same_v<Number, bool> ? Kind::boolean : Kind::number),
        boolean(std::is_same_v<Number, bool> && from != Number{}),
        number(std::is_same_v<Number, bool> ? 0 : static_cast<double>(from)) {}
  template <class Text>
  requires std::is_convertible_v<const Text&, std::string_view> Value(const Text& from)
      : kind(Kind::text), text(from) {}
  Value(const Point& from) : kind(Kind::point), point(from) {}

  /// The member that it names holds the value, and the others are zero.
  Kind kind = Kind::none;
  bool boolean = false;
  double number = 0;
  std::string_view text;
  Point point;
  friend bool operator==(const Value&, const Value&) = default;
};

struct Argument {
  std::string_view name;
  Value value;
};

/// A view of the arguments of an action or a cue, in the order of their declaration. It is valid
/// for as long as its event's texts are.
class Arguments {
 public:
  [[nodiscard]] std::size_t size() const { return count_; }
  /// Empty past the last.
  [[nodiscard]] Argument at(std::size_t position) const;
  /// `none` for a name that is not among them.
  [[nodiscard]] Value operator[](std::string_view name) const;

 private:
  friend struct detail::Access;
  const char* blob_text_ = nullptr;
  const std::byte* packed_ = nullptr;
  std::size_t count_ = 0;
};

}  // namespace mien
