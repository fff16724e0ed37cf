#include "mien/c/model.h"

#include "mien/prompt.hpp"
#include "mien/verbs.hpp"
#include "runtime/c/handles.hpp"
#include "runtime/verbs/turn.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Offer::on, MIEN_OFFER_ON) && is(Offer::gate_false, MIEN_OFFER_GATE_FALSE) &&
              is(Offer::gate_unknown, MIEN_OFFER_GATE_UNKNOWN) &&
              is(Offer::no_target, MIEN_OFFER_NO_TARGET) &&
              is(Offer::no_open_axis, MIEN_OFFER_NO_OPEN_AXIS) &&
              is(Offer::outranked, MIEN_OFFER_OUTRANKED) &&
              is(Offer::already_running, MIEN_OFFER_ALREADY_RUNNING) &&
              is(Offer::script_off, MIEN_OFFER_SCRIPT_OFF));

static_assert(is(StatePlacement::before_line, MIEN_STATE_BEFORE_LINE) &&
              is(StatePlacement::after_line, MIEN_STATE_AFTER_LINE) &&
              is(StatePlacement::system, MIEN_STATE_IN_SYSTEM) &&
              is(StatePlacement::nowhere, MIEN_STATE_NOWHERE));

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

/// `arrays` has the messages, if they are wanted.
mien_status write_talk(Call call, const mien_world* world, mien_character who,
                       const mien_turn* turn, const mien_talk* talk, std::span<char> room,
                       detail::TurnArrays arrays, size_t* size, size_t* count) {
  TextList targets;
  const Turn read = read_turn(call, turn, targets);
  const mien_talk given = call.options(talk);
  call.require(given.placement <= MIEN_STATE_NOWHERE);
  const Talk said{.said = call.text(given.said),
                  .placement = static_cast<StatePlacement>(given.placement),
                  .without_examples = given.without_examples != 0};
  for (const mien_past_turn& past : call.list(given.history, given.history_count)) {
    call.text(past.said);
    call.text(past.reply);
  }
  if (call.failed()) return call.fault();
  arrays.history = given.history;
  arrays.history_count = given.history_count;
  arrays.past_turn = [](const void* history, std::size_t place) {
    const mien_past_turn& past = static_cast<const mien_past_turn*>(history)[place];
    return PastTurn{Call().text(past.said), Call().text(past.reply)};
  };
  const WrittenMessages written =
      write_whole_turn(world->world, from_c(who), room, arrays, said, read);
  give(size, written.size);
  give(count, written.count);
  return to_c(written.status);
}

}  // namespace

DescribeOptions mien::c::read_options(Call& call, const mien_describe_options* options,
                                      const mien_description* description) {
  const mien_describe_options given = call.options(options);
  call.result(description);
  return {.language = call.text(given.language), .toward = call.text(given.toward)};
}

mien_status mien::c::give_description(mien_description* to, const Description& said) {
  give_sized(to, {.fell_back = said.fell_back,
                  .size = said.size,
                  .language = to_c(said.language),
                  .left_out = said.left_out});
  return to_c(said.status);
}

mien_status mien_describe(const mien_world* world, mien_character who,
                          const mien_describe_options* options, char* buffer, size_t capacity,
                          mien_description* description) {
  Call call(world);
  const DescribeOptions read = mien::c::read_options(call, options, description);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give_description(description, describe(world->world, from_c(who), room, read));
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

mien_status mien_write_messages(const mien_world* world, mien_character who, const mien_turn* turn,
                                const mien_talk* talk, char* buffer, size_t capacity, size_t* size,
                                mien_turn_message* messages, size_t message_capacity,
                                size_t* count) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  const detail::TurnArrays arrays{
      .messages = messages,
      .capacity = call.list(messages, message_capacity).size(),
      .put = [](void* to, std::size_t place, const TurnMessage& message) {
        static_cast<mien_turn_message*>(to)[place] = {to_c(std::string_view(name(message.role))),
                                                      to_c(message.text)};
      }};
  return write_talk(call, world, who, turn, talk, room, arrays, size, count);
}

mien_status mien_write_turn(const mien_world* world, mien_character who, const mien_turn* turn,
                            const mien_talk* talk, char* buffer, size_t capacity, size_t* size) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  return write_talk(call, world, who, turn, talk, room, {}, size, nullptr);
}

mien_status mien_speech_so_far(mien_text text, char* buffer, size_t capacity, size_t* size) {
  Call call;
  const std::string_view reply = call.text(text);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return size != nullptr ? give(size, speech_so_far(reply, room)) : mien_status{MIEN_BAD_CALL};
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
