#include "client.h"

void try_prompts(Inn inn) {
  const mien_describe_options russian = {.struct_size = sizeof russian, .language = T("ru-RU")};
  mien_description said = {.struct_size = sizeof said};
  char text[8192];
  size_t size = 0;
  OK(mien_set(inn.world, inn.mara, axis(inn, "hunger"), 90, NULL));
  CHECK(mien_describe(inn.world, inn.mara, &russian, NULL, 0, &said) == MIEN_BUFFER_TOO_SMALL);
  OK(mien_describe(inn.world, inn.mara, &russian, text, said.size, &said));
  CHECK(has(text, said.size, "Мара хочет есть") && is(said.language, "ru"));

  OK(mien_write_persona(inn.world, inn.mara, NULL, text, sizeof text, &size));
  CHECK(has(text, size, "You keep the inn."));
  const mien_text targets[] = {T("player"), T("stranger")};
  const mien_turn turn = {.struct_size = sizeof turn, .targets = targets, .target_count = 2};
  OK(mien_write_instructions(inn.world, inn.mara, &turn, text, sizeof text, &size));
  CHECK(has(text, size, "pour a drink") && !has(text, size, "tell a secret"));
  OK(mien_write_grammar(inn.world, inn.mara, &turn, text, sizeof text, &size));
  CHECK(has(text, size, "root ::=") && has(text, size, "stranger"));
  OK(mien_write_schema(inn.world, inn.mara, &turn, text, sizeof text, &size));
  CHECK(has(text, size, "\"properties\"") && has(text, size, "stranger"));
}

void try_replies(Inn inn) {
  const mien_text targets[] = {T("player")};
  const mien_turn turn = {.struct_size = sizeof turn, .targets = targets, .target_count = 1};
  mien_verb_offer verbs[4] = {{.struct_size = sizeof(mien_verb_offer)}};
  size_t count = 0;
  OK(mien_list_verbs(inn.world, inn.mara, &turn, verbs, 4, &count));
  CHECK(count == 2 && is(verbs[0].name, "pour") && verbs[0].offer == MIEN_OFFER_ON);
  CHECK(verbs[1].offer == MIEN_OFFER_GATE_FALSE && is(verbs[1].note, "shy"));

  uint64_t with = 0, without = 0;
  OK(mien_offer_revision(inn.world, inn.mara, &turn, &with));
  OK(mien_offer_revision(inn.world, inn.mara, NULL, &without));
  CHECK(with != without);

  char buffer[256];
  mien_reply reply = {.struct_size = sizeof reply};
  mien_text text =
      T("{\"say\": \"Here.\", \"action\": {\"verb\": \"pour\", \"params\": {\"guest\": "
        "\"player\"}}}");
  OK(mien_accept_reply(inn.world, inn.mara, &turn, text, buffer, sizeof buffer, &reply));
  CHECK(is(reply.say, "Here.") && is(reply.verb, "pour") && reply.argument_count == 1);
  CHECK(is(reply.arguments[0].name, "guest") && is(reply.arguments[0].value.text, "player"));
  text = T("{\"say\": \"Listen.\", \"action\": {\"verb\": \"confide\"}}");
  CHECK(mien_accept_reply(inn.world, inn.mara, &turn, text, buffer, sizeof buffer, &reply) ==
        MIEN_VERB_GATED);
  CHECK(is(reply.say, "Listen.") && is(reply.verb, ""));
}
