#include "mien/c/model.h"

#include "mien/prompt.hpp"
#include "mien/verbs.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Offer::on, MIEN_OFFER_ON) && is(Offer::gate_false, MIEN_OFFER_GATE_FALSE) &&
              is(Offer::gate_unknown, MIEN_OFFER_GATE_UNKNOWN) &&
              is(Offer::no_target, MIEN_OFFER_NO_TARGET) &&
              is(Offer::no_open_axis, MIEN_OFFER_NO_OPEN_AXIS) &&
              is(Offer::outranked, MIEN_OFFER_OUTRANKED) &&
              is(Offer::already_running, MIEN_OFFER_ALREADY_RUNNING) &&
              is(Offer::script_off, MIEN_OFFER_SCRIPT_OFF));

namespace {

Turn read_turn(Call& call, const mien_turn* turn, TextList& targets) {
  const mien_turn given = call.options(turn);
  return {.toward = call.text(given.toward),
          .targets = call.texts(given.targets, given.target_count, targets),
          .language = call.text(given.language)};
}

mien_status write(decltype(write_grammar)& writer, const mien_world* world, mien_character who,
                  const mien_turn* turn, char* buffer, size_t capacity, size_t* size) {
  Call call(world);
  TextList targets;
  const Turn read = read_turn(call, turn, targets);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, writer(world->world, from_c(who), room, read));
}

}  // namespace

mien_status mien_describe(const mien_world* world, mien_character who,
                          const mien_describe_options* options, char* buffer, size_t capacity,
                          mien_description* description) {
  return give_description(Call(world), options, buffer, capacity, description,
                          [&](std::span<char> room, const DescribeOptions& read) {
                            return describe(world->world, from_c(who), room, read);
                          });
}

mien_status mien_list_verbs(const mien_world* world, mien_character who, const mien_turn* turn,
                            mien_verb_offer* verbs, size_t capacity, size_t* count) {
  Call call(world);
  TextList targets;
  const Turn read = read_turn(call, turn, targets);
  return give_list<VerbOffer>(
      call, verbs, capacity, count,
      [&](std::span<VerbOffer> room) { return list_verbs(world->world, from_c(who), room, read); },
      [](const VerbOffer& verb) {
        return mien_verb_offer{.offer = static_cast<mien_offer>(verb.offer),
                               .name = to_c(verb.name),
                               .note = to_c(verb.note)};
      });
}

mien_status mien_offer_revision(const mien_world* world, mien_character who, const mien_turn* turn,
                                uint64_t* revision) {
  Call call(world);
  TextList targets;
  const Turn read = read_turn(call, turn, targets);
  if (call.failed()) return call.fault();
  return give(revision, offer_revision(world->world, from_c(who), read));
}

mien_status mien_write_grammar(const mien_world* world, mien_character who, const mien_turn* turn,
                               char* buffer, size_t capacity, size_t* size) {
  return write(write_grammar, world, who, turn, buffer, capacity, size);
}

mien_status mien_write_schema(const mien_world* world, mien_character who, const mien_turn* turn,
                              char* buffer, size_t capacity, size_t* size) {
  return write(write_schema, world, who, turn, buffer, capacity, size);
}

mien_status mien_write_persona(const mien_world* world, mien_character who, const mien_turn* turn,
                               char* buffer, size_t capacity, size_t* size) {
  return write(write_persona, world, who, turn, buffer, capacity, size);
}

mien_status mien_write_instructions(const mien_world* world, mien_character who,
                                    const mien_turn* turn, char* buffer, size_t capacity,
                                    size_t* size) {
  return write(write_instructions, world, who, turn, buffer, capacity, size);
}

mien_status mien_speech_so_far(mien_text text, char* buffer, size_t capacity, size_t* size) {
  Call call;
  const std::string_view reply = call.text(text);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, speech_so_far(reply, room));
}

mien_status mien_accept_reply(mien_world* world, mien_character who, const mien_turn* turn,
                              mien_text text, char* buffer, size_t capacity, mien_reply* reply) {
  Call call(world);
  TextList targets;
  const Turn read = read_turn(call, turn, targets);
  const std::string_view answer = call.text(text);
  const auto room = call.list(buffer, capacity);
  call.result(reply);
  if (call.failed()) return call.fault();
  const Reply judged = accept_reply(world->world, from_c(who), answer, room, read);
  std::size_t count = 0;
  for (const Argument& each : judged.arguments()) world->reply_arguments[count++] = to_c(each);
  give_sized(reply, {.say = to_c(judged.say),
                     .verb = to_c(judged.verb),
                     .arguments = world->reply_arguments.data(),
                     .argument_count = count});
  return to_c(judged.status);
}
