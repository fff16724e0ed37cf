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
  return mien_set_fact_toward(world, who, fact, {}, value);
}

mien_status mien_fact_of(const mien_world* world, mien_character who, mien_id fact,
                         mien_value* value) {
  return mien_fact_toward(world, who, fact, {}, value);
}

mien_status mien_set_fact_toward(mien_world* world, mien_character who, mien_id fact,
                                 mien_text toward, const mien_value* value) {
  Call call(world);
  const Value read = call.value(value);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  return to_c(set_fact(world->world, from_c(who), FactId{fact}, read, target));
}

mien_status mien_fact_toward(const mien_world* world, mien_character who, mien_id fact,
                             mien_text toward, mien_value* value) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  return give(value, fact_of(world->world, from_c(who), FactId{fact}, target));
}

mien_status mien_list_fact_pairs(const mien_world* world, mien_character who, mien_fact_pair* pairs,
                                 size_t capacity, size_t* count) {
  return give_list<FactPair>(
      Call(world), pairs, capacity, count,
      [&](std::span<FactPair> room) { return list_fact_pairs(world->world, from_c(who), room); },
      [](const FactPair& pair) {
        return mien_fact_pair{.fact = pair.fact.index, .toward = to_c(pair.toward)};
      });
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
