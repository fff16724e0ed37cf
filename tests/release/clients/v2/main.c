// A C program that uses what release 0.2 has added. Usage: client BLOB FOLDER

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mien/mien.h>

#define CHECK(holds) check((holds) != 0, #holds, __LINE__)
#define OK(call) CHECK((call) == MIEN_OK)
#define T mien_text_of

static void check(int holds, const char* what, int line) {
  if (holds) return;
  printf("main.c:%d: this does not hold: %s\n", line, what);
  exit(1);
}

static int is(mien_text text, const char* expected) {
  return text.size == strlen(expected) && memcmp(text.data, expected, text.size) == 0;
}

/// Memory that lasts until the program ends.
static void* lend(size_t size) {
  static uint64_t words[1 << 19];
  static size_t used = 0;
  void* memory = words + used;
  used += size / 8 + 1;
  CHECK(used <= sizeof words / 8);
  return memory;
}

static const mien_catalog* catalog;
static mien_world* world;
static mien_character ada;
static char buffer[4096];

static void drain(void) {
  mien_event event = {.struct_size = sizeof event};
  while (mien_next_event(world, &event) == MIEN_OK) continue;
}

/// Ada hears Bo shout.
static void begin(void) {
  const mien_name_form form = {T("whom"), T("old Bo")};
  const mien_spawn_options named = {
      .struct_size = sizeof named, .subject = T("Bo"), .forms = &form, .form_count = 1};
  mien_move move = {.point = {3, 0, 0}};
  OK(mien_spawn(world, T("ada"), T("lodger"), NULL, &ada));
  OK(mien_spawn(world, T("bo"), T("lodger"), &named, &move.who));
  OK(mien_set_character_position(world, ada, (mien_point){1, 0, 0}));
  OK(mien_set_positions(world, &move, 1));

  const mien_argument by = {T("by"), {.kind = MIEN_VALUE_TEXT, .text = T("bo")}};
  uint32_t reached = 0;
  OK(mien_send_event_around(world, (mien_point){0, 0, 0}, 5, mien_find_event(catalog, T("shout")),
                            &by, 1, &reached));
  CHECK(reached == 2);
  uint32_t budget = 1;
  mien_time remaining = 0;
  CHECK(mien_advance_with_budget(world, 1000, NULL, &budget, &remaining) == MIEN_BUDGET_SPENT);
  OK(mien_advance(world, remaining, NULL, NULL));
  drain();
}

static void try_words(void) {
  const mien_say_options to_bo = {.struct_size = sizeof to_bo, .toward = T("bo")};
  mien_text id = {0};
  OK(mien_say(world, ada, T("greet"), &to_bo, &id));
  mien_event event = {.struct_size = sizeof event};
  OK(mien_next_event(world, &event));
  CHECK(is(id, "greet.sore") && event.type == MIEN_EVENT_LINE && is(event.text, "You again."));

  const mien_talk talk = {.struct_size = sizeof talk, .said = T("Any news?")};
  mien_turn_message messages[32];
  size_t size = 0;
  size_t count = 0;
  OK(mien_write_messages(world, ada, NULL, &talk, buffer, sizeof buffer, &size, messages, 32,
                         &count));
  CHECK(count > 1 && is(messages[0].role, "system"));
  OK(mien_write_turn(world, ada, NULL, &talk, buffer, sizeof buffer, &size));
  OK(mien_speech_so_far(T("{\"say\": \"Not tod"), buffer, sizeof buffer, &size));
  CHECK(is((mien_text){buffer, size}, "Not tod"));
}

static void try_thoughts(void) {
  OK(mien_remember(world, ada, T("insulted"), T("bo")));
  mien_thought thought = {.struct_size = sizeof thought};
  size_t count = 0;
  OK(mien_list_thoughts(world, ada, &thought, 1, &count));
  CHECK(count == 1 && thought.copies == 2 && thought.ends && !thought.held);
  mien_thought_amount amount = {.struct_size = sizeof amount};
  OK(mien_list_thought_amounts(world, ada, T("insulted"), T("bo"), &amount, 1, &count));
  CHECK(count == 2 && amount.adds < 0);
  double own = 1;
  OK(mien_own_value_of(world, ada, mien_find_axis(catalog, T("trust")), T("bo"), &own));
  CHECK(own == 0);
  const mien_describe_options about = {.struct_size = sizeof about, .toward = T("bo")};
  mien_description said = {.struct_size = sizeof said};
  OK(mien_describe_thought(world, ada, T("insulted"), &about, buffer, sizeof buffer, &said));
  CHECK(is((mien_text){buffer, said.size}, "was insulted by old Bo"));
  OK(mien_forget_thought(world, ada, T("insulted"), T("bo")));
}

static void try_inspecting(void) {
  mien_unmet unmet = {.struct_size = sizeof unmet};
  size_t count = 0;
  size_t size = 0;
  OK(mien_why_not(world, ada, T("bo"), &unmet, 1, &count, buffer, sizeof buffer, &size));
  CHECK(count > 0 && is(unmet.name, "nap") && !strcmp(mien_unmet_kind_name(unmet.kind), "script"));

  const mien_id shout = mien_find_event(catalog, T("shout"));
  mien_declared_info event = {.struct_size = sizeof event};
  mien_param_info param = {.struct_size = sizeof param};
  mien_fact_info fact = {.struct_size = sizeof fact};
  OK(mien_declared_info_at(catalog, MIEN_DECLARED_EVENT, shout, &event));
  OK(mien_param_info_at(catalog, MIEN_DECLARED_EVENT, shout, 0, &param));
  OK(mien_fact_info_at(catalog, mien_find_fact(catalog, T("debt")), &fact));
  CHECK(mien_declared_count(catalog, MIEN_DECLARED_THOUGHT) == 2 && event.param_count == 1);
  CHECK(is(param.name, "by") && fact.default_value.number == 2);

  mien_capacity capacity = {.struct_size = sizeof capacity};
  OK(mien_list_capacities(world, &capacity, 1, &count));
  CHECK(is(capacity.name, "characters") && capacity.used == 2);
}

static void try_traits_facts_and_objects(void) {
  const mien_id owes = mien_find_fact(catalog, T("owes"));
  mien_value value = {.kind = MIEN_VALUE_BOOLEAN, .boolean = 1};
  OK(mien_set_fact_toward(world, ada, owes, T("bo"), &value));
  OK(mien_fact_toward(world, ada, owes, T("cy"), &value));
  mien_fact_pair pair = {.struct_size = sizeof pair};
  size_t count = 0;
  OK(mien_list_fact_pairs(world, ada, &pair, 1, &count));
  CHECK(!value.boolean && count == 1 && is(pair.toward, "bo"));

  OK(mien_place_owned_object(world, T("far"), T("bed"), (mien_point){9, 0, 0}, T("ada")));
  OK(mien_gain_trait(world, ada, T("shy")));
  OK(mien_advance(world, 0, NULL, NULL));
  mien_activity activity = {.struct_size = sizeof activity};
  OK(mien_activity_of(world, ada, &activity));
  CHECK(is(activity.object, "far"));
  OK(mien_lose_trait(world, ada, T("shy")));
  CHECK(mien_has_trait(world, ada, T("shy")).no);
}

static void try_saving_and_growing(mien_world_options limits) {
  mien_save_fault fault = {.struct_size = sizeof fault};
  CHECK(mien_import_character_with_fault(world, ada, T("{\n?"), &fault) == MIEN_DAMAGED);
  CHECK(fault.line == 2 && mien_import_world_with_fault(world, T("?"), &fault) == MIEN_DAMAGED);

  drain();
  limits.characters = 3;
  size_t size = 0;
  OK(mien_bytes_needed_to_reload_with(world, catalog, &limits, &size));
  OK(mien_reload_with(world, catalog, &limits, lend(size), size, &world));
  OK(mien_spawn(world, T("cy"), T("lodger"), NULL, NULL));
}

int main(int argc, char** argv) {
  CHECK(argc == 3 && mien_version() >= 200);
  mien_mapped_file* file = NULL;
  size_t size = mien_mapped_file_bytes_needed();
  OK(mien_mapped_file_open(T(argv[1]), lend(size), size, &file));
  size = mien_catalog_bytes_needed();
  OK(mien_catalog_open(mien_mapped_file_data(file), mien_mapped_file_size(file), lend(size), size,
                       &catalog));

  mien_journal* journal = NULL;
  OK(mien_journal_create(lend(1 << 16), 1 << 16, &journal));
  mien_world_options limits = {.struct_size = sizeof limits};
  OK(mien_default_world_options(&limits));
  limits.characters = 2;
  limits.thoughts = 8;
  OK(mien_world_bytes_needed(catalog, &limits, &size));
  OK(mien_journal_create_world(journal, catalog, &limits, lend(size), size, &world));

  begin();
  try_words();
  try_thoughts();
  try_inspecting();
  try_traits_facts_and_objects();
  try_saving_and_growing(limits);

  const void* bytes = NULL;
  OK(mien_journal_drain(journal, &bytes, &size));
  CHECK(size > mien_mapped_file_size(file));
  OK(mien_journal_stop(journal));
  return 0;
}
