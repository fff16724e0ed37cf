#include "mien/c/world.h"

#include <algorithm>

#include "mien/capacity.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Gender::other, MIEN_GENDER_OTHER - 1) &&
              is(Gender::feminine, MIEN_GENDER_FEMININE - 1) &&
              is(Gender::masculine, MIEN_GENDER_MASCULINE - 1) &&
              is(Gender::neuter, MIEN_GENDER_NEUTER - 1) &&
              is(Gender::plural, MIEN_GENDER_PLURAL - 1));

namespace {

/// Both structs have these fields, under the same names.
template <class To>
To with_limits_of(const auto& from) {
  To to{.characters = from.characters,
        .pairs = from.pairs,
        .names = from.names,
        .rates = from.rates,
        .events = from.events,
        .name_length = from.name_length,
        .reason_length = from.reason_length,
        .kept_bytes = from.kept_bytes,
        .objects = from.objects,
        .messages = from.messages,
        .profiles = from.profiles,
        .seed = from.seed};
  to.thoughts = from.thoughts;
  to.behavior_bytes =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(from.behavior_bytes, UINT32_MAX));
  return to;
}

mien_world_options default_options() {
  return with_limits_of<mien_world_options>(WorldOptions{});
}

mien_status give_character(mien_character* to, const Result<Character>& who) {
  if (to != nullptr) *to = character_to_c(who.value_or({}));
  return to_c(who.status());
}

}  // namespace

WorldOptions mien::c::read_options(Call& call, const mien_world_options* options) {
  const mien_world_options given = call.options(options, default_options());
  auto read = with_limits_of<WorldOptions>(given);
  read.start = Time(given.start);
  return read;
}

mien_status mien_default_world_options(mien_world_options* options) {
  Call call(options);
  call.result(options);
  if (!call.failed()) give_sized(options, default_options());
  return call.fault();
}

mien_status mien_world_bytes_needed(const mien_catalog* catalog, const mien_world_options* options,
                                    size_t* size) {
  Call call(catalog);
  const WorldOptions limits = read_options(call, options);
  if (call.failed()) return call.fault();
  return give_world_size(size, World::bytes_needed(catalog->catalog, limits));
}

mien_status mien_world_create(const mien_catalog* catalog, const mien_world_options* options,
                              void* memory, size_t memory_size, mien_world** world) {
  Call call(catalog);
  const WorldOptions limits = read_options(call, options);
  const auto room = call.room_for(world, memory, memory_size);
  if (call.failed()) return call.fault();
  return give_world(world, memory, World::create(catalog->catalog, limits, room));
}

const mien_catalog* mien_world_catalog(const mien_world* world) {
  return world == nullptr ? nullptr : &world->catalog;
}

mien_time mien_now(const mien_world* world) {
  return world == nullptr ? 0 : now(world->world).count();
}

mien_status mien_advance(mien_world* world, mien_time step, const mien_advance_options* options,
                         mien_time* remaining) {
  Call call(world);
  const mien_advance_options given = call.options(options);
  if (call.failed()) return call.fault();
  const Progress progress =
      advance(world->world, Time(step), {.stop_at_action = given.stop_at_action != 0});
  give(remaining, progress.remaining.count());
  return to_c(progress.status);
}

mien_status mien_advance_with_budget(mien_world* world, mien_time step,
                                     const mien_advance_options* options, uint32_t* budget,
                                     mien_time* remaining) {
  Call call(world, budget);
  const mien_advance_options given = call.options(options);
  if (call.failed() || !call.require(*budget != 0)) return call.fault();
  const Progress progress = advance(world->world, Time(step), {given.stop_at_action != 0, *budget});
  *budget -= static_cast<uint32_t>(std::min<std::uint64_t>(progress.work, *budget));
  give(remaining, progress.remaining.count());
  return to_c(progress.status);
}

mien_status mien_spawn(mien_world* world, mien_text id, mien_text character,
                       const mien_spawn_options* options, mien_character* who) {
  Call call(world);
  const std::string_view own_id = call.text(id);
  const std::string_view model = call.text(character);
  const mien_spawn_options given = call.options(options);
  TextList traits;
  SpawnOptions read{.traits = call.texts(given.traits, given.trait_count, traits),
                    .subject = call.text(given.subject),
                    .language = call.text(given.language)};
  call.require(given.gender <= MIEN_GENDER_PLURAL);
  std::array<NameForm, MIEN_MAX_LIST> forms;
  if (call.require(given.form_count <= forms.size(), MIEN_TOO_LONG)) {
    std::size_t count = 0;
    for (const mien_name_form& each : call.list(given.forms, given.form_count))
      forms[count++] = {call.text(each.form), call.text(each.text)};
    read.forms = std::span(forms).first(count);
  }
  if (call.failed()) return call.fault();
  if (given.gender != MIEN_GENDER_DEFAULT) read.gender = static_cast<Gender>(given.gender - 1);
  return give_character(who, spawn(world->world, own_id, model, read));
}

mien_status mien_remove(mien_world* world, mien_character who) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(remove(world->world, from_c(who)));
}

mien_status mien_find_character(const mien_world* world, mien_text id, mien_character* who) {
  Call call(world);
  const std::string_view text = call.text(id);
  if (call.failed()) return call.fault();
  return give_character(who, find_character(world->world, text));
}

mien_text mien_id_of(const mien_world* world, mien_character who) {
  return world == nullptr ? mien_text{} : to_c(id_of(world->world, from_c(who)));
}

mien_status mien_next_character(const mien_world* world, mien_character* who) {
  if (world == nullptr || who == nullptr) return MIEN_BAD_CALL;
  const Character after = from_c(*who);
  const auto next =
      after == Character{} ? next_character(world->world) : next_character(world->world, after);
  return next ? give_character(who, *next) : mien_status{MIEN_NONE};
}

mien_status mien_list_capacities(const mien_world* world, mien_capacity* capacities,
                                 size_t capacity, size_t* count) {
  return give_list<Capacity>(
      Call(world), capacities, capacity, count,
      [&](std::span<Capacity> out) { return Result(list_capacities(world->world, out)); },
      [](const Capacity& each) {
        return mien_capacity{0, each.used, each.peak, each.limit, to_c(each.name)};
      });
}
