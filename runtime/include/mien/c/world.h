#ifndef MIEN_C_WORLD_H
#define MIEN_C_WORLD_H

#include "mien/c/base.h"
#include "mien/c/catalog.h"
#include "mien/c/status.h"

/// Calls that take a const world may run side by side; any other needs the world to itself. There
/// is nothing to destroy.
typedef struct mien_world mien_world;

/// Here zero means zero, so start from mien_default_world_options(). Limits that are left at their
/// defaults grow with `characters`.
typedef struct mien_world_options {
  uint32_t struct_size;
  /// Characters alive at once.
  uint32_t characters;
  /// Relationship values that have been written.
  uint32_t pairs;
  /// Distinct texts, on top of one id for each character.
  uint32_t names;
  /// Rates replaced at once.
  uint32_t rates;
  /// Events waiting to be taken.
  uint32_t events;
  /// The longest id, target or subject, and the longest reason, in bytes.
  uint32_t name_length;
  uint32_t reason_length;
  /// Room for what loaded saves hold and the catalog does not know.
  uint32_t kept_bytes;
  /// Objects placed at once.
  uint32_t objects;
  /// Events, invocations and candidates that have been sent and are not yet heard.
  uint32_t messages;
  /// Living characters that have a profile. The default, UINT32_MAX, is all of them.
  uint32_t profiles;
  /// The time of day at time 0.
  mien_time start;
  uint64_t seed;
  /// The copies of thoughts that each character can remember.
  uint32_t thoughts;
  /// Room for the living characters' scripts, rules, goals and machines. From the default,
  /// UINT32_MAX, up, each has room for the catalog's largest character.
  uint64_t behavior_bytes;
} mien_world_options;

MIEN_API mien_status mien_default_world_options(mien_world_options* options);

MIEN_API mien_status mien_world_bytes_needed(const mien_catalog* catalog,
                                             const mien_world_options* options, size_t* size);
MIEN_API mien_status mien_world_create(const mien_catalog* catalog,
                                       const mien_world_options* options, void* memory,
                                       size_t memory_size, mien_world** world);

/// Valid for as long as the world is.
MIEN_API const mien_catalog* mien_world_catalog(const mien_world* world);

MIEN_API mien_time mien_now(const mien_world* world);

typedef struct mien_advance_options {
  uint32_t struct_size;
  /// Stops, with MIEN_OK, after an instant in which an action has started.
  mien_bool stop_at_action;
} mien_advance_options;

/// After MIEN_EVENTS_FULL, take the events and advance by `remaining`, even if that is zero.
MIEN_API mien_status mien_advance(mien_world* world, mien_time step,
                                  const mien_advance_options* options, mien_time* remaining);

/// The same, but it stops with MIEN_BUDGET_SPENT once it has done `*budget` of work, which it takes
/// off that. Add `remaining` to the next frame's step. A budget of 0 is MIEN_BAD_CALL.
MIEN_API mien_status mien_advance_with_budget(mien_world* world, mien_time step,
                                              const mien_advance_options* options, uint32_t* budget,
                                              mien_time* remaining);

/// A spawned character of one world. All zero is no one. Once it is removed, calls give
/// MIEN_STALE_CHARACTER.
typedef struct mien_character {
  uint32_t index;
  uint32_t generation;
} mien_character;

typedef uint32_t mien_gender;
enum {
  /// That of the catalog's character.
  MIEN_GENDER_DEFAULT = 0,
  MIEN_GENDER_OTHER = 1,
  MIEN_GENDER_FEMININE = 2,
  MIEN_GENDER_MASCULINE = 3,
  MIEN_GENDER_NEUTER = 4,
  MIEN_GENDER_PLURAL = 5
};

/// One case of a name, such as "genitive".
typedef struct mien_name_form {
  mien_text form;
  mien_text text;
} mien_name_form;

/// Traits are added to those of the catalog's character; the rest replaces what it says.
typedef struct mien_spawn_options {
  uint32_t struct_size;
  mien_gender gender;
  const mien_text* traits;
  size_t trait_count;
  mien_text subject;
  mien_text language;
  /// The cases of `subject`; at most MIEN_MAX_LIST.
  const mien_name_form* forms;
  size_t form_count;
} mien_spawn_options;

/// `character` names one of the catalog's, or is empty. Texts are copied.
MIEN_API mien_status mien_spawn(mien_world* world, mien_text id, mien_text character,
                                const mien_spawn_options* options, mien_character* who);
MIEN_API mien_status mien_remove(mien_world* world, mien_character who);
MIEN_API mien_status mien_find_character(const mien_world* world, mien_text id,
                                         mien_character* who);

/// Valid until the character is removed.
MIEN_API mien_text mien_id_of(const mien_world* world, mien_character who);

/// Steps `who` on to the next living character: to the first from all zero. MIEN_NONE after the
/// last.
MIEN_API mien_status mien_next_character(const mien_world* world, mien_character* who);

/// How much of one limit is in use.
typedef struct mien_capacity {
  uint32_t struct_size;
  uint32_t used;
  /// The most at any moment since the world was made or reloaded.
  uint32_t peak;
  uint32_t limit;
  /// The member of mien_world_options that sets it. It is also zero-terminated.
  mien_text name;
} mien_capacity;

/// Gives how many limits the catalog makes use of, and lists as many as fit.
MIEN_API mien_status mien_list_capacities(const mien_world* world, mien_capacity* capacities,
                                          size_t capacity, size_t* count);

#endif
