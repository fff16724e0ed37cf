#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/json/reader.hpp"
#include "runtime/saves/kept.hpp"
#include "runtime/saves/saved_behavior.hpp"
#include "runtime/saves/saved_facts.hpp"
#include "runtime/state/mind.hpp"

namespace mien::detail {

/// How much of a world's capacity something takes.
struct Room {
  std::uint64_t pairs = 0;
  std::uint64_t kept_bytes = 0;

  Room& operator+=(const Room& more) {
    pairs += more.pairs;
    kept_bytes += more.kept_bytes;
    return *this;
  }
};

/// What loading any save frees of a living character.
[[nodiscard]] Room room_held_by(const World& world, std::uint32_t character);

/// `pairs_full` or `kept_full` unless `needed` fits once `freed` is given back.
Status check_room(const World& world, const Room& needed, const Room& freed);

/// One character's save, which has been checked, read against a catalog. Everything that could
/// fail can be asked first, so that a load is all or nothing.
class CharacterLoad {
 public:
  /// `model` is the catalog's character that it is for. Only a reload takes the live sections,
  /// and sets axes that are not saved.
  CharacterLoad(const Catalog& catalog, Link model, const Save& save, bool is_reload = false)
      : catalog_(catalog), model_(model), save_(save), is_reload_(is_reload) {}

  [[nodiscard]] Room room() const;

  /// The targets of its pairs, and the names that its facts and scripts will hold.
  void list_names(HeldNames& names) const;

  /// Needs room(), and its names to be among the world's names. rearm() must follow.
  void apply(World& world, std::uint32_t character, KeptNames& names) const;

  /// Applies it if there is room for all of it, once `freed` is given back.
  Status try_to_apply(World& world, std::uint32_t character, const Room& freed,
                      KeptNames& names) const;

 private:
  /// The value that a key names.
  struct Place {
    std::uint32_t axis;
    std::string_view target;
    bool by_former_name;
  };

  [[nodiscard]] std::uint32_t find_axis(std::string_view name, bool& by_former_name) const;
  [[nodiscard]] std::optional<Place> place_of(const Json& key, JsonStringRoom& room) const;
  [[nodiscard]] FactsLoad facts() const { return {catalog_, save_}; }
  [[nodiscard]] BehaviorLoad behavior() const { return {catalog_, model_, save_}; }
  /// Absent for a live part, except in a reload.
  [[nodiscard]] Json members(SaveKey key) const;

  /// `kept_bytes` is the size of the text.
  Room keep_the_rest(KeptWriter kept) const;
  void apply_values(World& world, const Mind& mind, SaveKey part, bool by_former_name) const;
  void apply_bands(const Mind& mind, SaveKey part) const;
  void apply_rates(World& world, std::uint32_t character) const;

  const Catalog& catalog_;
  Link model_;
  const Save& save_;
  bool is_reload_;
};

}  // namespace mien::detail
