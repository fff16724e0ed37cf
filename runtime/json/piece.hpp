#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace mien::detail {

/// A parameter for a key or a piece of JSON, most of which are literals. A build for size would
/// measure each of those at run time, which for hundreds of calls takes kilobytes.
struct JsonPiece : std::string_view {
  template <std::size_t size>
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): it is the type of a literal
  constexpr JsonPiece(const char (&literal)[size]) : std::string_view(literal, size - 1) {}

  template <std::convertible_to<std::string_view> Text>
  requires(!std::is_array_v<Text>) constexpr JsonPiece(const Text& text) : std::string_view(text) {}

  constexpr JsonPiece(const char* letters, std::size_t size) : std::string_view(letters, size) {}
  constexpr JsonPiece(const char* first, const char* end) : std::string_view(first, end) {}
};

}  // namespace mien::detail
