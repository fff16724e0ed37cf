#ifndef CLIENT_H
#define CLIENT_H

#include <mien/mien.h>

#define CHECK(holds) check((holds) != 0, #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == MIEN_OK)
#define T mien_text_of
#define HOUR INT64_C(3600000000)

void check(int holds, const char* what, const char* file, int line);
int is(mien_text text, const char* expected);
int has(const char* buffer, size_t size, const char* part);

/// Memory that lasts until the program ends.
void* lend(size_t size);

/// A new world with Mara in it, and no event waiting.
typedef struct Inn {
  const mien_catalog* catalog;
  mien_world* world;
  mien_character mara;
} Inn;

Inn open_inn(const mien_catalog* catalog);
mien_id axis(Inn inn, const char* name);
double value(Inn inn, const char* name, const char* toward);

/// Takes events up to the first of this type, which there must be.
mien_event take(Inn inn, mien_event_type type);
void drain(Inn inn);

void try_catalog(const mien_catalog* catalog);
void try_characters(Inn inn);
void try_state(Inn inn);
void try_facts(Inn inn);
void try_other_releases_structs(Inn inn);
void try_prompts(Inn inn);
void try_replies(Inn inn);
void try_scripts(Inn inn);
void try_objects(Inn inn);
void try_machines(Inn inn);
void try_presence(Inn inn);
void try_saves(Inn inn);
void try_own_store(Inn inn);
void try_files(Inn inn, const char* folder);

#endif
