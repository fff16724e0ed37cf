#include "samples/game/logic/villager.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <mien/behavior.hpp>
#include <mien/places.hpp>

#include "samples/game/logic/level.hpp"

namespace village {
namespace {

/// In meters and degrees a real second.
constexpr double walking_speed = 5;
constexpr double turning_speed = 240;
/// In meters: how far short of a place or the player a walk ends, and how close two may stand.
constexpr double short_of_place = 0.5;
constexpr double short_of_player = 2.5;
constexpr double elbow_room = 2.4;

/// A negative length leads away.
void step_toward(Villager& villager, const mien::Point& goal, double length) {
  const double angle = std::atan2(goal.x - villager.at.x, goal.z - villager.at.z);
  villager.at = within_map(
      {villager.at.x + std::sin(angle) * length, 0, villager.at.z + std::cos(angle) * length});
  villager.yaw = angle * 180 / std::numbers::pi + (length < 0 ? 180 : 0);
}

/// True once it is there.
bool walk_up_to(Villager& villager, const mien::Point& goal, double stride) {
  const double gap = villager.task->target == "player" ? short_of_player : short_of_place;
  const double way = ground_distance(villager.at, within_map(goal)) - gap;
  if (way > 0) step_toward(villager, goal, std::min(way, stride));
  return way <= stride;
}

}  // namespace

double ground_distance(const mien::Point& a, const mien::Point& b) {
  return std::hypot(a.x - b.x, a.z - b.z);
}

Task task_for(const mien::Action& action, mien::Time started) {
  Task task{action.handle, std::string(action.name), action.id == mien::go_to};
  for (std::size_t i = 0; i < action.arguments.size(); ++i) {
    const mien::Value value = action.arguments.at(i).value;
    if (value.kind == mien::Value::Kind::text && task.target.empty()) task.target = value.text;
    if (value.kind == mien::Value::Kind::point && !task.point) task.point = value.point;
  }
  // With no animations to time them by, actions last as long as the catalog says.
  if (action.takes) task.ends = started + *action.takes;
  return task;
}

void make_room(Villager& villager, const Villager& other, double seconds) {
  const auto walks = [](const Villager& one) { return one.task && one.task->is_walk; };
  if (&villager == &other || walks(villager) || walks(other)) return;
  if (ground_distance(villager.at, other.at) >= elbow_room) return;
  villager.at.x += villager.at.x < other.at.x ? -seconds : seconds;
  villager.at = within_map(villager.at);
}

mien::Status carry_out_task(mien::World& world, Villager& villager, double seconds) {
  if (!villager.task) return mien::Status::ok;
  const Task& task = *villager.task;
  // The target may have moved since the action started.
  std::optional<mien::Point> goal = position_of(world, task.target);
  if (!goal) goal = task.point;

  const double stride = walking_speed * seconds;
  bool done = task.ends && now(world) >= *task.ends;
  if (task.is_walk) {
    done = !goal || walk_up_to(villager, *goal, stride);
  } else if (goal && task.name == "run_from") {
    step_toward(villager, *goal, -stride);
  }
  if (!done) return mien::Status::ok;

  const mien::ActionHandle handle = task.handle;
  villager.task.reset();
  const mien::Status finished = finish_action(world, handle);
  // It was cancelled in this very frame, and the event is on its way.
  return finished == mien::Status::stale_action ? mien::Status::ok : finished;
}

mien::Status show_face(mien::World& world, Villager& villager, mien::Time frame_time,
                       double seconds) {
  if (!profile_of(world, villager.who)) {
    villager.face.reset();
    return mien::Status::ok;
  }
  const mien::Status faced = set_facing(world, villager.who, villager.yaw);
  if (faced != mien::Status::ok) return faced;
  Face& face = villager.face ? *villager.face : villager.face.emplace();
  face.weights.resize(weight_count(world.catalog()));
  const auto appearance = present(world, villager.who, frame_time, face.weights);
  if (!appearance) return appearance.status();

  face.eyelid = appearance->eyelid;
  face.gaze = appearance->gaze.direction;
  face.gaze_point = appearance->gaze.point;
  villager.yaw += std::clamp(appearance->turn, -turning_speed * seconds, turning_speed * seconds);
  return mien::Status::ok;
}

}  // namespace village
