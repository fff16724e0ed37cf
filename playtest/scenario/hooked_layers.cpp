#include "playtest/scenario/hooked_layers.hpp"

#include <algorithm>

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/storage.hpp"

namespace mien::playtest {
namespace {

// A World is only a view, and no part of its memory refers to the table.
void view_through(World& world, const Catalog& catalog) {
  const_cast<Catalog&>(world.catalog()) = catalog;
}

}  // namespace

bool HookedLayers::attach(World& world) {
  const Layers& own = detail::Access::layers(world.catalog());
  if (&own == this || !detail::core(world).runs(detail::LayerId::behavior)) return false;
  if (!hooked_ || hooked_->bytes().data() != world.catalog().bytes().data() ||
      fingerprint_ != detail::core(world).fingerprint) {
    behavior_ = detail::behavior_layer;
    behavior_.run_due = run_round;
    listener_ = detail::behavior_listener;
    listener_.axis_written = hear_axis;
    listener_.unannounced = [](const World& in, bool is_rule, std::string_view name) {
      if (const auto& hook = of(in).hooks.unannounced) hook(is_rule, name);
    };
    each_layer_.assign(own.each.begin(), own.each.end());
    std::replace(each_layer_.begin(), each_layer_.end(), &detail::behavior_layer,
                 static_cast<const detail::Layer*>(&behavior_));
    static_cast<Layers&>(*this) = own;
    each = each_layer_;
    listener = &listener_;
    hooked_ = *Catalog::open(world.catalog().bytes(), *this);
    fingerprint_ = detail::core(world).fingerprint;
  }
  plain_ = world.catalog();
  view_through(world, *hooked_);
  return true;
}

void HookedLayers::detach(World& world) const {
  if (plain_ && &detail::Access::layers(world.catalog()) == this) view_through(world, *plain_);
}

const HookedLayers& HookedLayers::of(const World& world) {
  return static_cast<const HookedLayers&>(detail::Access::layers(world.catalog()));
}

bool HookedLayers::run_round(World& world) {
  const auto& hook = of(world).hooks.before_round;
  // Where a full queue stops a round depends on how time is sliced.
  if (hook && detail::behavior_storage(world).round.pass == 0) hook(world);
  return detail::behavior_layer.run_due(world);
}

void HookedLayers::hear_axis(World& world, std::uint32_t character, std::uint32_t axis) {
  detail::behavior_listener.axis_written(world, character, axis);
  const auto& hook = of(world).hooks.thoughts_changed;
  if (hook && axis == detail::nothing) hook(world, detail::core(world).handle(character));
}

}  // namespace mien::playtest
