#include "mien/c/inspect.h"

#include "mien/inspect.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Unmet::Kind::script, MIEN_UNMET_SCRIPT) &&
              is(Unmet::Kind::rule, MIEN_UNMET_RULE) && is(Unmet::Kind::state, MIEN_UNMET_STATE) &&
              is(Unmet::Kind::goal, MIEN_UNMET_GOAL) && is(Unmet::Kind::verb, MIEN_UNMET_VERB) &&
              is(Unmet::Kind::line, MIEN_UNMET_LINE));
static_assert(
    is(Declared::fact, MIEN_DECLARED_FACT) && is(Declared::event, MIEN_DECLARED_EVENT) &&
    is(Declared::action, MIEN_DECLARED_ACTION) && is(Declared::cue, MIEN_DECLARED_CUE) &&
    is(Declared::script, MIEN_DECLARED_SCRIPT) && is(Declared::object, MIEN_DECLARED_OBJECT) &&
    is(Declared::character, MIEN_DECLARED_CHARACTER) && is(Declared::trait, MIEN_DECLARED_TRAIT) &&
    is(Declared::thought, MIEN_DECLARED_THOUGHT) && is(Declared::target, MIEN_DECLARED_TARGET) &&
    is(Declared::remark, MIEN_DECLARED_REMARK) && is(Declared::machine, MIEN_DECLARED_MACHINE) &&
    is(Declared::rule, MIEN_DECLARED_RULE) && is(Declared::goal, MIEN_DECLARED_GOAL));
static_assert(is(DataType::boolean, MIEN_TYPE_BOOLEAN) && is(DataType::number, MIEN_TYPE_NUMBER) &&
              is(DataType::integer, MIEN_TYPE_INTEGER) && is(DataType::target, MIEN_TYPE_TARGET) &&
              is(DataType::point, MIEN_TYPE_POINT) && is(DataType::text, MIEN_TYPE_TEXT) &&
              is(DataType::choice, MIEN_TYPE_CHOICE));
static_assert(is(FactInfo::Scope::character, MIEN_SCOPE_CHARACTER) &&
              is(FactInfo::Scope::world, MIEN_SCOPE_WORLD) &&
              is(FactInfo::Scope::relationship, MIEN_SCOPE_RELATIONSHIP));

namespace {

mien_type_info type_to_c(const TypeInfo& type) {
  return {static_cast<mien_data_type>(type.kind),
          type.bounded,
          type.min,
          type.max,
          type.first_choice,
          type.choice_count};
}

}  // namespace

mien_status mien_why_not(const mien_world* world, mien_character who, mien_text toward,
                         mien_unmet* unmet, size_t capacity, size_t* count, char* buffer,
                         size_t buffer_capacity, size_t* size) {
  Call call(world);
  const std::string_view listener = call.text(toward);
  const auto room = call.list(buffer, buffer_capacity);
  Status outcome = Status::ok;
  const mien_status listed = give_list<Unmet>(
      call, unmet, capacity, count,
      [&](std::span<Unmet> items) -> Result<std::size_t> {
        const UnmetList list = why_not(world->world, from_c(who), items, room, listener);
        outcome = list.status;
        if (outcome != Status::ok && outcome != Status::buffer_too_small) return outcome;
        give(size, list.size);
        return list.count;
      },
      [](const Unmet& one) {
        return mien_unmet{.kind = static_cast<mien_unmet_kind>(one.kind),
                          .name = to_c(one.name),
                          .machine = to_c(one.machine),
                          .terms = to_c(one.terms)};
      });
  return listed != MIEN_OK ? listed : to_c(outcome);
}

uint32_t mien_declared_count(const mien_catalog* catalog, mien_declared kind) {
  if (catalog == nullptr || kind > MIEN_DECLARED_GOAL) return 0;
  return declared_count(catalog->catalog, static_cast<Declared>(kind));
}

mien_status mien_declared_info_at(const mien_catalog* catalog, mien_declared kind, mien_id index,
                                  mien_declared_info* info) {
  Call call(catalog);
  call.result(info);
  call.require(kind <= MIEN_DECLARED_GOAL);
  call.require(index < mien_declared_count(catalog, kind), MIEN_NONE);
  if (call.failed()) return call.fault();
  const DeclaredInfo found = declared_info(catalog->catalog, static_cast<Declared>(kind), index);
  give_sized(info, {.param_count = found.param_count, .name = to_c(found.name)});
  return MIEN_OK;
}

mien_status mien_param_info_at(const mien_catalog* catalog, mien_declared kind, mien_id index,
                               uint32_t param, mien_param_info* info) {
  Call call(catalog);
  call.result(info);
  call.require(kind <= MIEN_DECLARED_GOAL);
  if (call.failed()) return call.fault();
  const auto list = static_cast<Declared>(kind);
  if (param >= declared_info(catalog->catalog, list, index).param_count) return MIEN_NONE;
  const ParamInfo found = param_info(catalog->catalog, list, index, param);
  give_sized(info, {.name = to_c(found.name), .type = type_to_c(found.type)});
  return MIEN_OK;
}

mien_status mien_fact_info_at(const mien_catalog* catalog, mien_id fact, mien_fact_info* info) {
  Call call(catalog);
  call.result(info);
  call.require(fact < mien_declared_count(catalog, MIEN_DECLARED_FACT), MIEN_NONE);
  if (call.failed()) return call.fault();
  const FactInfo found = fact_info(catalog->catalog, {fact});
  give_sized(info, {.scope = static_cast<mien_fact_scope>(found.scope),
                    .name = to_c(found.name),
                    .type = type_to_c(found.type),
                    .default_value = to_c(found.default_value)});
  return MIEN_OK;
}

mien_text mien_choice_name(const mien_catalog* catalog, uint32_t choice) {
  return catalog == nullptr ? mien_text{} : to_c(choice_name(catalog->catalog, choice));
}
