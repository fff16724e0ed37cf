#include "runtime/facts/pair_facts.hpp"

#include <utility>

namespace mien::detail {
namespace {

Link& fact_bucket(const World& world, std::uint32_t character, std::uint32_t fact, Link target) {
  constexpr std::uint64_t odd = 0xD6E8FEB86659FD93;
  return fact_storage(world).pair_buckets[(character * odd + fact) * odd + target.index()];
}

bool is_default_of(const World& world, std::uint32_t fact, const Value& value) {
  const bool is_none = value.kind == Value::Kind::text && value.text.empty();
  return FactCell(world, the_world, fact).value() == (is_none ? Value() : value);
}

Link find_toward(const World& world, std::uint32_t character, std::uint32_t fact, Link target) {
  Link link = target ? fact_bucket(world, character, fact, target) : Link();
  while (link) {
    const PairFact& pair = fact_storage(world).pairs[link];
    if (pair.owner == character && pair.fact == fact && pair.target == target) break;
    link = pair.next_in_bucket;
  }
  return link;
}

void drop_pair_fact(World& world, Link link) {
  if (!link) return;
  Pool<PairFact>& pairs = fact_storage(world).pairs;
  PairFact& pair = pairs[link];
  unlist(pairs, fact_storage(world).first_pairs[pair.owner], link);
  unchain(pairs, fact_bucket(world, pair.owner, pair.fact, pair.target), &PairFact::next_in_bucket,
          link);
  FactCell(world, pair).release();
  core(world).names.release(world.catalog(), pair.target);
  pairs.give_back(link);
}

}  // namespace

Link first_pair_fact(const World& world, std::uint32_t character) {
  if (relationship_facts(world.catalog()).empty()) return {};
  return fact_storage(world).first_pairs[character];
}

Link find_pair_fact(const World& world, std::uint32_t character, std::uint32_t fact,
                    std::string_view toward) {
  if (!first_pair_fact(world, character)) return {};
  return find_toward(world, character, fact, core(world).names.find(world.catalog(), toward));
}

FactCell pair_cell(const World& world, std::uint32_t character, std::uint32_t fact,
                   std::string_view toward) {
  if (const Link link = find_pair_fact(world, character, fact, toward))
    return {world, fact_storage(world).pairs[link]};
  return {world, facts_in(world.catalog())[fact].of_world() ? the_world : character, fact};
}

bool needs_pair_fact(const World& world, std::uint32_t character, std::uint32_t fact,
                     std::string_view toward, const Value& value) {
  return !is_default_of(world, fact, value) && !find_pair_fact(world, character, fact, toward);
}

void write_pair_fact(World& world, std::uint32_t character, std::uint32_t fact,
                     std::string_view toward, const Value& value) {
  FactStorage& storage = fact_storage(world);
  Link link = find_pair_fact(world, character, fact, toward);
  if (is_default_of(world, fact, value)) return drop_pair_fact(world, link);
  if (!link) {
    link = storage.pairs.take();
    const Link target = core(world).names.hold(world.catalog(), toward);
    storage.pairs[link] = {
        .owner = character,
        .fact = fact,
        .target = target,
        .next_in_bucket = std::exchange(fact_bucket(world, character, fact, target), link)};
    push_front(storage.pairs, storage.first_pairs[character], link);
  }
  FactCell(world, storage.pairs[link]).write(value);
}

void drop_pair_facts(World& world, std::uint32_t character, Link target) {
  if (!first_pair_fact(world, character)) return;
  const Link& first = fact_storage(world).first_pairs[character];
  while (!target && first) drop_pair_fact(world, first);
  for (const std::uint32_t fact : relationship_facts(world.catalog()))
    drop_pair_fact(world, find_toward(world, character, fact, target));
}

}  // namespace mien::detail
