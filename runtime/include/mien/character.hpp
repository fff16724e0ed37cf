#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

namespace mien {

/// A spawned character of one world. Once it is removed, and for the default handle, calls give
/// `stale_character`.
struct Character {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
  friend bool operator==(Character, Character) = default;
};

/// One case of a name, for `{target, form, genitive}` in a text.
struct NameForm {
  std::string_view form;
  std::string_view text;
};

/// Traits are added to those of the catalog's character; the rest replaces what it says.
struct SpawnOptions {
  std::span<const std::string_view> traits;
  std::string_view subject;
  std::optional<Gender> gender;
  std::string_view language;
  /// The cases of `subject`, which they need. They take room among WorldOptions::kept_bytes.
  std::span<const NameForm> forms;
};

/// `id` is any UTF-8 text that is not empty and that no living character has; it is also how
/// others name this one as a target. `character` names one of the catalog's; with none, it just
/// has every axis. Texts are copied. Spawning raises no event.
Result<Character> spawn(World& world, std::string_view id, std::string_view character = {},
                        const SpawnOptions& options = {});

/// Frees all that the character holds. What others feel toward its id stays: see forget().
/// Its action is cancelled and its scripts' `finally` steps run, which needs room for an event.
/// With an Autosave its last state needs room too, or this is `autosave_full`.
Status remove(World& world, Character who);

Result<Character> find_character(const World& world, std::string_view id);

/// Valid until the character is removed; empty for a stale handle.
[[nodiscard]] std::string_view id_of(const World& world, Character who);

/// Walks the living characters: pass nothing for the first, then the one before, even if it has
/// been removed since.
[[nodiscard]] std::optional<Character> next_character(const World& world,
                                                      std::optional<Character> after = {});

}  // namespace mien
