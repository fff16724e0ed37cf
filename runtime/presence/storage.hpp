#pragma once

#include <cstdint>
#include <span>

#include "mien/presence.hpp"
#include "runtime/presence/angles.hpp"
#include "runtime/presence/rhythm.hpp"
#include "runtime/situation/request_slots.hpp"
#include "runtime/world/chance.hpp"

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
  std::uint32_t stamp;
  /// Each channel takes 8 bytes of a blob that has fewer than 2^32.
  std::uint32_t channel : 29;
  /// A Value::Kind.
  std::uint32_t kind : 3;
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
};

struct PresenceRecord {
  Motion motion;
  /// That of its random streams.
  std::uint64_t seed;
  /// What the eyes are on when no override applies. Its target is held among the world's names.
  Sight sight;
  /// When the frozen face has faded.
  Time thaws_at;
  /// Serials of actions, as last seen, and the stamp of the live one.
  std::uint32_t arrived;
  std::uint32_t action;
  std::uint32_t action_stamp;
  std::uint16_t intent_count;
  bool turning;
  std::uint8_t padding;
};

/// The cosines of a profile's angles.
struct ProfileAngles {
  double cone;
  double engage;
  double release;
};

struct PresenceStorage {
  /// What every frame reads of the blob.
  BlobVector<blob::Profile> profiles;
  BlobVector<blob::CurvePoint> points;
  BlobVector<blob::MoodWeight> mood_weights;
  BlobVector<blob::Emote> emotes;
  BlobVector<blob::EmoteWeight> emote_weights;
  BlobVector<blob::ObjectLook> object_looks;
  /// For each profile, and for each of `mood_weights`.
  Region<ProfileAngles> angles;
  Region<RestingValue> resting;
  /// By Requests::seat.
  Region<PresenceRecord> records;
  Region<GameIntent> intents;
  /// A face for each seat: how it looked when it last had too many emotes. None if the catalog has
  /// no emotes.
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
      : catalog(world.catalog()),
        character(index),
        requests(asked),
        lists(request_storage(world)),
        storage(presence_storage(world)),
        record(storage.records[asked.seat]),
        profile(storage.profiles.in(catalog)[asked.profile]) {}

  [[nodiscard]] ShortList<Look> looks() const { return lists.looks_of(requests); }
  [[nodiscard]] ShortList<PlayingEmote> emotes() const { return lists.emotes_of(requests); }
  [[nodiscard]] ShortList<GameIntent> intents() const {
    return {storage.intents, requests.seat, record.intent_count};
  }
  [[nodiscard]] const blob::Emote& authored(const PlayingEmote& playing) const {
    return storage.emotes.in(catalog)[playing.emote];
  }
  [[nodiscard]] Time end_of(const PlayingEmote& playing) const {
    const blob::Emote& emote = authored(playing);
    return playing.start + Time(emote.attack() + emote.sustain() + emote.decay());
  }
  [[nodiscard]] std::uint64_t stream(Stream which) const { return stream_of(record.seed, which); }

  const Catalog& catalog;
  const std::uint32_t character;
  Requests& requests;
  const RequestStorage& lists;
  PresenceStorage& storage;
  PresenceRecord& record;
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
