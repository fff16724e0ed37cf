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

constinit const Layer situation_layer{
    .id = LayerId::situation,
    .feature = blob::Feature::behavior,
    .plan = plan_situation,
    .admit = admit_to_situation,
    .dismiss = dismiss_from_situation,
};

}  // namespace mien::detail
