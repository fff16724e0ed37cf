#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "mien/presence.hpp"

namespace mien::test {

/// Plays emotes, looks, intents and frames of every length. False if a number is not finite, an
/// eyelid leaves its range or a count goes down.
inline bool exercise_presence(World& world, Character who) {
  const Catalog& catalog = world.catalog();
  std::vector<double> weights(weight_count(catalog));
  const auto is_finite = [](double number) { return std::isfinite(number); };
  bool sound = true;
  std::uint64_t blinks = 0;
  (void)profile_of(world, who);
  (void)weight_name(catalog, weight_count(catalog) / 2);
  for (const Time time : {Time(0), Time(1), Time(50'000), Time(700'000), Time(1LL << 60)}) {
    for (std::uint32_t index = 0; index < std::min(emote_count(catalog), 8U); ++index) {
      (void)play_emote(world, who, emote_name(catalog, {index}));
    }
    (void)set_facing(world, who, static_cast<double>(time.count()));
    (void)look_at(world, who, Point{-1, 2, -3}, {.priority = 99, .length = Time(60'000)});
    (void)look_at(world, who, "player", {.priority = -1});
    const Result<Appearance> shown = present(world, who, time, weights);
    if (!shown) return shown.status() == Status::no_profile;
    const Point& direction = shown->gaze.direction;
    sound = sound && std::ranges::all_of(weights, is_finite) && shown->eyelid >= 0 &&
            shown->eyelid <= 1 && shown->blinks >= blinks &&
            is_finite(direction.x + direction.y + direction.z + shown->turn);
    blinks = shown->blinks;
  }
  for (ChannelId id{0}; id.index < std::min(channel_count(catalog), 8U); ++id.index) {
    (void)write_intent(world, who, channel_name(catalog, id), {"player", 1, "player"});
    sound = sound && holder_of(world, who, id).status() == Status::ok;
    (void)withdraw_intent(world, who, id, "player");
  }
  (void)unlook(world, who, "player");
  return sound;
}

}  // namespace mien::test
