#include "runtime/state/pairs.hpp"

#include <utility>

namespace mien::detail {
namespace {

Link& pair_bucket(const Mind& mind, std::uint32_t axis, Link target) {
  constexpr std::uint64_t odd = 0xD6E8FEB86659FD93;
  return mind.storage.pair_buckets[(mind.character * odd + axis) * odd + target.index()];
}

void drop_pairs_if(World& world, const Mind& mind, const auto& is_doomed) {
  Pool<PairValue>& pairs = mind.storage.pairs;
  for (Link* from = &mind.head().pairs; *from;) {
    const Link link = *from;
    PairValue& pair = pairs[link];
    if (!is_doomed(pair)) {
      from = &pair.next;
      continue;
    }
    *from = pair.next;
    unchain(pairs, pair_bucket(mind, pair.axis, pair.target), &PairValue::next_in_bucket, link);
    core(world).names.release(world.catalog(), pair.target);
    pairs.give_back(link);
  }
}

}  // namespace

Link find_pair(const Mind& mind, std::uint32_t axis, Link target) {
  if (!target) return {};
  Link link = pair_bucket(mind, axis, target);
  while (link) {
    const PairValue& pair = mind.storage.pairs[link];
    if (pair.owner == mind.character && pair.axis == axis && pair.target == target) break;
    link = pair.next_in_bucket;
  }
  return link;
}

std::string_view target_text(const Mind& mind, ValueKey key) {
  if (!key.pair) return {};
  return core(mind.world).names.text(mind.world.catalog(), mind.storage.pairs[key.pair].target);
}

Result<Link> add_pair(World& world, const Mind& mind, std::uint32_t axis, std::string_view target) {
  Names& names = core(world).names;
  if (mind.storage.pairs.room() == 0) return Status::pairs_full;
  if (const Status status = names.can_hold(world.catalog(), target); status != Status::ok) {
    return status;
  }
  const Link link = mind.storage.pairs.take();
  PairValue& pair = mind.storage.pairs[link];
  pair.origin = mind.origins()[axis];
  pair.band = mind.held()[axis];
  pair.hint = hint_for(never);
  pair.owner = mind.character;
  pair.axis = axis;
  pair.target = names.hold(world.catalog(), target);
  pair.next = std::exchange(mind.head().pairs, link);
  pair.next_in_bucket = std::exchange(pair_bucket(mind, axis, pair.target), link);
  return link;
}

void drop_pairs(World& world, const Mind& mind, Link target) {
  drop_pairs_if(world, mind,
                [&](const PairValue& pair) { return !target || pair.target == target; });
}

void drop_saved_pairs(World& world, const Mind& mind) {
  drop_pairs_if(world, mind, [&](const PairValue& pair) { return mind.axes[pair.axis].saved(); });
}

}  // namespace mien::detail
