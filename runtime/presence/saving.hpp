#pragma once

#include <cstdint>

#include "runtime/save_format/format.hpp"
#include "runtime/save_format/held_names.hpp"

// The key `livePresence` of a character in a world's save: all that its later frames depend on.

namespace mien::detail {

/// Adds its members to the object that `out` has open. It has none until presence is used.
void write_presence(const World& world, std::uint32_t character, Writer& out);

/// Presence is only for show, so what makes no sense, or names what is gone, is passed over.
class PresenceLoad {
 public:
  PresenceLoad(const Catalog& catalog, Link model, const Save& save, Purpose purpose);

  /// The targets of its looks, and the providers and texts of the game's intents.
  void list_names(HeldNames& names) const;

  /// Comes after axes and behavior. Needs its names to be among the world's.
  void apply(World& world, std::uint32_t character) const;

 private:
  /// A reload leaves every id as it is.
  [[nodiscard]] std::string_view target_named(const Json& name, JsonStringRoom& room) const;
  void apply_looks(World& world, std::uint32_t character) const;
  void apply_sight(World& world, std::uint32_t character) const;

  const Catalog& catalog_;
  Json saved_;
  Purpose purpose_;
  bool applies_;
};

/// The last step of a reload, which keeps the serials of actions.
void carry_noticed_actions(const World& old, World& next);

}  // namespace mien::detail
