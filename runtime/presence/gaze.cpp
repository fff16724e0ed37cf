#include "runtime/presence/frame.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "mien/events.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {
namespace {

/// A target that lies on the edge of an angle is within it, whatever the rounding.
constexpr double edge_margin = 1e-12;
/// How far an idle glance may go, 60 degrees to either side and 10 up or down, as the tangents of
/// half those angles. From these a sine and a cosine take one division.
constexpr double glance_yaw = 0.577;
constexpr double glance_pitch = 0.087;
constexpr double nowhere = std::numeric_limits<double>::infinity();

/// Where a character stands, and which way it faces.
struct Viewpoint {
  /// For each of the world's names.
  const Point* points;
  const bool* has_point;
  const Point& position;
  const Heading& facing;
  /// The cosine of the view cone.
  double cone;
  bool walks;

  [[nodiscard]] Point offset_to(const Point& point) const {
    return {point.x - position.x, point.y - position.y, point.z - position.z};
  }
  [[nodiscard]] double ahead(const Point& offset) const {
    return offset.x * facing.sine + offset.z * facing.cosine;
  }
  [[nodiscard]] double aside(const Point& offset) const {
    return offset.x * facing.cosine - offset.z * facing.sine;
  }
  /// Seen from above.
  [[nodiscard]] bool within(const Point& offset, double cosine) const {
    const double length = std::sqrt(offset.x * offset.x + offset.z * offset.z);
    return ahead(offset) >= (cosine - edge_margin) * length;
  }
  [[nodiscard]] bool sees(const Point& point) const {
    return !walks || within(offset_to(point), cone);
  }
  /// Null for a target that has no position.
  [[nodiscard]] const Point* place_of(Link target, const Point& otherwise) const {
    if (!target) return &otherwise;
    return has_point[target.index()] ? &points[target.index()] : nullptr;
  }
};

double square_of(const Point& offset) {
  return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
}

Sight sight_of(const Look& look) {
  return {look.has_target ? Point() : look.place,
          look.priority,
          look.target(),
          look.stamp,
          look.overrides ? Sight::Kind::overriding : Sight::Kind::registered,
          1};
}

/// The best so far: the highest priority, then the nearest, then the last offered.
struct Choice {
  double priority = -nowhere;
  double square = nowhere;

  bool is_beaten_by(double rival, const Point* point, const Viewpoint& view) {
    if (rival < priority) return false;
    const double distance = point != nullptr ? square_of(view.offset_to(*point)) : nowhere;
    if (rival == priority && distance > square) return false;
    *this = {rival, distance};
    return true;
  }
};

/// Drops those that are over. If it gives false, none overrides.
bool renew_looks(World& world, const PresenceView& presence, const bool* is_placed) {
  const Time clock = presence.requests.clock;
  const auto is_as_before = [&](const Look& look) {
    return look.end > clock &&
           (!look.has_target || look.was_placed == is_placed[look.target_index()]);
  };
  for (const Look& each : presence.looks()) {
    if (is_as_before(each) && !each.overrides) continue;
    drop_looks(world, presence.requests, [&](Look& look) {
      return !is_as_before(look) && (look.end <= clock || std::exchange(look.was_placed, true));
    });
    return true;
  }
  return false;
}

/// The object that beats the choice, if any does.
Link offer_objects(const World& world, const PresenceView& presence, const Viewpoint& view,
                   Choice& choice) {
  const ObjectFilter in_view{[](const void* context, const Point& point) {
                               return static_cast<const Viewpoint*>(context)->sees(point);
                             },
                             &view};
  Link best;
  for (const blob::ObjectLook& kind : presence.storage.object_looks.in(presence.catalog)) {
    if (kind.priority() < choice.priority) continue;
    const Link object = nearest_object(world, kind.object(), view.position, kind.within(), in_view);
    if (object && choice.is_beaten_by(kind.priority(), view.place_of(object, {}), view)) {
      best = object;
    }
  }
  return best;
}

/// A walk or an object counts as written when the eyes first go to it.
void keep_sight(World& world, const PresenceView& presence, Sight sight) {
  Sight& kept = presence.record.sight;
  if (sight.stamp == 0 && sight.kind != Sight::Kind::idle) {
    const bool is_same = sight.kind == kept.kind && sight.target == kept.target;
    sight.stamp = is_same ? kept.stamp : ++presence.requests.stamp;
  }
  if (sight.target != kept.target) {
    if (sight.target) core(world).names.hold(sight.target);
    if (kept.target) core(world).names.release(world.catalog(), kept.target);
  }
  kept = sight;
}

Sight way_ahead(const Destination& to) {
  return {.point = to.point.value_or(Point()),
          .target = to.target,
          .kind = Sight::Kind::way_ahead,
          .has_point = to.point ? 1U : 0U};
}

/// The way ahead has priority 0, and loses every tie.
void choose_sight(World& world, const PresenceView& presence, const Viewpoint& view) {
  Choice choice{view.walks ? 0 : -nowhere};
  const Look* chosen = nullptr;
  for (const Look& look : presence.looks()) {
    if (look.overrides || look.priority < choice.priority) continue;
    const Point* point = view.place_of(look.target(), look.place);
    if (point != nullptr && !view.sees(*point)) continue;
    if (choice.is_beaten_by(look.priority, point, view)) chosen = &look;
  }
  if (const Link object = offer_objects(world, presence, view, choice)) {
    keep_sight(world, presence,
               {.priority = choice.priority, .target = object, .kind = Sight::Kind::registered});
  } else if (chosen != nullptr) {
    if (chosen->stamp != presence.record.sight.stamp)
      keep_sight(world, presence, sight_of(*chosen));
  } else if (view.walks) {
    keep_sight(world, presence, way_ahead(destination_of(world, presence.character)));
  } else if (presence.record.sight.kind != Sight::Kind::idle) {
    keep_sight(world, presence, {});
  }
}

Point turned(const Point& local, Heading facing) {
  return {local.x * facing.cosine + local.z * facing.sine, local.y,
          local.z * facing.cosine - local.x * facing.sine};
}

Point direction_to(const Point* point, const Sight& sight, const Viewpoint& view) {
  const Point forward{view.facing.sine, 0, view.facing.cosine};
  if (point == nullptr) return forward;
  const Point offset = view.offset_to(*point);
  // A path may lead away from its end at first.
  if (sight.kind == Sight::Kind::way_ahead && !view.within(offset, view.cone)) return forward;
  const double length = std::sqrt(square_of(offset));
  if (length < 1e-9) return forward;
  return {offset.x / length, offset.y / length, offset.z / length};
}

void show_turn(const PresenceView& presence, const Sight& sight, const Point* point,
               const Viewpoint& view, Appearance& appearance) {
  PresenceRecord& record = presence.record;
  const bool follows =
      sight.kind == Sight::Kind::overriding ||
      (sight.kind == Sight::Kind::registered && sight.priority >= presence.profile.turn_priority());
  if (follows && point != nullptr) {
    const Point offset = view.offset_to(*point);
    const ProfileAngles& angles = presence.storage.angles[presence.requests.profile];
    const double edge = record.turning ? angles.release : angles.engage;
    appearance.turning = !view.within(offset, edge);
    if (appearance.turning) appearance.turn = bearing_of(view.aside(offset), view.ahead(offset));
  }
  record.turning = appearance.turning;
}

}  // namespace

Time end_of_settling(const PresenceView& presence, const LiveAction& action) {
  const bool has_arrived = action.arrived != presence.record.arrived && action.arrived != 0;
  return has_arrived ? presence.requests.clock + Time(presence.profile.settle())
                     : presence.record.motion.settles_until;
}

void notice_arrival(const PresenceView& presence, const LiveAction& action) {
  PresenceRecord& record = presence.record;
  record.motion.settles_until = end_of_settling(presence, action);
  record.arrived = action.arrived;
  if (action.action == go_to.index) record.motion.settles_until = {};
}

void glance_anew(const PresenceView& presence) {
  PresenceRecord& record = presence.record;
  const std::uint64_t aims = presence.stream(Stream::glance_aim);
  const auto angle = [&](std::uint64_t which, double reach) {
    const double drawn = draw_fraction(aims, 2 * record.motion.glances.state().count + which);
    const double half = (2 * drawn - 1) * reach;
    const double scale = 1 / (1 + half * half);
    return Heading{2 * half * scale, (1 - half * half) * scale};
  };
  const Heading pitch = angle(0, glance_pitch);
  record.motion.glance = turned({0, pitch.sine, pitch.cosine}, angle(1, glance_yaw));
}

Sight shown_sight(const PresenceView& presence) {
  const Look* best = nullptr;
  for (const Look& look : presence.looks()) {
    if (look.overrides && (best == nullptr || look.priority >= best->priority)) best = &look;
  }
  return best != nullptr ? sight_of(*best) : presence.record.sight;
}

void show_gaze(World& world, const PresenceView& presence, const LiveAction& action,
               Appearance& appearance) {
  const Motion& motion = presence.record.motion;
  const Situation& places = situation(world);
  const Viewpoint view{places.points.data(),
                       places.has_point.data(),
                       places.points[core(world).characters[presence.character].id.index()],
                       motion.facing,
                       presence.storage.angles[presence.requests.profile].cone,
                       action.action == go_to.index};
  const bool may_override = renew_looks(world, presence, view.has_point);
  if (presence.requests.clock >= motion.settles_until) choose_sight(world, presence, view);

  const Sight sight = may_override ? shown_sight(presence) : presence.record.sight;
  const bool is_placed = sight.target || sight.has_point != 0;
  const Point* point = is_placed ? view.place_of(sight.target, sight.point) : nullptr;
  show_turn(presence, sight, point, view, appearance);
  Gaze& gaze = appearance.gaze;
  if (sight.kind == Sight::Kind::idle) {
    gaze.direction = turned(motion.glance, motion.facing);
    return;
  }
  gaze.tier = sight.kind == Sight::Kind::overriding ? GazeTier::overriding : GazeTier::registered;
  if (sight.target) gaze.target = core(world).names.text(world.catalog(), sight.target);
  if (point != nullptr) gaze.point = *point;
  gaze.direction = direction_to(point, sight, view);
}

}  // namespace mien::detail
