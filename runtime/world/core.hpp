#pragma once

#include <array>
#include <cstdint>

#include "mien/character.hpp"
#include "mien/world.hpp"
#include "runtime/catalog/blob_offsets.hpp"
#include "runtime/world/budget.hpp"
#include "runtime/world/event_queue.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/listener.hpp"
#include "runtime/world/memory.hpp"
#include "runtime/world/names.hpp"
#include "runtime/world/text_arena.hpp"

namespace mien::detail {

/// The owner of what belongs to no character, such as a fact with `scope: world`. Any other owner
/// is a character's index.
inline constexpr std::uint32_t the_world = nothing;

/// What last loaded a character, or the world's own facts and clock. Only Autosave reads it.
enum class LoadedBy : std::uint8_t { nobody, autosave, game };

/// Who a character is. Layers keep the rest under the same index.
struct Identity {
  /// Odd while it lives.
  std::uint32_t generation;
  /// Rises with each spawn, and settles ties.
  std::uint32_t spawn_order;
  Link id;
  /// The subject given at spawn, if any. While the slot is free, the pool chains through it.
  Link subject;
  /// The catalog's character, if any.
  Link model;
  Gender gender;
  LanguageChoice language;
  /// These were given at spawn, so they do not follow the catalog's character.
  bool own_gender : 1;
  bool own_language : 1;
  /// Only during a world's load: the save has this character.
  bool is_saved : 1;
  LoadedBy loaded_by : 2;

  [[nodiscard]] bool lives() const { return generation % 2 == 1; }
};

/// The start of every world's memory.
struct Core {
  /// Of the blob, the limits, the layers and the build. Equal ones mean the same layout.
  std::uint64_t fingerprint;
  std::uint64_t size;
  /// In a snapshot that a journal knows of, the number by which it does.
  std::uint64_t snapshot_number;
  WorldOptions options;
  BlobOffsets blob_offsets;
  Time now;
  Budget budget;
  /// 0 for a layer that the world does not run.
  std::array<std::uint64_t, layer_count> layer_offsets;
  std::uint32_t spawns;
  /// A character with a spawn order below this has been through an advance, or was loaded.
  std::uint32_t played_spawns;
  /// How many of the living have a profile.
  std::uint32_t profiles;
  /// The event queue filled up, or the budget was spent, while more was due at `now`.
  bool mid_instant;
  /// An action has started during this advance.
  bool action_started;
  /// A load is spawning a character that it then overwrites. So spawning gives it no values and no
  /// rates, and the crossings of its own values are found once all of those are in place.
  bool is_respawning;
  LoadedBy loaded_by;
  Pool<Identity, &Identity::subject> characters;
  Names names;
  EventQueue events;
  /// What saves held that the catalog has no place for: a text for each character, one for the
  /// world, and one for what each character was spawned as.
  TextArena kept;

  [[nodiscard]] bool runs(LayerId id) const {
    return layer_offsets[static_cast<std::size_t>(id)] != 0;
  }
  [[nodiscard]] bool has(Character who) const {
    return who.index < characters.extent() && characters[who.index].lives() &&
           characters[who.index].generation == who.generation;
  }
  [[nodiscard]] Character handle(std::uint32_t index) const {
    return {index, characters[index].generation};
  }
  [[nodiscard]] std::uint32_t profile_room() const { return options.profiles - profiles; }
  /// Needs room. complete_spawn() does the rest of spawning.
  std::uint32_t take_slot() {
    const std::uint32_t index = characters.take().index();
    ++characters[index].generation;
    characters[index].spawn_order = spawns++;
    characters[index].loaded_by = LoadedBy::nobody;
    return index;
  }
  void free_slot(std::uint32_t index) {
    ++characters[index].generation;
    characters.give_back(Link(index));
  }
  /// Places in `kept`.
  [[nodiscard]] std::uint32_t kept_place(std::uint32_t owner) const {
    return owner == the_world ? options.characters : owner;
  }
  [[nodiscard]] std::uint32_t spawning_place(std::uint32_t character) const {
    return options.characters + 1 + character;
  }
};

/// Gives the runtime the private members of its public types.
struct Access {
  static std::byte* memory(const World& world) { return world.memory_; }
  static AutosaveLink& autosave(const World& world) { return world.autosave_; }
  static auto& journal(auto& world) { return world.journal_; }
  static const Layers& layers(const Catalog& catalog) { return *catalog.layers_; }
  template <class View>
  static View arguments(const char* blob_text, const std::byte* packed, std::size_t count) {
    View view;
    view.blob_text_ = blob_text;
    view.packed_ = packed;
    view.count_ = count;
    return view;
  }
  static void add_argument(auto& reply, const auto& argument) {
    reply.arguments_[reply.count_++] = argument;
  }
  static auto id(const auto& id_or_name) { return id_or_name.id_; }
  static std::string_view name(const auto& id_or_name) { return id_or_name.name_; }
};

[[nodiscard]] inline Core& core(World& world) {
  return *reinterpret_cast<Core*>(Access::memory(world));
}

[[nodiscard]] inline const Core& core(const World& world) {
  return *reinterpret_cast<const Core*>(Access::memory(world));
}

[[nodiscard]] inline Texts texts_of(const World& world) {
  return Texts(core(world).blob_offsets.text.in(world.catalog()).data());
}

/// Null in a world with no behavior.
[[nodiscard]] inline const Listener* listener(const World& world) {
  return core(world).runs(LayerId::behavior) ? Access::layers(world.catalog()).listener : nullptr;
}

/// The profile of one of the catalog's characters, or `nothing`.
[[nodiscard]] std::uint32_t profile_of_model(const Catalog& catalog, Link model);

/// The rest of spawning, once a slot has its generation and spawn order and all has been checked.
void complete_spawn(World& world, std::uint32_t index, std::string_view id, Link model,
                    const SpawnOptions& options);
/// Undoes complete_spawn(), with no event and no `finally`. The slot stays taken.
void undo_spawn(World& world, std::uint32_t index);

/// These two call each layer's Layer::check_newcomer and Layer::prepare_removal.
Status check_with_layers(const World& world, std::string_view id, Link model);
Status prepare_removal(World& world, std::uint32_t character);

/// The limits that a world made with these options has. For `events`, see event_capacity().
[[nodiscard]] WorldOptions grown(const Catalog& catalog, WorldOptions options);

template <class T>
[[nodiscard]] T& layer_memory(const World& world, LayerId id) {
  const auto offset = core(world).layer_offsets[static_cast<std::size_t>(id)];
  return *reinterpret_cast<T*>(Access::memory(world) + offset);
}

}  // namespace mien::detail
