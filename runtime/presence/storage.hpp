#pragma once

#include <cstdint>
#include <span>

#include "mien/presence.hpp"
#include "runtime/presence/angles.hpp"
#include "runtime/presence/rhythm.hpp"
#include "runtime/situation/request_slots.hpp"

// The presence layer's part of a world's memory. Its structs have no padding, so that equal worlds
// are equal bytes.

namespace mien::detail {

/// What the eyes are on.
struct Sight {
  enum class Kind : std::uint32_t { idle, way_ahead, registered, overriding };

  /// Used if there is no target.
  Point point;
  double priority;
  Link target;
  std::uint32_t stamp;
  Kind kind;
  /// 0 for a way ahead that leads to no known place.
  std::uint32_t has_point;
};

struct GameIntent {
  /// A number or a truth is in `x`.
  Point point;
  double priority;
  /// These two are held among the world's names.
  Link provider;
  Link text;
  std::uint32_t channel;
  std::uint32_t stamp;
  /// A Value::Kind.
  std::uint64_t kind;
};

/// What a character's frames carry from one to the next.
struct Motion {
  /// The last frame's reading of the game's real clock, or -1 before the first; and its game time.
  Time frame_time;
  Time game_time;
  Rhythm blinks;
  Rhythm glances;
  double yaw;
  Heading facing;
  /// Where the last glance went, for a yaw of 0.
  Point glance;
  Time settles_until;
  std::uint64_t turning;
};

struct PresenceRecord {
  Motion motion;
  /// The stream of the random draws that aim glances.
  std::uint64_t aims;
  /// The cosines of the profile's angles.
  double cone;
  double engage;
  double release;
  /// What the eyes are on when no override applies. Its target is held among the world's names.
  Sight sight;
  /// When the frozen face has faded.
  Time thaws_at;
  /// Serials of actions, as last seen, and the stamp of the live one.
  std::uint32_t arrived;
  std::uint32_t action;
  std::uint64_t action_stamp;
  FixedList<GameIntent, 8> intents;
};

struct PresenceStorage {
  /// By Requests::seat.
  Region<PresenceRecord> records;
  /// A face for each seat: how it looked when it last had too many emotes.
  Region<double> frozen;
  /// Room for two faces, used while blending.
  Region<double> scratch;
  std::size_t weights;
};

[[nodiscard]] inline PresenceStorage& presence_storage(const World& world) {
  return layer_memory<PresenceStorage>(world, LayerId::presence);
}

/// A view of a living character that has a profile, made for the length of a call.
struct PresenceView {
  PresenceView(const World& world, std::uint32_t index, Requests& asked)
      : character(index),
        requests(asked),
        storage(presence_storage(world)),
        record(storage.records[asked.seat]),
        table(*presence_in(world.catalog())),
        profile(all(table.profiles())[asked.profile]) {}

  const std::uint32_t character;
  Requests& requests;
  PresenceStorage& storage;
  PresenceRecord& record;
  const blob::Presence& table;
  const blob::Profile& profile;
};

/// `stale_character` or `no_profile`, if it is either.
[[nodiscard]] inline Result<Requests*> find_requests(const World& world, Character who) {
  if (!core(world).has(who)) return Status::stale_character;
  if (Requests* requests = requests_of(world, who.index)) return requests;
  return Status::no_profile;
}

/// Stamps the live action, if it is new, as the last provider to write.
inline void notice_action(const PresenceView& presence, std::uint32_t serial) {
  if (serial == presence.record.action) return;
  presence.record.action = serial;
  presence.record.action_stamp = ++presence.requests.stamp;
}

[[nodiscard]] Value payload_of(const World& world, const GameIntent& intent);

/// Lets go of the names that it holds.
void release_intent(World& world, const GameIntent& intent);

/// Makes all of a character's presence as it was at spawning. It has a profile.
void start_presence_afresh(World& world, std::uint32_t character);

extern const Layer presence_layer;

/// Needs state and behavior that have been verified.
[[nodiscard]] bool valid_presence(const blob::Catalog& catalog);

}  // namespace mien::detail
