#include "runtime/saves/spawned_as.hpp"

#include <algorithm>
#include <array>

#include "runtime/state/drift.hpp"

namespace mien::detail {
namespace {

constexpr std::array<std::string_view, 5> gender_words{"other", "feminine", "masculine", "neuter",
                                                       "plural"};

/// The traits that its catalog's character does not give it.
void write_own_traits(const Mind& mind, std::span<const std::uint32_t> inherited, Writer& out) {
  const Texts texts(mind.world.catalog());
  const auto traits = all(content(mind.world.catalog()).state()->traits());
  bool any = false;
  for (std::uint32_t trait = 0; trait < traits.size(); ++trait) {
    if (!mind.has_trait(trait) || std::ranges::count(inherited, trait) > 0) continue;
    if (!any) out.key("traits").raw("[");
    any = true;
    out.next().string(texts[traits[trait]]);
  }
  if (any) out.raw("]");
}

}  // namespace

void write_spawned_as(const World& world, std::uint32_t character, std::uint32_t place,
                      Writer& out) {
  const Catalog& catalog = world.catalog();
  const blob::State& state = *content(catalog).state();
  const Identity& identity = core(world).characters[character];
  std::span<const std::uint32_t> inherited;
  out.raw("{");
  if (identity.model) {
    const blob::Character& model = all(state.characters())[identity.model.index()];
    out.key("character").string(Texts(catalog)[model.name()]);
    inherited = part(all(state.lists()), model.traits());
  }
  write_own_traits(Mind(world, character), inherited, out);
  if (identity.subject)
    out.key("subject").string(core(world).names.text(catalog, identity.subject));
  if (identity.own_gender) {
    out.key("gender").string(gender_words[static_cast<std::size_t>(identity.gender)]);
  }
  if (identity.own_language) out.key("language").string(catalog.language(identity.language.index));
  if (identity.spawn_order != place) out.key("order").integer(identity.spawn_order);
  out.raw("}");
}

std::uint32_t spawn_order_of(const Json& spawned_as, std::uint32_t place) {
  const std::int64_t order = spawned_as["order"].integer().value_or(-1);
  return order >= 0 && order < nothing ? static_cast<std::uint32_t>(order) : place;
}

Link model_of(const Catalog& catalog, const Json& spawned_as) {
  JsonStringRoom room;
  const auto name = spawned_as["character"].string(room);
  const std::uint32_t model = name ? find_catalog_character(catalog, *name) : nothing;
  return model == nothing ? Link() : Link(model);
}

std::string_view subject_of(const Json& spawned_as, JsonStringRoom& room) {
  return spawned_as["subject"].content(room);
}

void move_in_as(World& world, std::uint32_t index, std::string_view id, const Json& spawned_as) {
  JsonStringRoom room;
  std::array<char, 128> tag_room{};
  SpawnOptions options{.subject = subject_of(spawned_as, room),
                       .language = spawned_as["language"].string(tag_room).value_or("")};
  const Json gender = spawned_as["gender"];
  for (std::size_t word = 0; word < gender_words.size(); ++word) {
    if (gender.equals(gender_words[word])) options.gender = static_cast<Gender>(word);
  }
  move_in(world, index, id, model_of(world.catalog(), spawned_as), options);

  const Mind mind(world, index);
  for (const JsonMember& item : spawned_as["traits"]) {
    const std::uint32_t trait = find_trait(world.catalog(), item.value.content(room));
    if (trait != nothing) mind.give_trait(trait);
  }
  start_at_baselines(mind);
}

}  // namespace mien::detail
