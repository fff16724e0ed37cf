#include "mien/c/behavior.h"

#include "mien/behavior.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Outcome::done, MIEN_OUTCOME_DONE) && is(Outcome::failed, MIEN_OUTCOME_FAILED));
static_assert(go_to.index == MIEN_GO_TO);

namespace {

/// The arguments of an event or an invocation.
struct Told {
  Told(const mien_world* world, const mien_argument* arguments, size_t count) : call(world) {
    call.require(count <= room.size(), MIEN_BAD_PARAMS);
    for (const mien_argument& each : call.list(arguments, count)) {
      if (call.failed()) return;
      room[size++] = {call.text(each.name), call.value(&each.value)};
    }
  }

  [[nodiscard]] std::span<const Argument> read() const { return {room.data(), size}; }

  Call call;
  std::size_t size = 0;
  std::array<Argument, detail::max_params> room;
};

}  // namespace

mien_id mien_find_event(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_event);
}

mien_id mien_find_script(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_script);
}

mien_id mien_find_action(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, find_action);
}

mien_status mien_send_event(mien_world* world, mien_character who, mien_id event,
                            const mien_argument* arguments, size_t count) {
  const Told told(world, arguments, count);
  if (told.call.failed()) return told.call.fault();
  return to_c(send_event(world->world, from_c(who), EventId{event}, told.read()));
}

mien_status mien_invoke_script(mien_world* world, mien_character who, mien_id script,
                               const mien_argument* arguments, size_t count) {
  const Told told(world, arguments, count);
  if (told.call.failed()) return told.call.fault();
  return to_c(invoke_script(world->world, from_c(who), ScriptId{script}, told.read()));
}

mien_status mien_send_event_around(mien_world* world, mien_point point, double within,
                                   mien_id event, const mien_argument* arguments, size_t count,
                                   uint32_t* reached) {
  const Told told(world, arguments, count);
  if (told.call.failed()) return told.call.fault();
  return give(reached,
              send_event_around(world->world, from_c(point), within, EventId{event}, told.read()));
}

mien_status mien_invoke_script_around(mien_world* world, mien_point point, double within,
                                      mien_id script, const mien_argument* arguments, size_t count,
                                      uint32_t* reached) {
  const Told told(world, arguments, count);
  if (told.call.failed()) return told.call.fault();
  return give(reached, invoke_script_around(world->world, from_c(point), within, ScriptId{script},
                                            told.read()));
}

mien_status mien_disable_script(mien_world* world, mien_character who, mien_id script) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(disable_script(world->world, from_c(who), ScriptId{script}));
}

mien_status mien_enable_script(mien_world* world, mien_character who, mien_id script) {
  if (world == nullptr) return MIEN_BAD_CALL;
  return to_c(enable_script(world->world, from_c(who), ScriptId{script}));
}

mien_status mien_propose_states(mien_world* world, mien_character who, mien_text machine,
                                const mien_text* states, size_t count) {
  Call call(world);
  const std::string_view name = call.text(machine);
  TextList room;
  const auto candidates = call.texts(states, count, room);
  if (call.failed()) return call.fault();
  return to_c(propose_states(world->world, from_c(who), name, candidates));
}

mien_status mien_state_of(const mien_world* world, mien_character who, mien_text machine,
                          mien_text* state) {
  Call call(world);
  const std::string_view name = call.text(machine);
  if (call.failed()) return call.fault();
  return give(state, state_of(world->world, from_c(who), name));
}

mien_status mien_finish_action(mien_world* world, mien_action_handle action, mien_outcome outcome) {
  if (world == nullptr || outcome > MIEN_OUTCOME_FAILED) return MIEN_BAD_CALL;
  return to_c(finish_action(world->world, {from_c(action.who), action.serial},
                            static_cast<Outcome>(outcome)));
}

mien_status mien_finish_actions(mien_world* world, const mien_action_handle* actions, size_t count,
                                size_t* ended) {
  Call call(world);
  std::span<const mien_action_handle> left = call.list(actions, count);
  if (call.failed()) return call.fault();
  std::size_t sum = 0;
  for (std::array<ActionHandle, 256> some; !left.empty();) {
    const std::size_t size = std::min(left.size(), some.size());
    for (std::size_t at = 0; at < size; ++at) some[at] = {from_c(left[at].who), left[at].serial};
    sum += finish_actions(world->world, std::span(some).first(size));
    left = left.subspan(size);
  }
  if (ended != nullptr) *ended = sum;
  return MIEN_OK;
}

mien_status mien_activity_of(const mien_world* world, mien_character who, mien_activity* activity) {
  Call call(world);
  call.result(activity);
  if (call.failed()) return call.fault();
  const auto result = activity_of(world->world, from_c(who));
  const Activity found = result.value_or({});
  give_sized(activity, {.handle = {character_to_c(found.handle.who), found.handle.serial},
                        .script = to_c(found.script),
                        .goal = to_c(found.goal),
                        .object = to_c(found.object),
                        .action = to_c(found.action)});
  return to_c(result.status());
}
