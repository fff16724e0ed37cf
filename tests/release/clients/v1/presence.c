#include "client.h"

static void try_face(Inn inn) {
  const mien_id pain = mien_find_emote(inn.catalog, T("pain"));
  CHECK(mien_emote_count(inn.catalog) == 1 && is(mien_emote_name(inn.catalog, pain), "pain"));
  CHECK(mien_weight_count(inn.catalog) == 1 && is(mien_weight_name(inn.catalog, 0), "frown"));
  mien_appearance seen = {.struct_size = sizeof seen};
  double frown = 0;
  OK(mien_set(inn.world, inn.mara, axis(inn, "fear"), 2, NULL));
  OK(mien_present(inn.world, inn.mara, 0, &frown, 1, &seen));
  CHECK(frown == 0.25 && is(seen.emote, "") && seen.gaze_tier == MIEN_GAZE_IDLE);
  OK(mien_play_emote(inn.world, inn.mara, pain));
  OK(mien_present(inn.world, inn.mara, 200000, &frown, 1, &seen));
  CHECK(frown == 1 && is(seen.emote, "pain"));
}

static void try_gaze(Inn inn) {
  const mien_value east = {.kind = MIEN_VALUE_POINT, .point = {2, 0, 0}};
  const mien_look_options options = {.struct_size = sizeof options, .overrides = 1};
  mien_appearance seen = {.struct_size = sizeof seen};
  double yaw = 0;
  OK(mien_set_facing(inn.world, inn.mara, 450));
  OK(mien_facing_of(inn.world, inn.mara, &yaw));
  OK(mien_look_at(inn.world, inn.mara, &east, &options));
  OK(mien_present(inn.world, inn.mara, 300000, NULL, 0, &seen));
  CHECK(yaw == 90 && seen.gaze_tier == MIEN_GAZE_OVERRIDING && seen.gaze_direction.x == 1);
  CHECK(seen.has_gaze_point && seen.gaze_point.x == 2 && !seen.turning);
  OK(mien_unlook(inn.world, inn.mara, &east));
  OK(mien_present(inn.world, inn.mara, 400000, NULL, 0, &seen));
  CHECK(seen.gaze_tier == MIEN_GAZE_IDLE && !seen.has_gaze_point);
}

static void try_intents(Inn inn) {
  const mien_id arms = mien_find_channel(inn.catalog, T("upper_body"));
  CHECK(arms == MIEN_CHANNEL_UPPER_BODY && mien_channel_count(inn.catalog) == 5);
  CHECK(is(mien_channel_name(inn.catalog, MIEN_CHANNEL_EYES), "eyes"));
  const mien_intent wave = {.struct_size = sizeof wave,
                            .provider = T("cutscene"),
                            .priority = 20,
                            .payload = {.kind = MIEN_VALUE_TEXT, .text = T("wave")}};
  mien_intent held = {.struct_size = sizeof held};
  mien_provider kind = MIEN_PROVIDER_NONE;
  OK(mien_write_intent(inn.world, inn.mara, arms, &wave));
  OK(mien_holder_of(inn.world, inn.mara, arms, &kind, &held));
  CHECK(kind == MIEN_PROVIDER_GAME && held.priority == 20 && is(held.payload.text, "wave"));
  OK(mien_withdraw_intent(inn.world, inn.mara, arms, T("cutscene")));
  OK(mien_holder_of(inn.world, inn.mara, arms, &kind, NULL));
  CHECK(kind == MIEN_PROVIDER_NONE);
}

void try_presence(Inn inn) {
  mien_text profile = {NULL, 0};
  OK(mien_profile_of(inn.world, inn.mara, &profile));
  CHECK(is(profile, "human"));
  try_face(inn);
  try_gaze(inn);
  try_intents(inn);
}
