// A C99 program that makes every call of this release. Usage: client BLOB FOLDER

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"

void check(int holds, const char* what, const char* file, int line) {
  if (holds) return;
  printf("%s:%d: this does not hold: %s\n", file, line, what);
  exit(1);
}

int is(mien_text text, const char* expected) {
  return text.size == strlen(expected) && has(text.data, text.size, expected);
}

int has(const char* buffer, size_t size, const char* part) {
  const size_t length = strlen(part);
  for (size_t at = 0; at + length <= size; ++at) {
    if (length == 0 || memcmp(buffer + at, part, length) == 0) return 1;
  }
  return 0;
}

void* lend(size_t size) {
  static uint64_t memory[1 << 21];
  static size_t used;
  void* start = memory + used;
  used += (size + 7) / 8;
  CHECK(used <= sizeof memory / 8);
  return start;
}

Inn open_inn(const mien_catalog* catalog) {
  Inn inn = {.catalog = catalog};
  mien_world_options options = {.struct_size = sizeof options};
  size_t size = 0;
  OK(mien_default_world_options(&options));
  CHECK(options.characters == 64);
  options.characters = 2;
  OK(mien_world_bytes_needed(catalog, &options, &size));
  void* memory = lend(size);
  CHECK(mien_world_create(catalog, &options, memory, size - 1, &inn.world) ==
        MIEN_BUFFER_TOO_SMALL);
  CHECK(inn.world == NULL);
  OK(mien_world_create(catalog, &options, memory, size, &inn.world));
  OK(mien_spawn(inn.world, T("mara"), T("mara"), NULL, &inn.mara));
  OK(mien_advance(inn.world, 0, NULL, NULL));
  drain(inn);
  return inn;
}

mien_id axis(Inn inn, const char* name) {
  return mien_find_axis(mien_world_catalog(inn.world), T(name));
}

double value(Inn inn, const char* name, const char* toward) {
  double read = -1;
  OK(mien_value_of(inn.world, inn.mara, axis(inn, name), T(toward), &read));
  return read;
}

mien_event take(Inn inn, mien_event_type type) {
  mien_event event = {.struct_size = sizeof event};
  do {
    OK(mien_next_event(inn.world, &event));
  } while (event.type != type);
  return event;
}

void drain(Inn inn) {
  while (mien_next_event(inn.world, NULL) == MIEN_OK) {
  }
}

int main(int argc, char** argv) {
  CHECK(argc == 3 && mien_version() >= 100 && mien_version() >= MIEN_VERSION_NUMBER);
  mien_mapped_file* file = NULL;
  size_t size = mien_mapped_file_bytes_needed();
  CHECK(mien_mapped_file_open(T("no such file"), lend(size), size, &file) == MIEN_FILE_NOT_FOUND);
  OK(mien_mapped_file_open(T(argv[1]), lend(size), size, &file));
  const void* blob = mien_mapped_file_data(file);
  const size_t blob_size = mien_mapped_file_size(file);

  const mien_catalog* catalog = NULL;
  size = mien_catalog_bytes_needed();
  char* memory = lend(size + 1);
  CHECK(mien_catalog_open(blob, blob_size, memory + 1, size, &catalog) == MIEN_MISALIGNED);
  CHECK(mien_catalog_open(blob, blob_size - 8, memory, size, &catalog) == MIEN_DAMAGED);
  CHECK(strcmp(mien_status_name(MIEN_DAMAGED), "damaged") == 0);
  CHECK(strlen(mien_status_message(MIEN_DAMAGED)) > 10);
  OK(mien_catalog_open(blob, blob_size, memory, size, &catalog));

  try_catalog(catalog);
  try_characters(open_inn(catalog));
  try_state(open_inn(catalog));
  try_facts(open_inn(catalog));
  try_other_releases_structs(open_inn(catalog));
  try_prompts(open_inn(catalog));
  try_replies(open_inn(catalog));
  try_scripts(open_inn(catalog));
  try_objects(open_inn(catalog));
  try_machines(open_inn(catalog));
  try_presence(open_inn(catalog));
  try_saves(open_inn(catalog));
  try_own_store(open_inn(catalog));
  try_files(open_inn(catalog), argv[2]);

  mien_mapped_file_close(file);
  CHECK(mien_mapped_file_size(file) == 0);
  puts("passed");
  return 0;
}
