#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// How a character looks, as numbers for the engine's rig. Each Time here is frame time, not game
// time, and what is asked for starts at the time of the character's last present(). Angles are in
// degrees: a character faces +Z at yaw 0, and positive yaw turns toward +X. For a character with no
// profile each call gives `no_profile`. Texts that are returned are valid until the next write.

namespace mien {

/// Places among the catalog's emotes and channels. Like an AxisId, they belong to one blob.
struct EmoteId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(EmoteId, EmoteId) = default;
};
struct ChannelId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(ChannelId, ChannelId) = default;
};

/// The catalog's own channels follow these.
inline constexpr ChannelId face_channel{0};
inline constexpr ChannelId look_channel{1};
inline constexpr ChannelId eyes_channel{2};
inline constexpr ChannelId upper_body_channel{3};
inline constexpr ChannelId full_body_channel{4};

Result<EmoteId> find_emote(const Catalog& catalog, std::string_view name);
Result<ChannelId> find_channel(const Catalog& catalog, std::string_view name);

/// Each count is 0 for a catalog with no presence, and each name is empty past the last.
[[nodiscard]] std::uint32_t emote_count(const Catalog& catalog);
[[nodiscard]] std::string_view emote_name(const Catalog& catalog, EmoteId emote);
[[nodiscard]] std::uint32_t channel_count(const Catalog& catalog);
[[nodiscard]] std::string_view channel_name(const Catalog& catalog, ChannelId channel);
/// Face weights are numbered once for all of a catalog's profiles.
[[nodiscard]] std::uint32_t weight_count(const Catalog& catalog);
[[nodiscard]] std::string_view weight_name(const Catalog& catalog, std::uint32_t weight);

/// The name of the character's profile.
Result<std::string_view> profile_of(const World& world, Character who);

/// Mien never changes a facing. It starts at 0, and reads back within -180..180.
Status set_facing(World& world, Character who, double yaw);
Result<double> facing_of(const World& world, Character who);

enum class GazeTier : std::uint8_t { idle, registered, overriding };

struct Gaze {
  GazeTier tier = GazeTier::idle;
  /// Empty when idle, and for a look at a point.
  std::string_view target;
  /// Absent when idle, and for a target that has no position.
  std::optional<Point> point;
  /// Of length 1, from the character's position. Where nothing else decides, the way it faces.
  Point direction{0, 0, 1};
};

struct Appearance {
  /// Empty while none plays.
  std::string_view emote;
  Gaze gaze;
  /// From 0, open, to 1, shut.
  double eyelid = 0;
  /// Since the first present(). Glances count even while a target keeps them from showing.
  std::uint64_t blinks = 0;
  std::uint64_t glances = 0;
  /// The torso asks to be turned by `turn` degrees, which is otherwise 0.
  bool turning = false;
  double turn = 0;
};

/// Call it once a frame, after advance(), for each character that can be seen. `frame_time` is a
/// reading of the game's real clock, from 0 to 2^60; one below the last counts as no time passing.
/// `weights` takes weight_count() numbers, or may be empty. A long frame costs no more than a
/// short.
Result<Appearance> present(World& world, Character who, Time frame_time,
                           std::span<double> weights = {});

/// One of a lower priority than the emote that is playing is dropped, which is `ok`.
Status play_emote(World& world, Character who, IdOrName<EmoteId> emote);

struct LookOptions {
  double priority = 0;
  /// With none it lasts until unlook().
  std::optional<Time> length;
  /// It beats every look that does not, and heeds neither the view cone nor `settle`.
  bool overrides = false;
};

/// `at` is a target's id, which then counts among WorldOptions::names, or a point. It replaces a
/// look at the same target, unless only one of the two overrides or has a length. A character holds
/// 8: a ninth pushes out the weakest that has a length and is no stronger, or is `looks_full`.
Status look_at(World& world, Character who, const Value& at, const LookOptions& options = {});

/// Withdraws each look at it, if there is any.
Status unlook(World& world, Character who, const Value& at);

struct Intent {
  /// Any text that is not empty. It and a text in `payload` count among WorldOptions::names.
  std::string_view provider;
  double priority = 0;
  /// Whatever the game wants back from holder_of(), such as the name of a clip.
  Value payload;
};

/// Replaces what this provider has in this channel. A character holds 8 intents of the game's.
Status write_intent(World& world, Character who, IdOrName<ChannelId> channel, const Intent& intent);

/// `ok` too if it has none there.
Status withdraw_intent(World& world, Character who, IdOrName<ChannelId> channel,
                       std::string_view provider);

enum class Provider : std::uint8_t { none, mood, emote, gaze, blink, action, game };

struct Holder {
  Provider kind = Provider::none;
  /// Its provider is the game's, the emote's or the action's name, or "mood", "gaze" or "blink".
  /// An action's payload is its clip, and the gaze's is its target or point.
  Intent intent;
};

/// The highest priority in a channel, and on a tie the last written. Mood, blinking and an idle
/// gaze have priority 0; the gaze is that of the last present(), which yields its numbers whoever
/// wins.
Result<Holder> holder_of(const World& world, Character who, IdOrName<ChannelId> channel);

}  // namespace mien
