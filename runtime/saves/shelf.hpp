#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/autosave.hpp"
#include "mien/store.hpp"

namespace mien::detail {

/// The most that a key adds to an id.
inline constexpr std::size_t max_key_prefix = 8;

/// One character's texts in a store. Number 0 is its save, under `save.ID`; copies of damaged
/// ones are under `copy1.ID` and so on.
class Shelf {
 public:
  /// Texts are read into `text_room`, so each is valid until the next call.
  Shelf(const Store& store, std::string_view id, std::span<char> key_room,
        std::span<char> text_room)
      : store_(store), id_(id), key_room_(key_room), text_room_(text_room) {}

  Result<std::string_view> get(std::uint32_t number) const;
  Status set(std::uint32_t number, std::string_view text) const;
  Status remove(std::uint32_t number) const;

  /// `ok` once the save may be written over: there is none, it can be read, or it is damaged and
  /// has been copied aside.
  Status make_way() const;

 private:
  Result<std::string_view> key(std::uint32_t number) const;
  Status copy_aside(std::uint64_t damaged_hash) const;

  const Store& store_;
  std::string_view id_;
  std::span<char> key_room_;
  std::span<char> text_room_;
};

[[nodiscard]] std::uint64_t hash_of_text(std::string_view text);

}  // namespace mien::detail
