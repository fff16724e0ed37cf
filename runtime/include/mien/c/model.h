#ifndef MIEN_C_MODEL_H
#define MIEN_C_MODEL_H

#include "mien/c/base.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// What a language model is told, and what it may answer.

typedef struct mien_describe_options {
  uint32_t struct_size;
  /// The default is the character's language.
  mien_text language;
  /// The default is "player".
  mien_text toward;
} mien_describe_options;

typedef struct mien_description {
  uint32_t struct_size;
  /// Some of the sentence is in a parent language or the source language.
  mien_bool fell_back;
  /// The bytes that the whole sentence takes.
  size_t size;
  /// The catalog's language that was used.
  mien_text language;
  /// How many thoughts with `mention: always` did not fit in `max_tokens`.
  uint32_t left_out;
} mien_description;

/// Writes one sentence that tells how the character feels.
MIEN_API mien_status mien_describe(const mien_world* world, mien_character who,
                                   const mien_describe_options* options, char* buffer,
                                   size_t capacity, mien_description* description);

/// Pass the same one to each call of one exchange.
typedef struct mien_turn {
  uint32_t struct_size;
  /// Whom the character is talking to. The default is "player".
  mien_text toward;
  /// Whom it perceives, and so may name in a parameter.
  const mien_text* targets;
  size_t target_count;
  mien_text language;
} mien_turn;

/// All but MIEN_OFFER_ON mean that the verb is off.
typedef uint32_t mien_offer;
enum {
  MIEN_OFFER_ON = 0,
  MIEN_OFFER_GATE_FALSE = 1,
  MIEN_OFFER_GATE_UNKNOWN = 2,
  MIEN_OFFER_NO_TARGET = 3,
  MIEN_OFFER_NO_OPEN_AXIS = 4,
  MIEN_OFFER_OUTRANKED = 5,
  MIEN_OFFER_ALREADY_RUNNING = 6,
  MIEN_OFFER_SCRIPT_OFF = 7
};

typedef struct mien_verb_offer {
  uint32_t struct_size;
  mien_offer offer;
  mien_text name;
  /// The designer's words for why its gate shuts it.
  mien_text note;
} mien_verb_offer;

MIEN_API mien_status mien_list_verbs(const mien_world* world, mien_character who,
                                     const mien_turn* turn, mien_verb_offer* verbs, size_t capacity,
                                     size_t* count);

/// A number that changes when the grammar and the schema would.
MIEN_API mien_status mien_offer_revision(const mien_world* world, mien_character who,
                                         const mien_turn* turn, uint64_t* revision);

MIEN_API mien_status mien_write_grammar(const mien_world* world, mien_character who,
                                        const mien_turn* turn, char* buffer, size_t capacity,
                                        size_t* size);
MIEN_API mien_status mien_write_schema(const mien_world* world, mien_character who,
                                       const mien_turn* turn, char* buffer, size_t capacity,
                                       size_t* size);
MIEN_API mien_status mien_write_persona(const mien_world* world, mien_character who,
                                        const mien_turn* turn, char* buffer, size_t capacity,
                                        size_t* size);
MIEN_API mien_status mien_write_instructions(const mien_world* world, mien_character who,
                                             const mien_turn* turn, char* buffer, size_t capacity,
                                             size_t* size);

typedef struct mien_past_turn {
  mien_text said;
  /// The model's raw reply.
  mien_text reply;
} mien_past_turn;

typedef uint32_t mien_state_placement;
enum {
  MIEN_STATE_BEFORE_LINE = 0,
  MIEN_STATE_AFTER_LINE = 1,
  MIEN_STATE_IN_SYSTEM = 2,
  MIEN_STATE_NOWHERE = 3
};

typedef struct mien_talk {
  uint32_t struct_size;
  mien_state_placement placement;
  /// What is said to the character.
  mien_text said;
  /// Oldest first.
  const mien_past_turn* history;
  size_t history_count;
  mien_bool without_examples;
} mien_talk;

typedef struct mien_turn_message {
  /// "system", "user" or "assistant". It is also zero-terminated.
  mien_text role;
  /// In the caller's buffer.
  mien_text text;
} mien_turn_message;

/// Writes all that a model is told for one reply. With MIEN_BUFFER_TOO_SMALL, `size` and `count`
/// say what the whole turn takes.
MIEN_API mien_status mien_write_messages(const mien_world* world, mien_character who,
                                         const mien_turn* turn, const mien_talk* talk, char* buffer,
                                         size_t capacity, size_t* size, mien_turn_message* messages,
                                         size_t message_capacity, size_t* count);
/// The same as one text.
MIEN_API mien_status mien_write_turn(const mien_world* world, mien_character who,
                                     const mien_turn* turn, const mien_talk* talk, char* buffer,
                                     size_t capacity, size_t* size);

/// Its texts point into the reply, the buffer, the blob or the turn's targets.
typedef struct mien_reply {
  uint32_t struct_size;
  /// The speech, also when the action is refused.
  mien_text say;
  /// Empty when there is no action, or it is refused.
  mien_text verb;
  /// Valid until this world is next given a reply.
  const mien_argument* arguments;
  size_t argument_count;
} mien_reply;

/// `buffer` takes unescaped texts; one as long as `text` is always enough.
MIEN_API mien_status mien_accept_reply(mien_world* world, mien_character who, const mien_turn* turn,
                                       mien_text text, char* buffer, size_t capacity,
                                       mien_reply* reply);

/// `text` is all that has come of a reply that is still arriving.
MIEN_API mien_status mien_speech_so_far(mien_text text, char* buffer, size_t capacity,
                                        size_t* size);

#endif
