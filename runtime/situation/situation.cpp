#include "runtime/situation/situation.hpp"

#include <cmath>
#include <utility>

#include "runtime/catalog/behavior_content.hpp"

namespace mien::detail {
namespace {

void plan_situation(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  Situation stand_in{};
  Situation& storage = planner.place(stand_in);
  storage.machines = behavior_in(catalog)->machines()->size();
  planner.place(storage.points, name_capacity(catalog, options));
  planner.place(storage.has_point, name_capacity(catalog, options));
  planner.place(storage.states, options.characters,
                std::uint64_t{storage.machines} * sizeof(std::uint16_t));
}

void admit_to_situation(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  const Link id = core(world).characters[character].id;
  if (!situation(world).position(id)) put_name(world, id, Point());
}

void dismiss_from_situation(World& world, std::uint32_t character) {
  put_name(world, core(world).characters[character].id, std::nullopt);
}

}  // namespace

void put_name(World& world, Link name, std::optional<Point> point) {
  const Situation& storage = situation(world);
  const bool had_one = std::exchange(storage.has_point[name.index()], point.has_value());
  storage.points[name.index()] = point.value_or(Point());
  if (point && !had_one) core(world).names.hold(name);
  if (!point && had_one) core(world).names.release(world.catalog(), name);
}

double distance_between(const Point& a, const Point& b) {
  const double x = a.x - b.x;
  const double y = a.y - b.y;
  const double z = a.z - b.z;
  return std::sqrt(x * x + y * y + z * z);
}

constinit const Layer situation_layer{
    .id = LayerId::situation,
    .feature = blob::Feature::behavior,
    .plan = plan_situation,
    .admit = admit_to_situation,
    .dismiss = dismiss_from_situation,
};

}  // namespace mien::detail
