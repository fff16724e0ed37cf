#include "mien/places.hpp"

#include "mien/c/behavior.h"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

mien_status mien_set_position(mien_world* world, mien_text id, mien_point point) {
  Call call(world);
  const std::string_view text = call.text(id);
  if (call.failed()) return call.fault();
  return to_c(set_position(world->world, text, from_c(point)));
}

mien_status mien_set_character_position(mien_world* world, mien_character who, mien_point point) {
  const mien_move move{who, point};
  return mien_set_positions(world, &move, 1);
}

mien_status mien_set_positions(mien_world* world, const mien_move* moves, size_t count) {
  Call call(world);
  const std::span<const mien_move> all = call.list(moves, count);
  if (call.failed()) return call.fault();
  for (const mien_move& move : all) {
    const Status status = set_position(world->world, from_c(move.who), from_c(move.point));
    call.require(status == Status::ok, to_c(status));
  }
  return call.fault();
}

mien_status mien_clear_position(mien_world* world, mien_text id) {
  Call call(world);
  const std::string_view text = call.text(id);
  if (call.failed()) return call.fault();
  return to_c(clear_position(world->world, text));
}

mien_status mien_position_of(const mien_world* world, mien_text id, mien_point* point) {
  Call call(world);
  const std::string_view text = call.text(id);
  if (call.failed()) return call.fault();
  const auto position = position_of(world->world, text);
  if (!position) return MIEN_NONE;
  give(point, *position);
  return MIEN_OK;
}

mien_status mien_place_object(mien_world* world, mien_text id, mien_text object, mien_point point) {
  return mien_place_owned_object(world, id, object, point, {});
}

mien_status mien_place_owned_object(mien_world* world, mien_text id, mien_text object,
                                    mien_point point, mien_text owner) {
  Call call(world);
  const std::string_view text = call.text(id);
  const std::string_view kind = call.text(object);
  const std::string_view whose = call.text(owner);
  if (call.failed()) return call.fault();
  return to_c(place_object(world->world, text, kind, from_c(point), whose));
}

mien_status mien_remove_object(mien_world* world, mien_text id) {
  Call call(world);
  const std::string_view text = call.text(id);
  if (call.failed()) return call.fault();
  return to_c(remove_object(world->world, text));
}
