#include "runtime/state/pairs.hpp"

#include <utility>

namespace mien::detail {
namespace {

Link& pair_bucket(const StateView& view, std::uint32_t axis, Link target) {
  constexpr std::uint64_t odd = 0xD6E8FEB86659FD93;
  return view.storage.pair_buckets[(view.character * odd + axis) * odd + target.index()];
}

/// Crossings of one instant go by catalog order and then by target, whatever was written first.
struct CrossingOrder {
  const StateView& view;
  PairValue* pairs = &view.storage.pairs[0];

  [[nodiscard]] HeapLinks& links(Link pair) const { return pairs[pair.index()].in_heap; }
  [[nodiscard]] bool is_before(Link a, Link b) const {
    const PairValue& one = pairs[a.index()];
    const PairValue& other = pairs[b.index()];
    if (one.due != other.due) [[likely]]
      return one.due < other.due;
    if (one.axis != other.axis) return one.axis < other.axis;
    return target_text(view, {one.axis, a}).compare(target_text(view, {one.axis, b})) < 0;
  }
};

}  // namespace

Link find_pair(const StateView& view, std::uint32_t axis, Link target) {
  if (!target) return {};
  Link link = pair_bucket(view, axis, target);
  while (link) {
    const PairValue& pair = view.storage.pairs[link];
    if (pair.owner == view.character && pair.axis == axis && pair.target == target) break;
    link = pair.next_in_bucket;
  }
  return link;
}

std::string_view target_text(const StateView& view, ValueKey key) {
  if (!key.pair) return {};
  return core(view.world).names.text(view.world.catalog(), view.storage.pairs[key.pair].target);
}

Result<Link> add_pair(World& world, const StateView& view, std::uint32_t axis,
                      std::string_view target) {
  Names& names = core(world).names;
  if (view.storage.pairs.room() == 0) return Status::pairs_full;
  if (const Status status = names.can_hold(world.catalog(), target); status != Status::ok) {
    return status;
  }
  const Link link = view.storage.pairs.take();
  PairValue& pair = view.storage.pairs[link];
  pair.origin = view.origins()[axis];
  pair.band = view.held()[axis];
  pair.due = never;
  pair.is_unwritten = false;
  pair.owner = view.character;
  pair.axis = axis;
  pair.target = names.hold(world.catalog(), target);
  push_front(view.storage.pairs, view.head().pairs, link);
  pair.next_in_bucket = std::exchange(pair_bucket(view, axis, pair.target), link);
  return link;
}

void set_due(const StateView& view, Link pair, Time due) {
  const PairingHeap<CrossingOrder> heap(view.head().next_pair, {view});
  if (std::exchange(view.storage.pairs[pair].due, due) != never) heap.erase(pair);
  if (due != never) heap.insert(pair);
}

void drop_pair(World& world, const StateView& view, Link link) {
  Pool<PairValue>& pairs = view.storage.pairs;
  const PairValue& pair = pairs[link];
  set_due(view, link, never);
  unlist(pairs, view.head().pairs, link);
  unchain(pairs, pair_bucket(view, pair.axis, pair.target), &PairValue::next_in_bucket, link);
  core(world).names.release(world.catalog(), pair.target);
  pairs.give_back(link);
}

void drop_pairs(World& world, const StateView& view, Link target) {
  while (!target && view.head().pairs) drop_pair(world, view, view.head().pairs);
  for (std::uint32_t axis = 0; axis < view.axes.size() && view.head().pairs; ++axis) {
    const Link pair = view.is_relationship(axis) ? find_pair(view, axis, target) : Link();
    if (pair) drop_pair(world, view, pair);
  }
}

void drop_saved_pairs(World& world, const StateView& view) {
  for (Link link = view.head().pairs; link;) {
    const Link pair = std::exchange(link, view.storage.pairs[link].next);
    if (view.axes[view.storage.pairs[pair].axis].saved()) drop_pair(world, view, pair);
  }
}

}  // namespace mien::detail
