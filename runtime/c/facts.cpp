#include "mien/facts.hpp"

#include "mien/c/state.h"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

mien_id mien_find_fact(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_fact);
}

mien_status mien_set_fact(mien_world* world, mien_character who, mien_id fact,
                          const mien_value* value) {
  Call call(world);
  const Value read = call.value(value);
  if (call.failed()) return call.fault();
  return to_c(set_fact(world->world, from_c(who), FactId{fact}, read));
}

mien_status mien_fact_of(const mien_world* world, mien_character who, mien_id fact,
                         mien_value* value) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return give(value, fact_of(world->world, from_c(who), FactId{fact}));
}

mien_status mien_set_world_fact(mien_world* world, mien_id fact, const mien_value* value) {
  Call call(world);
  const Value read = call.value(value);
  if (call.failed()) return call.fault();
  return to_c(set_fact(world->world, FactId{fact}, read));
}

mien_status mien_world_fact_of(const mien_world* world, mien_id fact, mien_value* value) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return give(value, fact_of(world->world, FactId{fact}));
}
