#include "runtime/facts/facts_layer.hpp"

#include <array>

#include "runtime/facts/cell.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/starts.hpp"

namespace mien::detail {
namespace {

/// How many words each character's facts take, and the world's. It fills `places`, if given.
std::array<std::uint64_t, 2> lay_out_facts(const Catalog& catalog, std::uint32_t* places) {
  std::array<std::uint64_t, 2> words{};
  std::uint32_t number = 0;
  for (const blob::Fact& fact : facts_in(catalog)) {
    const bool is_default = is_relationship_fact(catalog, number++);
    std::uint64_t& taken = words[fact.of_world() || is_default ? 1 : 0];
    if (places != nullptr)
      *places++ = static_cast<std::uint32_t>(taken) | (is_default ? place_of_default : 0);
    taken += fact.typed().type() == blob::Type::point ? 3U : 1U;
  }
  return words;
}

std::span<const blob::FactStart> own_starts(const World& world, std::uint32_t owner) {
  const blob::Facts* table = content(world.catalog()).facts();
  if (table == nullptr || owner == the_world) return {};
  const Link model = core(world).characters[owner].model;
  if (!model) return {};
  return part(all(table->starts()), all(table->characters())[model.index()]);
}

void plan_facts(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  const auto [per_character, of_world] = lay_out_facts(catalog, nullptr);
  FactStorage stand_in{};
  FactStorage& storage = planner.place(stand_in);
  storage.words_per_character = per_character;
  planner.place(storage.places, facts_in(catalog).size());
  planner.place(storage.of_world, of_world);
  planner.place(storage.of_characters, options.characters, per_character * sizeof(std::uint64_t));
  if (relationship_facts(catalog).empty()) return;
  storage.pairs.plan(planner, options.pairs);
  storage.pair_buckets.plan(planner, options.pairs);
  planner.place(storage.first_pairs, options.characters);
}

void begin_facts(World& world) {
  fact_storage(world).declared = place_in_blob(world.catalog(), facts_in(world.catalog()));
  lay_out_facts(world.catalog(), layer_memory<FactStorage>(world, LayerId::facts).places.data());
  start_facts(world, the_world);
  for (const std::uint32_t fact : relationship_facts(world.catalog())) {
    FactCell(world, the_world, fact).start(facts_in(world.catalog())[fact].start());
  }
}

Status check_room_for_starts(const World& world, std::string_view /*id*/, Link model) {
  const std::uint32_t needed = count_starting_pairs(world.catalog(), model);
  return needed <= state_storage(world).pairs.room() ? Status::ok : Status::pairs_full;
}

void admit_to_facts(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  start_facts(world, character);
  const auto starts = starts_of(world.catalog(), core(world).characters[character].model);
  if (starts.empty() || core(world).is_respawning) return;
  const StateView view(world, character);
  for (const blob::AxisStart& start : starts) apply_start(world, view, start);
  reschedule(view);
}

void dismiss_from_facts(World& world, std::uint32_t character) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (is_owner(world.catalog(), character, fact)) FactCell(world, character, fact).release();
  }
  drop_pair_facts(world, character);
}

Status forget_pair_facts(World& world, std::uint32_t character, Link target) {
  if (const Listener* behavior = listener(world)) {
    each_pair_fact(world, character, [&](const PairFact& pair) {
      if (pair.target == target) behavior->fact_written(world, character, pair.fact);
    });
  }
  drop_pair_facts(world, character, target);
  return Status::ok;
}

}  // namespace

void start_facts(World& world, std::uint32_t owner) {
  const auto facts = facts_in(world.catalog());
  const auto of_pairs = relationship_facts(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (facts[fact].of_world() == (owner == the_world) &&
        !std::ranges::binary_search(of_pairs, fact))
      FactCell(world, owner, fact).start(facts[fact].start());
  }
  for (const blob::FactStart& own : own_starts(world, owner)) {
    FactCell(world, owner, own.fact()).start(own.value());
  }
}

bool is_at_start(const World& world, std::uint32_t owner, std::uint32_t fact) {
  const blob::Fact& declared = facts_in(world.catalog())[fact];
  const blob::FactValue* start = &declared.start();
  for (const blob::FactStart& own : own_starts(world, owner)) {
    if (own.fact() == fact) start = &own.value();
  }
  return FactCell(world, owner, fact).value() == value_in(world.catalog(), declared, *start);
}

constinit const Layer facts_layer{
    .id = LayerId::facts,
    .feature = blob::Feature::facts,
    .plan = plan_facts,
    .begin = begin_facts,
    .admit = admit_to_facts,
    .dismiss = dismiss_from_facts,
    .check_newcomer = check_room_for_starts,
    .forget = forget_pair_facts,
};

}  // namespace mien::detail
