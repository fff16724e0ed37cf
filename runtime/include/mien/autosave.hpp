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

namespace detail {
struct AutosaveState;
}

struct AutosaveOptions {
  /// The real time between rounds of writing. Less than a second counts as a second.
  Time debounce = std::chrono::seconds(10);
  /// The largest save of one character, in bytes. A larger one is neither read nor replaced.
  std::uint32_t save_size = 65536;
};

enum class SaveState : std::uint8_t { missing, loaded, damaged, newer, store_failed };

/// The enumerator as text. Static and zero-terminated.
[[nodiscard]] const char* name(SaveState state);

struct AutosaveFault {
  Status status = Status::ok;
  /// Whose save it was. It is empty for the world's, and where it was nobody's.
  std::string_view id;
  /// The option that is too low, such as "save_size" or "pairs", and a value that is enough.
  std::string_view limit;
  std::uint64_t needed = 0;
};

/// Keeps each character of one world in a store, under its id, and the world's facts and clock
/// under the empty id. Each is loaded before it is first written, unless the game has loaded it. A
/// save that could not be read, or is newer, is never replaced. One that is damaged, or that
/// another program has changed, is first copied aside. What fails is tried again.
///
/// Like a World it is a view of the caller's memory. It outlasts restore_snapshot() and reload().
/// Calls that concern many characters try them all, and return the first failure.
class Autosave {
 public:
  /// How many damaged or changed saves are copied aside for one id.
  static constexpr std::uint32_t max_copies = 16;
  /// The number of one more copy: what had been earned before a load replaced it, the last time.
  static constexpr std::uint32_t early_copy = max_copies + 1;

  [[nodiscard]] static std::size_t bytes_needed(const World& world, const AutosaveOptions& options);
  /// `memory` must be aligned to 8. From now on a character that is removed from `world`, or from a
  /// later copy or reload of it, leaves its last state there for update(). So this needs the world
  /// to itself.
  static Result<Autosave> create(const World& world, const AutosaveOptions& options,
                                 std::span<std::byte> memory);
  /// Undoes that, for a world that goes on with no Autosave. Flush first.
  static void detach(World& world);

  /// Nothing is read or written before this, and it may come late. The next update() or flush()
  /// loads from this store. Flush before you change to another. `store.context` must stay valid.
  Status install(const Store& store);

  /// Call it each frame with the time of any steady clock. It loads new characters at once. After
  /// each debounce it goes round and writes those whose save has changed, by drift too, at most one
  /// in a call. With no store it is `ok`.
  Status update(World& world, Time real_time);

  /// Writes all that has changed now, for quitting or suspending.
  Status flush(World& world);
  /// The same for one character. Call it after spawning one whose state you need before the next
  /// update().
  Status flush(World& world, Character who);

  /// Tells of the failure that update() or flush() has just returned. Valid until the next of them.
  [[nodiscard]] AutosaveFault last_fault() const;

  /// Whether flush() has something left to do for this character.
  [[nodiscard]] bool is_dirty(const World& world, Character who);

  /// What the store holds for an id. It writes nothing; `loaded` is a save that can be loaded.
  [[nodiscard]] SaveState check(std::string_view id);

  /// Returns how many copies there are, and lists as many of their numbers as fit.
  Result<std::size_t> list_copies(std::string_view id, std::span<std::uint32_t> numbers);
  /// Valid until the next call.
  Result<std::string_view> read_copy(std::string_view id, std::uint32_t number);
  Status clear_copies(std::string_view id);
  /// Removes the save and its copies. A living character is written again once it changes.
  Status clear(std::string_view id);

 private:
  friend class Result<Autosave>;
  Autosave() = default;

  detail::AutosaveState* state_ = nullptr;
};

}  // namespace mien
