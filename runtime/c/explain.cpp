#include "mien/explain.hpp"

#include "mien/c/behavior.h"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(Standing::current, MIEN_STANDING_CURRENT));
static_assert(is(Standing::paused, MIEN_STANDING_PAUSED));
static_assert(is(Standing::waiting, MIEN_STANDING_WAITING));
static_assert(is(Standing::idle, MIEN_STANDING_IDLE));
static_assert(is(Standing::disabled, MIEN_STANDING_DISABLED));
static_assert(is(Standing::not_eligible, MIEN_STANDING_NOT_ELIGIBLE));
static_assert(is(Standing::spent, MIEN_STANDING_SPENT));
static_assert(is(Standing::runaway, MIEN_STANDING_RUNAWAY));
static_assert(is(Standing::not_accepted, MIEN_STANDING_NOT_ACCEPTED));
static_assert(is(Standing::not_from_here, MIEN_STANDING_NOT_FROM_HERE));
static_assert(is(Standing::resting, MIEN_STANDING_RESTING));
static_assert(is(Standing::preparing, MIEN_STANDING_PREPARING));
static_assert(is(Standing::short_of_roles, MIEN_STANDING_SHORT_OF_ROLES));
static_assert(is(Standing::no_object, MIEN_STANDING_NO_OBJECT));
static_assert(is(Reason::Kind::script, MIEN_REASON_SCRIPT) &&
              is(Reason::Kind::state, MIEN_REASON_STATE) &&
              is(Reason::Kind::goal, MIEN_REASON_GOAL));

const char* mien_standing_name(mien_standing standing) {
  return standing <= MIEN_STANDING_NO_OBJECT ? name(static_cast<Standing>(standing)) : "invalid";
}

mien_status mien_explain(const mien_world* world, mien_character who, mien_reason* reasons,
                         size_t capacity, size_t* count) {
  return give_list<Reason>(
      Call(world), reasons, capacity, count,
      [&](std::span<Reason> room) { return explain(world->world, from_c(who), room); },
      [](const Reason& reason) {
        return mien_reason{.kind = static_cast<mien_reason_kind>(reason.kind),
                           .standing = static_cast<mien_standing>(reason.standing),
                           .name = to_c(reason.name),
                           .machine = to_c(reason.machine),
                           .priority = reason.priority,
                           .worth = reason.worth,
                           .cost = reason.cost};
      });
}
