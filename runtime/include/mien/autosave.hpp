#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/store.hpp"
#include "mien/world.hpp"

namespace mien {

struct AutosaveOptions {
  /// The real time between rounds of writing. Less than a second counts as a second.
  Time debounce = std::chrono::seconds(10);
  /// The largest save of one character, in bytes. A larger one is neither read nor replaced.
  std::uint32_t save_size = 65536;
};

enum class SaveState : std::uint8_t { missing, loaded, damaged, newer, store_failed };

/// Keeps each character of one world in a store, under its id. A character is loaded before it is
/// first written. A save that could not be read, or is newer, is never replaced, and a damaged one
/// only after it has been copied aside and read back. What fails is tried again.
///
/// Like a World it is a view of the caller's memory. It outlasts restore_snapshot() and reload().
/// Calls that concern many characters try them all, and return the first failure.
class Autosave {
 public:
  /// How many copies of damaged saves are kept for one character.
  static constexpr std::uint32_t max_copies = 16;

  [[nodiscard]] static std::size_t bytes_needed(const World& world, const AutosaveOptions& options);
  /// `memory` must be aligned to 8.
  static Result<Autosave> create(const World& world, const AutosaveOptions& options,
                                 std::span<std::byte> memory);

  /// Nothing is read or written before this, and it may come late. Every character is then loaded
  /// from this store by the next update() or flush(). `store.context` must stay valid.
  Status install(const Store& store);

  /// Call it each frame with the time of any steady clock. It loads new characters at once, and
  /// after each debounce writes those whose save has changed, by drift too. With no store it is
  /// `ok`.
  Status update(World& world, Time real_time);

  /// Writes what has changed now, for quitting or suspending.
  Status flush(World& world);
  /// The same for one character. Call it before removing one, and after spawning one whose state
  /// you need before the next update().
  Status flush(World& world, Character who);

  /// Whether flush() has something left to do for this character.
  [[nodiscard]] bool is_dirty(const World& world, Character who);

  /// What the store holds for an id. It writes nothing; `loaded` is a save that can be loaded.
  [[nodiscard]] SaveState check(std::string_view id);

  /// Returns how many copies of damaged saves there are, and lists as many of their numbers as fit.
  Result<std::size_t> list_copies(std::string_view id, std::span<std::uint32_t> numbers);
  /// Valid until the next call.
  Result<std::string_view> read_copy(std::string_view id, std::uint32_t number);
  Status clear_copies(std::string_view id);
  /// Removes the save and its copies. A living character is written again once it changes.
  Status clear(std::string_view id);

 private:
  friend class Result<Autosave>;
  struct Ledger;
  Autosave() = default;

  Ledger* ledger_ = nullptr;
};

}  // namespace mien
