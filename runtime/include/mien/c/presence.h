#ifndef MIEN_C_PRESENCE_H
#define MIEN_C_PRESENCE_H

#include "mien/c/base.h"
#include "mien/c/catalog.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// How a character looks, as numbers for the engine's rig. Each time here is frame time, and angles
// are in degrees. Texts that are given are valid until the next write.

/// The catalog's own channels follow these.
enum {
  MIEN_CHANNEL_FACE = 0,
  MIEN_CHANNEL_LOOK = 1,
  MIEN_CHANNEL_EYES = 2,
  MIEN_CHANNEL_UPPER_BODY = 3,
  MIEN_CHANNEL_FULL_BODY = 4
};

MIEN_API mien_id mien_find_emote(const mien_catalog* catalog, mien_text name);
MIEN_API mien_id mien_find_channel(const mien_catalog* catalog, mien_text name);

/// Each name is empty past the last.
MIEN_API uint32_t mien_emote_count(const mien_catalog* catalog);
MIEN_API mien_text mien_emote_name(const mien_catalog* catalog, mien_id emote);
MIEN_API uint32_t mien_channel_count(const mien_catalog* catalog);
MIEN_API mien_text mien_channel_name(const mien_catalog* catalog, mien_id channel);
MIEN_API uint32_t mien_weight_count(const mien_catalog* catalog);
MIEN_API mien_text mien_weight_name(const mien_catalog* catalog, uint32_t weight);

MIEN_API mien_status mien_profile_of(const mien_world* world, mien_character who,
                                     mien_text* profile);

/// A character faces +Z at yaw 0, and positive yaw turns toward +X.
MIEN_API mien_status mien_set_facing(mien_world* world, mien_character who, double yaw);
MIEN_API mien_status mien_facing_of(const mien_world* world, mien_character who, double* yaw);

typedef uint32_t mien_gaze_tier;
enum { MIEN_GAZE_IDLE = 0, MIEN_GAZE_REGISTERED = 1, MIEN_GAZE_OVERRIDING = 2 };

typedef struct mien_appearance {
  uint32_t struct_size;
  mien_gaze_tier gaze_tier;
  /// Empty when idle, and for a look at a point.
  mien_text gaze_target;
  /// Of length 1, from the character's position.
  mien_point gaze_direction;
  mien_point gaze_point;
  mien_bool has_gaze_point;
  /// The torso asks to be turned by `turn` degrees.
  mien_bool turning;
  double turn;
  /// Empty while none plays.
  mien_text emote;
  /// From 0, open, to 1, shut.
  double eyelid;
  uint64_t blinks;
  uint64_t glances;
} mien_appearance;

/// Call it once a frame, after mien_advance(), for each character that can be seen. `weights` takes
/// mien_weight_count() numbers, or none.
MIEN_API mien_status mien_present(mien_world* world, mien_character who, mien_time frame_time,
                                  double* weights, size_t capacity, mien_appearance* appearance);

MIEN_API mien_status mien_play_emote(mien_world* world, mien_character who, mien_id emote);

typedef struct mien_look_options {
  uint32_t struct_size;
  /// It beats every look that does not.
  mien_bool overrides;
  double priority;
  /// By default it lasts until mien_unlook().
  mien_time length;
} mien_look_options;

/// `at` is a target's id or a point.
MIEN_API mien_status mien_look_at(mien_world* world, mien_character who, const mien_value* at,
                                  const mien_look_options* options);
MIEN_API mien_status mien_unlook(mien_world* world, mien_character who, const mien_value* at);

typedef struct mien_intent {
  uint32_t struct_size;
  /// Any text that is not empty.
  mien_text provider;
  double priority;
  mien_value payload;
} mien_intent;

MIEN_API mien_status mien_write_intent(mien_world* world, mien_character who, mien_id channel,
                                       const mien_intent* intent);
MIEN_API mien_status mien_withdraw_intent(mien_world* world, mien_character who, mien_id channel,
                                          mien_text provider);

typedef uint32_t mien_provider;
enum {
  MIEN_PROVIDER_NONE = 0,
  MIEN_PROVIDER_MOOD = 1,
  MIEN_PROVIDER_EMOTE = 2,
  MIEN_PROVIDER_GAZE = 3,
  MIEN_PROVIDER_BLINK = 4,
  MIEN_PROVIDER_ACTION = 5,
  MIEN_PROVIDER_GAME = 6
};

/// The intent that wins a channel, and what kind of provider it is from.
MIEN_API mien_status mien_holder_of(const mien_world* world, mien_character who, mien_id channel,
                                    mien_provider* kind, mien_intent* intent);

#endif
