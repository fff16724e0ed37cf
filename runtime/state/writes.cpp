#include <algorithm>
#include <optional>
#include <utility>

#include "mien/state.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

void tell_of_write(World& world, std::uint32_t character, std::uint32_t axis) {
  if (const Listener* behavior = listener(world)) behavior->axis_written(world, character, axis);
}

/// `how` is `modify` or `set`. Every check comes before the first change.
Status write(World& world, Character who, const IdOrName<AxisId>& axis, Entry how, double number,
             const WriteOptions& options) {
  record_as(how, world, who, axis, options.toward, number, options.reason);
  Core& state = core(world);
  if (!state.has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  auto key = view.find_value(axis, options.toward);
  if (!key) return key.status();
  const blob::Axis& authored = view.axes[key->axis];
  if (authored.broken()) return Status::bad_range;
  if (const Status status = check_text(options.reason, state.options.reason_length);
      status != Status::ok) {
    return status;
  }

  const Tuning tuning = view.tuning(key->axis);
  const double before = view.own_value(*key, tuning);
  const double wanted = how == Entry::modify ? before + number * tuning.sensitivity : number;
  if (!is_finite(wanted)) return Status::not_finite;
  const double after = std::clamp(wanted, authored.min(), authored.max()) + 0.0;  // never -0

  const Position from = view.load(*key).band;
  const Position to =
      view.bands(key->axis).after_move(from, view.felt_at(after, *key, tuning), tuning.baseline);
  if (to != from && state.events.full()) return Status::events_full;
  if (to != from && !can_hear_crossing(world, who.index)) return Status::messages_full;
  if (!options.toward.empty() && !key->pair) {
    const auto pair = add_pair(world, view, key->axis, options.toward);
    if (!pair) return pair.status();
    key->pair = *pair;
  }

  if (key->pair) view.storage.pairs[key->pair].is_unwritten = false;
  if (to != from) raise_crossing(world, view, *key, from, to, after > before, options.reason);
  store_and_schedule(view, *key, {{after, state.now}, to}, tuning);
  tell_of_write(world, who.index, key->axis);
  return Status::ok;
}

Status check_rate(const blob::Axis& axis, double per_hour) {
  if (!is_finite(per_hour)) return Status::not_finite;
  if (axis.broken()) return Status::bad_range;
  if (axis.kind() == blob::AxisKind::trait) return Status::bad_value;
  return per_hour < 0 && axis.kind() != blob::AxisKind::need ? Status::bad_value : Status::ok;
}

void record_rate(const StateView& view, std::uint32_t axis, std::optional<double> per_hour) {
  Pool<ReplacedRate>& rates = view.storage.rates;
  if (const Link old = view.replaced_rate(axis)) {
    unchain(rates, view.head().rates, &ReplacedRate::next, old);
    rates.give_back(old);
  }
  if (per_hour) {
    const Link link = rates.take();
    rates[link] = {*per_hour, axis, std::exchange(view.head().rates, link)};
  }
}

Status replace_rate(World& world, Character who, const IdOrName<AxisId>& named,
                    std::optional<double> per_hour) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  const auto axis = view.find_axis(named);
  if (!axis) return axis.status();
  if (per_hour) {
    const Status status = check_rate(view.axes[*axis], *per_hour);
    if (status != Status::ok) return status;
    if (!view.replaced_rate(*axis) && view.storage.rates.room() == 0) return Status::rates_full;
  }
  // The same rate again sets no new origin, so a game may repeat the call every frame.
  if (per_hour.value_or(view.own_rate(view.axes[*axis], *axis)) ==
      view.rate(view.axes[*axis], *axis)) {
    record_rate(view, *axis, per_hour);
    return Status::ok;
  }

  // After `events_full`, a crossing that the old rate has brought about may still be due.
  while (view.storage.schedule.due(who.index) <= now(world)) {
    if (core(world).events.full()) return Status::events_full;
    if (!can_hear_crossing(world, who.index)) return Status::messages_full;
    cross(world, view);
  }
  with_new_rate(view, *axis, [&] { record_rate(view, *axis, per_hour); });
  tell_of_write(world, who.index, *axis);
  return Status::ok;
}

}  // namespace
}  // namespace detail

Status modify(World& world, Character who, IdOrName<AxisId> axis, double delta,
              const WriteOptions& options) {
  return detail::write(world, who, axis, detail::Entry::modify, delta, options);
}

Status set(World& world, Character who, IdOrName<AxisId> axis, double value,
           const WriteOptions& options) {
  return detail::write(world, who, axis, detail::Entry::set, value, options);
}

Status set_rate(World& world, Character who, IdOrName<AxisId> axis, double per_hour) {
  detail::record<detail::Entry::set_rate>(world, who, axis, per_hour);
  return detail::replace_rate(world, who, axis, per_hour);
}

Status clear_rate(World& world, Character who, IdOrName<AxisId> axis) {
  detail::record<detail::Entry::clear_rate>(world, who, axis);
  return detail::replace_rate(world, who, axis, std::nullopt);
}

Status forget(World& world, Character who, std::string_view toward) {
  detail::record<detail::Entry::forget_target>(world, who, toward);
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return Status::stale_character;
  if (toward.empty()) return Status::bad_target;
  const detail::Link target = core.names.find(world.catalog(), toward);
  if (!target) return Status::ok;
  for (const detail::Layer* layer : detail::Access::layers(world.catalog()).each) {
    if (layer->forget == nullptr || !core.runs(layer->id)) continue;
    if (const Status status = layer->forget(world, who.index, target); status != Status::ok)
      return status;
  }
  const detail::StateView view(world, who.index);
  // Thoughts have dropped the pairs themselves, and may have needed some of them again.
  if (view.overlay() == nullptr) drop_pairs(world, view, target);
  reschedule(view);
  detail::tell_of_write(world, who.index, detail::nothing);
  return Status::ok;
}

}  // namespace mien
