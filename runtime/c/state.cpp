#include "mien/c/state.h"

#include "mien/state.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

namespace {

mien_status write(decltype(modify)& change, mien_world* world, mien_character who, mien_id axis,
                  double number, const mien_write_options* options) {
  Call call(world);
  const mien_write_options given = call.options(options);
  const WriteOptions read{.toward = call.text(given.toward), .reason = call.text(given.reason)};
  if (call.failed()) return call.fault();
  return to_c(change(world->world, from_c(who), AxisId{axis}, number, read));
}

mien_status change_trait(decltype(gain_trait)& change, mien_world* world, mien_character who,
                         mien_text trait) {
  Call call(world);
  const std::string_view name = call.text(trait);
  if (call.failed()) return call.fault();
  return to_c(change(world->world, from_c(who), name));
}

mien_answer answer_in_c(Answer answer) {
  return {.yes = answer == Answer::yes ? 1U : 0U, .no = answer == Answer::no ? 1U : 0U};
}

mien_answer ask(decltype(in_band)& compare, const mien_world* world, mien_character who,
                mien_id axis, mien_id band, mien_text toward) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return {};
  return answer_in_c(
      compare(world->world, from_c(who), AxisId{axis}, BandId{{axis}, band}, target));
}

}  // namespace

mien_status mien_modify(mien_world* world, mien_character who, mien_id axis, double delta,
                        const mien_write_options* options) {
  return write(modify, world, who, axis, delta, options);
}

mien_status mien_set(mien_world* world, mien_character who, mien_id axis, double value,
                     const mien_write_options* options) {
  return write(set, world, who, axis, value, options);
}

mien_status mien_set_rate(mien_world* world, mien_character who, mien_id axis, double per_hour) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(set_rate(world->world, from_c(who), AxisId{axis}, per_hour));
}

mien_status mien_clear_rate(mien_world* world, mien_character who, mien_id axis) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(clear_rate(world->world, from_c(who), AxisId{axis}));
}

mien_status mien_forget(mien_world* world, mien_character who, mien_text toward) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  return to_c(forget(world->world, from_c(who), target));
}

mien_status mien_value_of(const mien_world* world, mien_character who, mien_id axis,
                          mien_text toward, double* value) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  return give(value, value_of(world->world, from_c(who), AxisId{axis}, target));
}

mien_status mien_baseline_of(const mien_world* world, mien_character who, mien_id axis,
                             double* value) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return give(value, baseline_of(world->world, from_c(who), AxisId{axis}));
}

mien_status mien_band_of(const mien_world* world, mien_character who, mien_id axis,
                         mien_text toward, mien_id* band) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  const auto held = band_of(world->world, from_c(who), AxisId{axis}, target);
  give(band, held.value_or({}).position);
  return to_c(held.status());
}

mien_answer mien_at_least_band(const mien_world* world, mien_character who, mien_id axis,
                               mien_id band, mien_text toward) {
  return ask(at_least_band, world, who, axis, band, toward);
}

mien_answer mien_at_most_band(const mien_world* world, mien_character who, mien_id axis,
                              mien_id band, mien_text toward) {
  return ask(at_most_band, world, who, axis, band, toward);
}

mien_answer mien_in_band(const mien_world* world, mien_character who, mien_id axis, mien_id band,
                         mien_text toward) {
  return ask(in_band, world, who, axis, band, toward);
}

mien_status mien_gain_trait(mien_world* world, mien_character who, mien_text trait) {
  return change_trait(gain_trait, world, who, trait);
}

mien_status mien_lose_trait(mien_world* world, mien_character who, mien_text trait) {
  return change_trait(lose_trait, world, who, trait);
}

mien_answer mien_has_trait(const mien_world* world, mien_character who, mien_text trait) {
  Call call(world);
  const std::string_view name = call.text(trait);
  if (call.failed()) return {};
  return answer_in_c(has_trait(world->world, from_c(who), name));
}

mien_status mien_list_pairs(const mien_world* world, mien_character who, mien_pair* pairs,
                            size_t capacity, size_t* count) {
  return give_list<Pair>(
      Call(world), pairs, capacity, count,
      [&](std::span<Pair> room) { return list_pairs(world->world, from_c(who), room); },
      [](const Pair& pair) {
        return mien_pair{.axis = pair.axis.index, .toward = to_c(pair.toward)};
      });
}
