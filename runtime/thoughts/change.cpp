#include "runtime/thoughts/change.hpp"

#include "runtime/state/drift.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {

/// Calls `visit` with each amount on an axis that the character has, with its value's key, and
/// with whether that lacks its pair.
void ThoughtChange::each_value_of(const ThoughtCopy& copy, const auto& visit) const {
  for (const blob::Amount& amount : mind_.amounts_of(copy)) {
    if (!mind_.view.has_axis(amount.axis())) continue;
    const Link toward = mind_.toward(amount, copy);
    const ValueKey key{amount.axis(), find_pair(mind_.view, amount.axis(), toward)};
    visit(amount, key, toward && !key.pair);
  }
}

bool ThoughtChange::has_pairs_for(const ThoughtCopy& copy) const {
  std::uint32_t needed = 0;
  each_value_of(
      copy, [&](const blob::Amount&, ValueKey, bool is_missing) { needed += is_missing ? 1 : 0; });
  return needed <= mind_.view.storage.pairs.room();
}

/// Each own value goes on from where it is now, since what pulls it is about to change.
void ThoughtChange::hold_still(const ThoughtCopy& copy) const {
  const StateView& view = mind_.view;
  each_value_of(copy, [&](const blob::Amount&, ValueKey key, bool is_missing) {
    if (is_missing) return;
    const Origin here{view.own_value(key, view.tuning(key.axis)), now(world_)};
    (key.pair ? view.storage.pairs[key.pair].origin : view.origins()[key.axis]) = here;
  });
}

void ThoughtChange::add_pairs(const ThoughtCopy& copy) const {
  each_value_of(copy, [&](const blob::Amount& amount, ValueKey key, bool is_missing) {
    if (!is_missing) return;
    const auto pair =
        add_pair(world_, mind_.view, key.axis, mind_.text_of(mind_.toward(amount, copy)));
    if (!pair) return;
    mind_.view.storage.pairs[*pair].origin.time = now(world_);
    mind_.view.storage.pairs[*pair].is_unwritten = true;
  });
}

void ThoughtChange::note(const ThoughtCopy& copy, bool has_come) {
  if (count_ == entries_.size()) finish();
  if (copy.about) core(world_).names.hold(copy.about);
  entries_[count_++] = {copy, has_come};
}

void ThoughtChange::review(const ThoughtCopy& copy) {
  note(copy, true);
  add_pairs(copy);
}

void ThoughtChange::add_without_pairs(const ThoughtCopy& copy) {
  note(copy, true);
  hold_still(copy);
  for (ThoughtCopy& older : mind_.copies()) {
    if (older.is_like(copy)) ++older.rank;
  }
  if (copy.about) core(world_).names.hold(copy.about);
  ++mind_.storage.counts[mind_.view.character];
  mind_.copies().back() = {copy.ends, copy.about, copy.thought, 0};
  std::uint32_t& most = mind_.storage.most_remembered;
  if (mind_.copies().size() > most)
    most = std::max(most, std::min(mind_.remembered(), mind_.storage.room));
}

void ThoughtChange::remove(std::size_t place) {
  const std::span<ThoughtCopy> copies = mind_.copies();
  const ThoughtCopy copy = copies[place];
  note(copy, false);
  hold_still(copy);
  for (ThoughtCopy& older : copies.first(place)) {
    if (older.is_like(copy)) --older.rank;
  }
  std::ranges::copy(copies.subspan(place + 1), &copies[place]);
  --mind_.storage.counts[mind_.view.character];
  if (copy.about) core(world_).names.release(world_.catalog(), copy.about);
}

/// With a `push`, it moves the band only that way.
void ThoughtChange::follow_with_band(ValueKey key, const Entry& entry, double push) const {
  const StateView& view = mind_.view;
  const Tuning tuning = view.tuning(key.axis);
  const Bands bands = view.bands(key.axis);
  AxisValue value = view.load(key);
  const double felt = view.felt_value(key, tuning);
  const Position band = bands.after_move(value.band, felt, tuning.baseline);
  const bool rose = value.band != no_band ? felt > bands[value.band].min() : push >= 0;
  const bool is_silent = crossings_ == Crossings::silent;
  if (crossings_ != Crossings::postponed && band != value.band &&
      (push == 0 || rose == (push > 0)) &&
      (is_silent || can_hear_crossing(world_, view.character))) {
    if (!is_silent) {
      raise_crossing(world_, view, key, value.band, band, rose,
                     shortened(mind_.name_of(entry.copy), core(world_).options.reason_length));
    }
    value.band = band;
  }
  store(view, key, value, tuning);
}

/// A pair that only thoughts have called for goes with the last of them.
void ThoughtChange::drop_if_unused(ValueKey key) const {
  const StateView& view = mind_.view;
  bool is_used = !view.storage.pairs[key.pair].is_unwritten ||
                 view.load(key).origin.value != view.origins()[key.axis].value ||
                 view.load(key).band != view.held()[key.axis];
  mind_.each_on(key, [&](const ThoughtCopy&, const blob::Amount&) { is_used = true; });
  if (!is_used) drop_pair(world_, view, key.pair);
}

void ThoughtChange::finish() {
  const std::span entries(entries_.data(), std::exchange(count_, 0));
  if (entries.empty()) return;
  // A crossing goes by the name of the first copy that pushed its way, if any did.
  for (const bool needs_push : {true, false}) {
    for (const Entry& entry : entries) {
      each_value_of(entry.copy, [&](const blob::Amount& amount, ValueKey key, bool is_missing) {
        if (is_missing || (needs_push && amount.adds() == 0)) return;
        const double push = entry.has_come ? amount.adds() : -amount.adds();
        follow_with_band(key, entry, needs_push ? push : 0);
      });
    }
  }
  for (const Entry& entry : entries) {
    each_value_of(entry.copy, [&](const blob::Amount&, ValueKey key, bool) {
      if (key.pair && !entry.has_come) drop_if_unused(key);
    });
    if (entry.copy.about) core(world_).names.release(world_.catalog(), entry.copy.about);
  }
  reschedule(mind_.view);
  schedule_end(mind_);
  const Listener* behavior = listener(world_);
  if (behavior != nullptr && crossings_ == Crossings::raised)
    behavior->axis_written(world_, mind_.view.character, nothing);
}

void schedule_end(const Mind& mind) {
  Time first = never;
  for (const ThoughtCopy& copy : mind.copies()) first = std::min(first, copy.ends);
  const std::uint32_t character = mind.view.character;
  mind.storage.schedule.set(character, core(mind.view.world).characters[character].spawn_order,
                            first);
}

namespace {

/// For when no remembered copy has an end: the oldest of the thought that has the most, with the
/// newcomer. One that is `always` said goes last.
std::uint32_t place_among_endless(const Mind& mind, const ThoughtCopy& newcomer) {
  const std::span<const ThoughtCopy> copies = mind.copies();
  std::pair<bool, std::uint32_t> most{};
  std::uint32_t chosen = nothing;
  // A pass for each thought that it has, since there is no room for a tally.
  for (std::uint32_t thought = 0, next = 0; thought != nothing; thought = next) {
    std::uint32_t count = newcomer.thought == thought ? 1 : 0;
    std::uint32_t oldest = nothing;
    next = nothing;
    for (std::uint32_t place = 0; place < copies.size(); ++place) {
      const std::uint32_t own = copies[place].thought;
      if (own > thought) next = std::min(next, own);
      if (own != thought) continue;
      ++count;
      oldest = std::min(oldest, place);
    }
    if (oldest == nothing || mind.thoughts[thought].is_held()) continue;
    const std::pair spare(mind.thoughts[thought].mention() != blob::Mention::always, count);
    if (spare < most || (spare == most && oldest > chosen)) continue;
    most = spare;
    chosen = oldest;
  }
  const bool is_only_copy = most.second == 1;
  return is_only_copy && newcomer.ends != never ? static_cast<std::uint32_t>(copies.size())
                                                : chosen;
}

/// The place of the copy that must give way to this one, or `nothing`. The place after the last
/// stands for the newcomer itself.
std::uint32_t place_to_give_up(const Mind& mind, const ThoughtCopy& newcomer) {
  const auto worth = [&](const ThoughtCopy& copy) {
    return std::pair(copy.ends, mind.thoughts[copy.thought].mention() == blob::Mention::always);
  };
  std::uint32_t remembered = 0;
  std::uint32_t nearest_end = nothing;
  const std::span<const ThoughtCopy> copies = mind.copies();
  for (std::uint32_t place = 0; place < copies.size(); ++place) {
    const ThoughtCopy& copy = copies[place];
    if (copy.is_like(newcomer) && copy.rank + 1U >= mind.thoughts[copy.thought].stack())
      return place;
    if (mind.thoughts[copy.thought].is_held()) continue;
    if (remembered++ == 0 || worth(copy) < worth(copies[nearest_end])) nearest_end = place;
  }
  if (remembered < mind.storage.room) return nothing;
  return copies[nearest_end].ends != never ? nearest_end : place_among_endless(mind, newcomer);
}

}  // namespace

Status remember_thought(World& world, std::uint32_t character, std::uint32_t thought,
                        std::string_view about) {
  Core& state = core(world);
  const StateView view(world, character);
  const Mind mind(view);
  const blob::Thought& declared = mind.thoughts[thought];
  if (declared.is_held()) return Status::unknown_thought;
  if (declared.needs_target() && about.empty()) return Status::bad_target;
  if (const Status status = state.names.can_hold(world.catalog(), about); status != Status::ok)
    return status;

  const ThoughtCopy copy{declared.lasts() != 0 ? after(state.now, Time(declared.lasts())) : never,
                         about.empty() ? Link() : state.names.hold(world.catalog(), about),
                         static_cast<std::uint16_t>(thought), 0};
  ThoughtChange change(world, view);
  const bool fits = change.has_pairs_for(copy);
  const std::uint32_t place = place_to_give_up(mind, copy);
  const bool gives_way = place == mind.copies().size();
  if (fits && place != nothing) {
    const ThoughtCopy& old = gives_way ? copy : mind.copies()[place];
    if (gives_way || !old.is_like(copy) || old.rank + 1U < declared.stack()) {
      state.events.push_notice(state.now, state.handle(character),
                               mind.thoughts[old.thought].name(), Notice::Kind::displaced,
                               Status::thoughts_full);
    }
    if (!gives_way) change.remove(place);
  }
  if (fits && !gives_way) change.add(copy);
  change.finish();
  if (copy.about) state.names.release(world.catalog(), copy.about);
  return fits ? Status::ok : Status::pairs_full;
}

Status forget_copies(World& world, std::uint32_t character, std::uint32_t thought,
                     std::string_view about) {
  const StateView view(world, character);
  if (Mind(view).thoughts[thought].is_held()) return Status::unknown_thought;
  const Link target = about.empty() ? Link() : core(world).names.find(world.catalog(), about);
  if (!about.empty() && !target) return Status::ok;
  ThoughtChange change(world, view);
  change.remove_if([&](const ThoughtCopy& copy) {
    return copy.thought == thought && (!target || copy.about == target);
  });
  change.finish();
  return Status::ok;
}

Status forget_target(World& world, std::uint32_t character, Link target) {
  const StateView view(world, character);
  const Mind mind(view);
  const auto is_about = [&](const ThoughtCopy& copy) { return copy.about == target; };
  const bool has_any = std::ranges::any_of(mind.copies(), is_about);
  if (has_any && core(world).events.full()) return Status::events_full;
  drop_pairs(world, view, target);
  ThoughtChange gone(world, view);
  gone.remove_if(is_about);
  gone.finish();
  if (has_any) core(world).events.end_work();
  // Other thoughts may name that target in their amounts.
  ThoughtChange others(world, view, ThoughtChange::Crossings::silent);
  for (const ThoughtCopy& copy : mind.copies()) {
    if (std::ranges::any_of(mind.amounts_of(copy), [&](const blob::Amount& amount) {
          return mind.toward(amount, copy) == target;
        })) {
      others.review(copy);
    }
  }
  others.finish();
  return Status::ok;
}

}  // namespace mien::detail
