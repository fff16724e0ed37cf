#include <string.h>

#include "client.h"

static mien_standing standing_of(Inn inn, const char* name) {
  mien_reason reasons[16] = {{.struct_size = sizeof(mien_reason)}};
  size_t count = 0, at = 0;
  OK(mien_explain(inn.world, inn.mara, reasons, 16, &count));
  while (at < count && !is(reasons[at].name, name)) ++at;
  CHECK(at < count && reasons[at].kind == MIEN_REASON_SCRIPT && reasons[at].priority > 0);
  return reasons[at].standing;
}

void try_scripts(Inn inn) {
  const mien_argument blow[] = {{T("source"), {.kind = MIEN_VALUE_TEXT, .text = T("wolf")}},
                                {T("force"), {.kind = MIEN_VALUE_NUMBER, .number = 3}}};
  const mien_advance_options stop = {.struct_size = sizeof stop, .stop_at_action = 1};
  mien_time remaining = 0;
  OK(mien_send_event(inn.world, inn.mara, mien_find_event(inn.catalog, T("attacked")), blow, 2));
  OK(mien_advance(inn.world, HOUR, &stop, &remaining));
  CHECK(remaining == HOUR && value(inn, "fear", "") == 3);

  mien_event event = take(inn, MIEN_EVENT_CUE);
  CHECK(is(event.name, "groan") && event.argument_count == 1 &&
        event.arguments[0].value.number == 3);
  event = take(inn, MIEN_EVENT_SCRIPT);
  CHECK(is(event.name, "flee") && event.change == MIEN_SCRIPT_STARTED);
  event = take(inn, MIEN_EVENT_ACTION_STARTED);
  CHECK(event.action == mien_find_action(inn.catalog, T("run_from")) && event.takes == HOUR / 30);
  CHECK(is(event.arguments[0].name, "threat") && is(event.arguments[0].value.text, "wolf"));

  mien_activity activity = {.struct_size = sizeof activity};
  OK(mien_activity_of(inn.world, inn.mara, &activity));
  CHECK(is(activity.script, "flee") && activity.handle.serial == event.handle.serial);
  CHECK(strcmp(mien_standing_name(standing_of(inn, "flee")), "current") == 0);

  const mien_id flee = mien_find_script(inn.catalog, T("flee"));
  OK(mien_disable_script(inn.world, inn.mara, flee));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  CHECK(take(inn, MIEN_EVENT_ACTION_CANCELLED).handle.serial == event.handle.serial);
  CHECK(mien_finish_action(inn.world, event.handle, MIEN_OUTCOME_DONE) == MIEN_STALE_ACTION);
  CHECK(standing_of(inn, "flee") == MIEN_STANDING_DISABLED);
  OK(mien_enable_script(inn.world, inn.mara, flee));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  OK(mien_finish_action(inn.world, take(inn, MIEN_EVENT_ACTION_STARTED).handle,
                        MIEN_OUTCOME_FAILED));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  CHECK(take(inn, MIEN_EVENT_SCRIPT).change == MIEN_SCRIPT_FAILED);
}

void try_objects(Inn inn) {
  const mien_point by_the_door = {3, 0, 4};
  mien_point at = {0, 0, 0};
  OK(mien_place_object(inn.world, T("bench 1"), T("bench"), by_the_door));
  OK(mien_invoke_script(inn.world, inn.mara, mien_find_script(inn.catalog, T("rest")), NULL, 0));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  mien_event event = take(inn, MIEN_EVENT_ACTION_STARTED);
  CHECK(event.action == MIEN_GO_TO && event.arguments[1].value.point.z == 4);
  OK(mien_set_position(inn.world, T("mara"), event.arguments[1].value.point));
  OK(mien_finish_action(inn.world, event.handle, MIEN_OUTCOME_DONE));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  event = take(inn, MIEN_EVENT_ACTION_STARTED);
  CHECK(is(event.name, "sit") && is(event.object, "bench 1") && event.takes == -1);
  OK(mien_remove_object(inn.world, T("bench 1")));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  CHECK(take(inn, MIEN_EVENT_SCRIPT).change == MIEN_SCRIPT_FAILED);

  OK(mien_set_position(inn.world, T("well"), by_the_door));
  OK(mien_position_of(inn.world, T("well"), &at));
  OK(mien_clear_position(inn.world, T("well")));
  CHECK(at.x == 3 && mien_position_of(inn.world, T("well"), &at) == MIEN_NONE);
}

void try_machines(Inn inn) {
  const mien_id raining = mien_find_fact(inn.catalog, T("raining"));
  mien_value weather = {.kind = MIEN_VALUE_BOOLEAN, .boolean = 2};
  OK(mien_set_world_fact(inn.world, raining, &weather));
  OK(mien_world_fact_of(inn.world, raining, &weather));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  const mien_event event = take(inn, MIEN_EVENT_TRANSITION);
  CHECK(weather.boolean == 1 && is(event.name, "shelter"));
  CHECK(is(event.from_state, "outside") && is(event.to_state, "inside"));

  mien_text state = T("outside");
  weather.boolean = 0;
  OK(mien_set_world_fact(inn.world, raining, &weather));
  OK(mien_propose_states(inn.world, inn.mara, T("shelter"), &state, 1));
  OK(mien_state_of(inn.world, inn.mara, T("shelter"), &state));
  CHECK(is(state, "inside"));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  OK(mien_state_of(inn.world, inn.mara, T("shelter"), &state));
  CHECK(is(state, "outside"));
}
