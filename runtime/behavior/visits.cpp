#include "runtime/behavior/visits.hpp"

#include <utility>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/object_choice.hpp"
#include "runtime/behavior/places.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/catalog/former_names.hpp"

namespace mien::detail {
namespace {

using Part = Visit::Part;

constexpr std::int64_t shunned_timeouts = 10;

/// The walk has failed. False if the object is not passed over for that.
bool shun(const Frames& script) {
  const Scene& scene = script.agent.scene;
  Visit& visit = script.agent.visit();
  const std::int64_t timeout = std::min(script.step().timeout(), max_authored_time / 2);
  if (!visit.object || timeout == 0) return false;
  *std::ranges::min_element(script.agent.passed_over(), {}, &Shunned::until) = {
      after(script.agent.now(), Time(timeout * shunned_timeouts)),
      hash_of_id(scene, scene.storage.objects[visit.object])};
  return true;
}

void claim(const Agent& agent, Link object) {
  ObjectIndex& objects = agent.scene.storage.objects;
  objects.take_slot(object);
  Visit& visit = agent.visit();
  visit.object = object;
  visit.next_user = std::exchange(objects[object].users, Link(agent.who.index));
  visit.unclaimed = false;
}

void go_to_part(const Frames& script, Part part) {
  Visit& visit = script.agent.visit();
  Cursor at{visit.root.step + 1, visit.root.base};
  for (auto each = static_cast<int>(Part::walk); each < static_cast<int>(part); ++each) {
    at.step = script.step(at).end();
  }
  visit.part = part;
  script.unwind_to(at, Stage::entering);
}

void end_visit(const Frames& script, Stage then) {
  Cursor use = script.agent.visit().root;
  script.climb(use);
  script.unwind_to(use, then);
  drop_visit(script.agent);
}

}  // namespace

bool begin_visit(const Frames& script) {
  const Agent& agent = script.agent;
  agent.scene.core.budget.count(Work::search);
  const Link object = choose_object(agent, script.step());
  if (!object) return false;
  claim(agent, object);
  const PlacedObject& placed = agent.scene.storage.objects[object];
  script.descend(agent.scene.objects[placed.kind].routine());
  script.variables()[0].take_name(agent.scene.world, placed.name);
  agent.visit().root = script.state.cursor();
  agent.visit().then = Stage::done;
  go_to_part(script, Part::walk);
  return true;
}

Link object_to_reclaim(const Frames& script) {
  const Scene& scene = script.agent.scene;
  const Cursor root = script.agent.visit().root;
  const Value id =
      script.agent.variables(script.slot, root)[0].value(scene.world).value_or(Value());
  Link object = object_with_id(scene.world, id.text);
  if (!object) {
    object =
        object_with_id(scene.world, current_name(scene.world.catalog(), Named::target, id.text));
  }
  if (!object) return {};
  const bool is_alike =
      scene.objects[scene.storage.objects[object].kind].routine() == script.step(root).routine();
  return is_alike ? object : Link();
}

bool reclaim(const Agent& agent, Link object) {
  if (!object || agent.scene.storage.objects[object].free_slots == 0) return false;
  claim(agent, object);
  return true;
}

void leave_part(const Frames& script) {
  Visit& visit = script.agent.visit();
  const bool failed = script.state.stage == Stage::failed;
  if (failed && visit.then == Stage::done) visit.then = Stage::failed;
  if (failed && visit.part == Part::walk) {
    const bool is_shunned = shun(script);
    end_visit(script, visit.then);
    // It would wait for an object, so it may as well try the next.
    if (is_shunned && may_stall(script)) script.state.stage = Stage::again;
  } else if (visit.part == Part::exit) {
    end_visit(script, visit.then);
  } else {
    go_to_part(script, failed ? Part::exit : static_cast<Part>(static_cast<int>(visit.part) + 1));
  }
}

void cut_visit(const Frames& script, Stage then) {
  Visit& visit = script.agent.visit();
  cancel_action(script.agent);
  const bool has_not_entered = visit.part == Part::enter && script.state.stage == Stage::entering &&
                               script.step().parent() == visit.root.step;
  script.agent.head.checkpoint = true;
  if (visit.part == Part::walk || has_not_entered) return end_visit(script, then);
  visit.then = then;
  go_to_part(script, Part::exit);
}

void drop_visit(const Agent& agent) {
  if (!agent.is_visiting()) return;
  BehaviorStorage& storage = agent.scene.storage;
  Visit& visit = agent.visit();
  visit.part = Part::none;
  visit.unclaimed = false;
  const Link object = std::exchange(visit.object, Link());
  if (!object) return;
  Link* from = &storage.objects[object].users;
  while (from->index() != agent.who.index) from = &storage.visit(from->index()).next_user;
  *from = visit.next_user;
  storage.objects.give_slot(object);
  if (storage.objects[object].free_slots > 1) return;
  storage.note_write_for_all(bit_of(Input::vacancy));
  // Another of its own scripts may be waiting for this one.
  agent.head.must_rearrange = agent.head.must_rearrange || storage.watches_vacancies;
}

}  // namespace mien::detail
