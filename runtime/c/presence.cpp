#include "mien/c/presence.h"

#include "mien/presence.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(face_channel.index == MIEN_CHANNEL_FACE);
static_assert(look_channel.index == MIEN_CHANNEL_LOOK);
static_assert(eyes_channel.index == MIEN_CHANNEL_EYES);
static_assert(upper_body_channel.index == MIEN_CHANNEL_UPPER_BODY);
static_assert(full_body_channel.index == MIEN_CHANNEL_FULL_BODY);
static_assert(is(Provider::none, MIEN_PROVIDER_NONE));
static_assert(is(Provider::mood, MIEN_PROVIDER_MOOD));
static_assert(is(Provider::emote, MIEN_PROVIDER_EMOTE));
static_assert(is(Provider::gaze, MIEN_PROVIDER_GAZE));
static_assert(is(Provider::blink, MIEN_PROVIDER_BLINK));
static_assert(is(Provider::action, MIEN_PROVIDER_ACTION));
static_assert(is(Provider::game, MIEN_PROVIDER_GAME));
static_assert(is(GazeTier::idle, MIEN_GAZE_IDLE) &&
              is(GazeTier::registered, MIEN_GAZE_REGISTERED) &&
              is(GazeTier::overriding, MIEN_GAZE_OVERRIDING));

mien_id mien_find_emote(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_emote);
}

mien_id mien_find_channel(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_channel);
}

uint32_t mien_emote_count(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : emote_count(catalog->catalog);
}

mien_text mien_emote_name(const mien_catalog* catalog, mien_id emote) {
  return catalog == nullptr ? mien_text{} : to_c(emote_name(catalog->catalog, {emote}));
}

uint32_t mien_channel_count(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : channel_count(catalog->catalog);
}

mien_text mien_channel_name(const mien_catalog* catalog, mien_id channel) {
  return catalog == nullptr ? mien_text{} : to_c(channel_name(catalog->catalog, {channel}));
}

uint32_t mien_weight_count(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : weight_count(catalog->catalog);
}

mien_text mien_weight_name(const mien_catalog* catalog, uint32_t weight) {
  return catalog == nullptr ? mien_text{} : to_c(weight_name(catalog->catalog, weight));
}

mien_status mien_profile_of(const mien_world* world, mien_character who, mien_text* profile) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return give(profile, profile_of(world->world, from_c(who)));
}

mien_status mien_set_facing(mien_world* world, mien_character who, double yaw) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(set_facing(world->world, from_c(who), yaw));
}

mien_status mien_facing_of(const mien_world* world, mien_character who, double* yaw) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return give(yaw, facing_of(world->world, from_c(who)));
}

mien_status mien_present(mien_world* world, mien_character who, mien_time frame_time,
                         double* weights, size_t capacity, mien_appearance* appearance) {
  Call call(world);
  const auto room = call.list(weights, capacity);
  call.result(appearance);
  if (call.failed()) return call.fault();
  const auto result = present(world->world, from_c(who), Time(frame_time), room);
  const Appearance seen = result.value_or({});
  give_sized(appearance, {.gaze_tier = static_cast<mien_gaze_tier>(seen.gaze.tier),
                          .gaze_target = to_c(seen.gaze.target),
                          .gaze_direction = to_c(seen.gaze.direction),
                          .gaze_point = to_c(seen.gaze.point.value_or(Point{})),
                          .has_gaze_point = seen.gaze.point.has_value(),
                          .turning = seen.turning,
                          .turn = seen.turn,
                          .emote = to_c(seen.emote),
                          .eyelid = seen.eyelid,
                          .blinks = seen.blinks,
                          .glances = seen.glances});
  return to_c(result.status());
}

mien_status mien_play_emote(mien_world* world, mien_character who, mien_id emote) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(play_emote(world->world, from_c(who), EmoteId{emote}));
}

mien_status mien_look_at(mien_world* world, mien_character who, const mien_value* at,
                         const mien_look_options* options) {
  Call call(world);
  const Value target = call.value(at);
  const mien_look_options given = call.options(options);
  if (call.failed()) return call.fault();
  LookOptions read{.priority = given.priority, .overrides = given.overrides != 0};
  if (given.length != 0) read.length = Time(given.length);
  return to_c(look_at(world->world, from_c(who), target, read));
}

mien_status mien_unlook(mien_world* world, mien_character who, const mien_value* at) {
  Call call(world);
  const Value target = call.value(at);
  if (call.failed()) return call.fault();
  return to_c(unlook(world->world, from_c(who), target));
}

mien_status mien_write_intent(mien_world* world, mien_character who, mien_id channel,
                              const mien_intent* intent) {
  Call call(world, intent);
  const mien_intent given = call.options(intent);
  const Intent read{.provider = call.text(given.provider),
                    .priority = given.priority,
                    .payload = call.value(&given.payload)};
  if (call.failed()) return call.fault();
  return to_c(write_intent(world->world, from_c(who), ChannelId{channel}, read));
}

mien_status mien_withdraw_intent(mien_world* world, mien_character who, mien_id channel,
                                 mien_text provider) {
  Call call(world);
  const std::string_view name = call.text(provider);
  if (call.failed()) return call.fault();
  return to_c(withdraw_intent(world->world, from_c(who), ChannelId{channel}, name));
}

mien_status mien_holder_of(const mien_world* world, mien_character who, mien_id channel,
                           mien_provider* kind, mien_intent* intent) {
  Call call(world);
  call.result(intent);
  if (call.failed()) return call.fault();
  const auto result = holder_of(world->world, from_c(who), ChannelId{channel});
  const Holder holder = result.value_or({});
  give(kind, holder.kind);
  give_sized(intent, {.provider = to_c(holder.intent.provider),
                      .priority = holder.intent.priority,
                      .payload = to_c(holder.intent.payload)});
  return to_c(result.status());
}
