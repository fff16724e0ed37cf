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
  CharacterLoad(const Catalog& catalog, Link model, const Json& save, bool is_reload = false);

  [[nodiscard]] Room room() const;

  /// Calls `visit` with the target of each pair that it will write.
  void each_target(const auto& visit) const {
    for (const Part& part : parts_) {
      for (const JsonMember& member : part.values) {
        JsonStringRoom room;
        const auto place = place_of(member.key, room);
        if (place && !place->target.empty()) visit(place->target);
      }
    }
  }

  /// The same, and with the names that its facts and scripts will hold.
  void each_name(const auto& visit) const {
    each_target(visit);
    facts_.each_name(visit);
    behavior_.each_name(visit);
  }

  /// Needs room(), and its names to be among the world's names. rearm() must follow.
  void apply(World& world, std::uint32_t character, KeptNames& names) const;

 private:
  struct Part {
    Json values;
    Json bands;
    bool live = false;
  };

  /// The value that a key names.
  struct Place {
    std::uint32_t axis;
    std::string_view target;
    bool by_former_name;
  };

  [[nodiscard]] std::uint32_t find_axis(std::string_view name, bool& by_former_name) const;
  [[nodiscard]] std::optional<Place> place_of(const Json& key, JsonStringRoom& room) const;
  std::size_t keep_the_rest(KeptWriter kept) const;
  void apply_values(World& world, const Mind& mind, const Part& part, bool by_former_name) const;
  void apply_bands(const Mind& mind, const Part& part) const;
  void apply_rates(World& world, std::uint32_t character) const;

  const Catalog& catalog_;
  Link model_;
  Json save_;
  bool is_reload_;
  std::array<Part, 2> parts_;
  Json rates_;
  FactsLoad facts_;
  BehaviorLoad behavior_;
};

}  // namespace mien::detail
