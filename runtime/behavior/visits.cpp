#include "runtime/behavior/visits.hpp"

#include <limits>
#include <utility>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {
namespace {

using Part = Visit::Part;

constexpr std::int64_t shunned_timeouts = 10;

bool offers(const Agent& agent, const blob::ObjectKind& kind, std::uint32_t tag) {
  if (tag != nothing) return agent.scene.lists_number(kind.tags(), tag);
  return std::ranges::any_of(part(agent.scene.lists, kind.tags()), [&](std::uint32_t each) {
    return states_list(agent, &blob::MachineState::seeks, each);
  });
}

bool is_not_shunned(const void* context, const PlacedObject& object) {
  const Agent& agent = *static_cast<const Agent*>(context);
  return std::ranges::none_of(agent.visit().shunned, [&](const Visit::Shunned& shunned) {
    return shunned.order == object.order && agent.now() < shunned.until;
  });
}

Link choose_object(const Agent& agent, std::uint32_t tag) {
  const Scene& scene = agent.scene;
  const ObjectIndex& objects = scene.storage.objects;
  const Point here =
      situation(scene.world).points[scene.core.characters[agent.who.index].id.index()];
  Link best;
  double best_score = 0;
  for (std::uint32_t number = 0; number < scene.objects.size(); ++number) {
    const blob::ObjectKind& kind = scene.objects[number];
    if (!offers(agent, kind, tag) || !agent.holds(kind.when())) continue;
    const double priority = kind.priority() != nothing ? agent.number(kind.priority()) : 0;
    if (is_nan(priority)) continue;
    const Link found = objects.nearest(
        {number, here, std::numeric_limits<double>::infinity(), true, is_not_shunned, &agent});
    if (!found) continue;
    const double score = priority - distance_between(here, objects[found].point);
    if (!best || score > best_score ||
        (score == best_score && objects[found].order < objects[best].order)) {
      best = found;
      best_score = score;
    }
  }
  return best;
}

void shun(const Frames& script) {
  Visit& visit = script.agent.visit();
  const std::int64_t timeout = std::min(script.step().timeout(), max_authored_time / 2);
  if (!visit.object || timeout == 0) return;
  *std::ranges::min_element(visit.shunned, {}, &Visit::Shunned::until) = {
      after(script.agent.now(), Time(timeout * shunned_timeouts)),
      script.agent.scene.storage.objects[visit.object].order};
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
  const Link object = choose_object(agent, script.step().index());
  if (!object) return false;
  ObjectIndex& objects = agent.scene.storage.objects;
  PlacedObject& placed = objects[object];
  objects.take_slot(object);
  script.descend(agent.scene.objects[placed.kind].routine());
  script.variables()[0].take_name(agent.scene.world, placed.name);

  Visit& visit = agent.visit();
  visit.root = script.state.cursor();
  visit.object = object;
  visit.next_user = std::exchange(placed.users, Link(agent.who.index));
  visit.then = Stage::done;
  go_to_part(script, Part::walk);
  return true;
}

void leave_part(const Frames& script) {
  Visit& visit = script.agent.visit();
  const bool failed = script.state.stage == Stage::failed;
  if (failed && visit.then == Stage::done) visit.then = Stage::failed;
  if (failed && visit.part == Part::walk) shun(script);
  if (visit.part == Part::exit || (failed && visit.part == Part::walk)) {
    return end_visit(script, visit.then);
  }
  go_to_part(script, failed ? Part::exit : static_cast<Part>(static_cast<int>(visit.part) + 1));
}

void cut_visit(const Frames& script, Stage then) {
  Visit& visit = script.agent.visit();
  cancel_action(script.agent);
  const bool is_at_the_door = visit.part == Part::enter && script.state.stage == Stage::entering &&
                              script.step().parent() == visit.root.step;
  script.agent.head.checkpoint = true;
  if (visit.part == Part::walk || is_at_the_door) return end_visit(script, then);
  visit.then = then;
  go_to_part(script, Part::exit);
}

void drop_visit(const Agent& agent) {
  if (!agent.is_visiting()) return;
  BehaviorStorage& storage = agent.scene.storage;
  Visit& visit = agent.visit();
  visit.part = Part::none;
  const Link object = std::exchange(visit.object, Link());
  if (!object) return;
  Link* from = &storage.objects[object].users;
  while (from->index() != agent.who.index) from = &storage.visit(from->index()).next_user;
  *from = visit.next_user;
  storage.objects.give_slot(object);
  if (storage.has_runaway) storage.prod_everyone(inputs::vacancy);
}

}  // namespace mien::detail
