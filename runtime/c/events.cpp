#include "mien/c/events.h"

#include "mien/events.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(EventType::crossing, MIEN_EVENT_CROSSING));
static_assert(is(EventType::restored, MIEN_EVENT_RESTORED));
static_assert(is(EventType::action_started, MIEN_EVENT_ACTION_STARTED));
static_assert(is(EventType::action_cancelled, MIEN_EVENT_ACTION_CANCELLED));
static_assert(is(EventType::script, MIEN_EVENT_SCRIPT));
static_assert(is(EventType::transition, MIEN_EVENT_TRANSITION));
static_assert(is(EventType::cue, MIEN_EVENT_CUE));
static_assert(is(EventType::notice, MIEN_EVENT_NOTICE));
static_assert(is(EventType::line, MIEN_EVENT_LINE));
static_assert(is(ScriptChange::Kind::started, MIEN_SCRIPT_STARTED));
static_assert(is(ScriptChange::Kind::paused, MIEN_SCRIPT_PAUSED));
static_assert(is(ScriptChange::Kind::resumed, MIEN_SCRIPT_RESUMED));
static_assert(is(ScriptChange::Kind::finished, MIEN_SCRIPT_FINISHED));
static_assert(is(ScriptChange::Kind::failed, MIEN_SCRIPT_FAILED));
static_assert(is(ScriptChange::Kind::ended, MIEN_SCRIPT_ENDED));
static_assert(is(ScriptChange::Kind::waiting, MIEN_SCRIPT_WAITING));
static_assert(is(ScriptChange::Kind::dropped, MIEN_SCRIPT_DROPPED));
static_assert(is(Notice::Kind::unknown_argument, MIEN_NOTICE_UNKNOWN_ARGUMENT));
static_assert(is(Notice::Kind::refused, MIEN_NOTICE_REFUSED));
static_assert(is(Notice::Kind::runaway, MIEN_NOTICE_RUNAWAY));
static_assert(is(Notice::Kind::unheard, MIEN_NOTICE_UNHEARD));
static_assert(is(Notice::Kind::displaced, MIEN_NOTICE_DISPLACED));
static_assert(is(Direction::down, MIEN_DIRECTION_DOWN) && is(Direction::up, MIEN_DIRECTION_UP));

namespace {

void fill(mien_event& to, const Arguments& arguments, mien_world& world) {
  to.arguments = world.event_arguments.data();
  to.argument_count = std::min(arguments.size(), world.event_arguments.size());
  for (std::size_t at = 0; at < to.argument_count; ++at) {
    world.event_arguments[at] = to_c(arguments.at(at));
  }
}

void fill(mien_event& to, const Crossing& crossing) {
  to.axis = crossing.axis.index;
  to.from_band = crossing.from.position;
  to.to_band = crossing.to.position;
  to.direction = static_cast<mien_direction>(crossing.direction);
  to.target = to_c(crossing.target);
  to.reason = to_c(crossing.reason);
}

void fill(mien_event& to, const Action& action, mien_world& world) {
  to.handle = {character_to_c(action.handle.who), action.handle.serial};
  to.action = action.id.index;
  to.name = to_c(action.name);
  to.object = to_c(action.object);
  to.takes = action.takes ? action.takes->count() : -1;
  to.elapsed = action.elapsed.count();
  fill(to, action.arguments, world);
}

mien_event flattened(const Event& event, mien_world& world) {
  mien_event to{.type = static_cast<mien_event_type>(event.type),
                .time = event.time.count(),
                .who = character_to_c(event.who)};
  switch (event.type) {
    case EventType::crossing:
      fill(to, event.crossing);
      break;
    case EventType::restored:
      to.kept = event.restored.kept;
      to.kept_names = to_c(event.restored.kept_names);
      break;
    case EventType::action_started:
    case EventType::action_cancelled:
      fill(to, event.action, world);
      break;
    case EventType::script:
      to.change = static_cast<mien_script_change>(event.script.kind);
      to.name = to_c(event.script.name);
      to.goal = to_c(event.script.goal);
      to.reason = to_c(event.script.reason);
      break;
    case EventType::transition:
      to.name = to_c(event.transition.machine);
      to.from_state = to_c(event.transition.from);
      to.to_state = to_c(event.transition.to);
      break;
    case EventType::cue:
      to.name = to_c(event.cue.name);
      fill(to, event.cue.arguments, world);
      break;
    case EventType::line:
      to.name = to_c(event.line.id);
      to.target = to_c(event.line.to);
      to.text = to_c(event.line.text);
      break;
    case EventType::notice:
      to.notice = static_cast<mien_notice>(event.notice.kind);
      to.status = to_c(event.notice.status);
      to.name = to_c(event.notice.source);
      break;
  }
  return to;
}

}  // namespace

mien_status mien_next_event(mien_world* world, mien_event* event) {
  Call call(world);
  call.result(event);
  if (call.failed()) return call.fault();
  const auto next = next_event(world->world);
  if (!next) return MIEN_NONE;
  give_sized(event, flattened(*next, *world));
  return MIEN_OK;
}
