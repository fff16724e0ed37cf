#include "runtime/state/pairs.hpp"

#include <utility>

namespace mien::detail {
namespace {

Link& pair_bucket(const StateView& view, std::uint32_t axis, Link target) {
  constexpr std::uint64_t odd = 0xD6E8FEB86659FD93;
  return view.storage.pair_buckets[(view.character * odd + axis) * odd + target.index()];
}

void drop_pairs_if(World& world, const StateView& view, const auto& is_doomed) {
  Pool<PairValue>& pairs = view.storage.pairs;
  for (Link* from = &view.head().pairs; *from;) {
    const Link link = *from;
    PairValue& pair = pairs[link];
    if (!is_doomed(pair)) {
      from = &pair.next;
      continue;
    }
    *from = pair.next;
    unchain(pairs, pair_bucket(view, pair.axis, pair.target), &PairValue::next_in_bucket, link);
    core(world).names.release(world.catalog(), pair.target);
    pairs.give_back(link);
  }
}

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
  pair.hint = hint_for(never);
  pair.owner = view.character;
  pair.axis = axis;
  pair.target = names.hold(world.catalog(), target);
  pair.next = std::exchange(view.head().pairs, link);
  pair.next_in_bucket = std::exchange(pair_bucket(view, axis, pair.target), link);
  return link;
}

void drop_pairs(World& world, const StateView& view, Link target) {
  drop_pairs_if(world, view,
                [&](const PairValue& pair) { return !target || pair.target == target; });
}

void drop_pair(World& world, const StateView& view, Link link) {
  drop_pairs_if(world, view,
                [&](const PairValue& pair) { return &pair == &view.storage.pairs[link]; });
}

void drop_saved_pairs(World& world, const StateView& view) {
  drop_pairs_if(world, view, [&](const PairValue& pair) { return view.axes[pair.axis].saved(); });
}

}  // namespace mien::detail
