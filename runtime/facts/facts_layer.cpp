#include "runtime/facts/facts_layer.hpp"

#include <array>

#include "runtime/facts/cell.hpp"

namespace mien::detail {
namespace {

/// How many words each character's facts take, and the world's. It fills `places`, if given.
std::array<std::uint64_t, 2> lay_out_facts(const Catalog& catalog, std::uint32_t* places) {
  std::array<std::uint64_t, 2> words{};
  for (const blob::Fact& fact : facts_in(catalog)) {
    std::uint64_t& taken = words[fact.of_world() ? 1 : 0];
    if (places != nullptr) *places++ = static_cast<std::uint32_t>(taken);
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
}

void begin_facts(World& world) {
  lay_out_facts(world.catalog(), layer_memory<FactStorage>(world, LayerId::facts).places.data());
  start_facts(world, the_world);
}

void admit_to_facts(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  start_facts(world, character);
}

void dismiss_from_facts(World& world, std::uint32_t character) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (is_owner(character, facts[fact])) FactCell(world, character, fact).release();
  }
}

}  // namespace

void start_facts(World& world, std::uint32_t owner) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (is_owner(owner, facts[fact])) FactCell(world, owner, fact).start(facts[fact].start());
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
};

}  // namespace mien::detail
