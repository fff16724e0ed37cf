#include <string.h>

#include "client.h"

void try_catalog(const mien_catalog* catalog) {
  const mien_id hunger = mien_find_axis(catalog, T("hunger"));
  mien_axis_info info = {.struct_size = sizeof info};
  mien_band_info band = {.struct_size = sizeof band};
  CHECK(mien_axis_count(catalog) == 3 && mien_find_axis(catalog, T("luck")) == MIEN_NO_ID);
  OK(mien_axis(catalog, hunger, &info));
  CHECK(is(info.name, "hunger") && info.kind == MIEN_AXIS_NEED && info.max == 100);
  OK(mien_band(catalog, hunger, mien_find_band(catalog, hunger, T("hungry")), &band));
  CHECK(is(band.name, "hungry") && band.min == 50);
  CHECK(mien_band(catalog, hunger, info.band_count, &band) == MIEN_UNKNOWN_BAND);
  CHECK(mien_axis(catalog, MIEN_NO_ID, &info) == MIEN_UNKNOWN_AXIS);
  CHECK(mien_clock_scale(catalog) == 60);
  CHECK(mien_language_count(catalog) == 2 && is(mien_language(catalog, 1), "ru"));
}

void try_characters(Inn inn) {
  const mien_text traits[] = {T("jumpy")};
  mien_spawn_options options = {.struct_size = sizeof options,
                                .gender = MIEN_GENDER_MASCULINE,
                                .traits = traits,
                                .trait_count = MIEN_MAX_LIST + 1,
                                .subject = T("Том"),
                                .language = T("ru")};
  mien_character tom, found;
  CHECK(mien_spawn(inn.world, T("tom"), T("mara"), &options, &tom) == MIEN_TOO_LONG);
  options.trait_count = 1;
  OK(mien_spawn(inn.world, T("tom"), T("mara"), &options, &tom));
  CHECK(mien_spawn(inn.world, T("third"), T(""), NULL, NULL) == MIEN_CHARACTERS_FULL);
  OK(mien_find_character(inn.world, T("tom"), &found));
  CHECK(is(mien_id_of(inn.world, found), "tom"));

  char save[1024];
  size_t size = 0;
  double fear = 0;
  OK(mien_export_world(inn.world, save, sizeof save, &size));
  CHECK(has(save, size, "masculine") && has(save, size, "Том") && has(save, size, "\"ru\""));
  OK(mien_modify(inn.world, tom, axis(inn, "fear"), 2, NULL));
  OK(mien_value_of(inn.world, tom, axis(inn, "fear"), T(""), &fear));
  CHECK(fear == 4);

  int living = 0;
  for (mien_character who = {0, 0}; mien_next_character(inn.world, &who) == MIEN_OK;) ++living;
  CHECK(living == 2);
  OK(mien_remove(inn.world, tom));
  CHECK(mien_remove(inn.world, tom) == MIEN_STALE_CHARACTER);
}

void try_state(Inn inn) {
  const mien_id hunger = axis(inn, "hunger"), trust = axis(inn, "trust");
  const mien_id warm = mien_find_band(inn.catalog, trust, T("warm"));
  mien_write_options gift = {.struct_size = sizeof gift, .toward = T("player"), .reason = T("tea")};
  OK(mien_modify(inn.world, inn.mara, trust, 7, &gift));
  const mien_event event = take(inn, MIEN_EVENT_CROSSING);
  CHECK(event.axis == trust && event.from_band == 0 && event.to_band == warm);
  CHECK(event.direction == MIEN_DIRECTION_UP && is(event.target, "player") &&
        is(event.reason, "tea"));
  CHECK(mien_at_least_band(inn.world, inn.mara, trust, warm, T("player")).yes);
  CHECK(mien_at_most_band(inn.world, inn.mara, trust, 0, T("player")).no);
  const mien_answer unknown = mien_in_band(inn.world, inn.mara, trust, MIEN_NO_ID, T("player"));
  CHECK(!unknown.yes && !unknown.no);

  mien_pair pairs[3] = {{.struct_size = sizeof(mien_pair)}};
  size_t count = 0;
  gift.toward = T("cat");
  OK(mien_set(inn.world, inn.mara, trust, 1, &gift));
  OK(mien_list_pairs(inn.world, inn.mara, pairs, 3, &count));
  CHECK(count == 2 && is(pairs[0].toward, "cat") && is(pairs[1].toward, "player"));
  OK(mien_forget(inn.world, inn.mara, T("cat")));
  OK(mien_list_pairs(inn.world, inn.mara, NULL, 0, &count));
  CHECK(count == 1 && pairs[1].axis == trust);

  mien_time remaining = -1;
  mien_id band = MIEN_NO_ID;
  double baseline = -1;
  OK(mien_set_rate(inn.world, inn.mara, hunger, 60));
  OK(mien_advance(inn.world, HOUR, NULL, &remaining));
  OK(mien_clear_rate(inn.world, inn.mara, hunger));
  OK(mien_advance(inn.world, HOUR, NULL, NULL));
  CHECK(remaining == 0 && mien_now(inn.world) == 2 * HOUR && value(inn, "hunger", "") == 70);
  OK(mien_band_of(inn.world, inn.mara, hunger, T(""), &band));
  OK(mien_baseline_of(inn.world, inn.mara, hunger, &baseline));
  CHECK(band == 1 && baseline == 0);
  CHECK(mien_modify(inn.world, inn.mara, axis(inn, "luck"), 1, NULL) == MIEN_UNKNOWN_AXIS);

  const mien_text nowhere = {NULL, 3};
  CHECK(mien_forget(inn.world, inn.mara, nowhere) == MIEN_BAD_CALL);
}

void try_facts(Inn inn) {
  const mien_id coins = mien_find_fact(inn.catalog, T("coins"));
  const mien_id friend_fact = mien_find_fact(inn.catalog, T("friend"));
  const mien_value many = {.kind = MIEN_VALUE_NUMBER, .number = 500};
  const mien_value cat = {.kind = MIEN_VALUE_TEXT, .text = T("кошка")}, odd = {.kind = 99};
  mien_value read;
  OK(mien_set_fact(inn.world, inn.mara, coins, &many));
  OK(mien_fact_of(inn.world, inn.mara, coins, &read));
  CHECK(read.kind == MIEN_VALUE_NUMBER && read.number == 100);
  OK(mien_set_fact(inn.world, inn.mara, friend_fact, &cat));
  OK(mien_fact_of(inn.world, inn.mara, friend_fact, &read));
  CHECK(read.kind == MIEN_VALUE_TEXT && is(read.text, "кошка"));
  CHECK(mien_set_fact(inn.world, inn.mara, coins, &cat) == MIEN_WRONG_TYPE);
  CHECK(mien_set_fact(inn.world, inn.mara, coins, &odd) == MIEN_BAD_CALL);
}

void try_other_releases_structs(Inn inn) {
  const mien_id trust = axis(inn, "trust");
  mien_write_options shorter = {.toward = T("player"), .reason = T("past its end")};
  CHECK(mien_set(inn.world, inn.mara, trust, 9, &shorter) == MIEN_BAD_CALL);
  shorter.struct_size = offsetof(mien_write_options, reason);
  OK(mien_set(inn.world, inn.mara, trust, 9, &shorter));

  mien_event event;
  memset(&event, 0xff, sizeof event);
  event.struct_size = offsetof(mien_event, axis);
  OK(mien_next_event(inn.world, &event));
  CHECK(event.type == MIEN_EVENT_CROSSING && is(event.reason, "") && event.to_band == 0xffffffff);

  struct {
    mien_write_options known;
    char later[256];
  } longer = {{.struct_size = sizeof longer, .toward = T("cat")}, {0}};
  OK(mien_set(inn.world, inn.mara, trust, 1, &longer.known));
  longer.later[255] = 1;
  CHECK(mien_set(inn.world, inn.mara, trust, 2, &longer.known) == MIEN_NEWER);

  struct {
    mien_pair known;
    char later[256];
  } pairs[2];
  memset(pairs, 0xff, sizeof pairs);
  pairs[0].known.struct_size = sizeof pairs[0];
  OK(mien_list_pairs(inn.world, inn.mara, &pairs[0].known, 2, NULL));
  CHECK(is(pairs[1].known.toward, "player") && pairs[1].later[255] == 0);
}
