#include "runtime/saves/spawned_as.hpp"

#include <algorithm>
#include <array>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/traits/traits.hpp"

namespace mien::detail {
namespace {

/// The traits that it was spawned with, and that its catalog's character does not give it.
void write_own_traits(const StateView& view, std::span<const std::uint32_t> inherited,
                      Writer& out) {
  const Texts texts(view.world.catalog());
  const auto traits = all(content(view.world.catalog()).state()->traits());
  bool any = false;
  for (std::uint32_t trait = 0; trait < traits.size(); ++trait) {
    const bool was_given = view.has_trait(trait) != is_changed_trait(view, trait);
    if (!was_given || std::ranges::count(inherited, trait) > 0) continue;
    if (!any) out.key("traits").raw("[");
    any = true;
    out.next().string(texts[traits[trait]]);
  }
  if (any) out.raw("]");
}

void write_identity(const World& world, std::uint32_t character, Writer& out) {
  const Catalog& catalog = world.catalog();
  const blob::State& state = *content(catalog).state();
  const Identity& identity = core(world).characters[character];
  std::span<const std::uint32_t> inherited;
  if (identity.model) {
    const blob::Character& model = all(state.characters())[identity.model.index()];
    out.key("character").string(Texts(catalog)[model.name()]);
    inherited = part(all(state.lists()), model.traits());
  }
  write_own_traits(StateView(world, character), inherited, out);
  if (identity.subject)
    out.key("subject").string(core(world).names.text(catalog, identity.subject));
  if (identity.own_gender) {
    out.key("gender").string(gender_words[static_cast<std::size_t>(identity.gender)]);
  }
  if (!identity.own_language) return;
  out.key("language").string(catalog.language(identity.language.index));
  if (identity.language.fell_back) out.key("languageFellBack").raw("true");
}

}  // namespace

void write_spawned_as(const World& world, std::uint32_t character, Writer& out) {
  const Json kept = kept_spawning(core(world), character);
  out.raw("{");
  if (kept["character"].is(Json::Type::absent) && kept["traits"].is(Json::Type::absent))
    write_identity(world, character, out);
  for (const JsonMember& member : kept) {
    out.next().raw(member.key.text()).raw(":").raw(member.value.text());
  }
  // Always, since a game's own JSON library may sort the characters by id.
  out.key("order").integer(core(world).characters[character].spawn_order);
  out.raw("}");
}

SpawnedAs::SpawnedAs(const Catalog& catalog, const Json& saved)
    : catalog_(catalog), saved_(saved), kind_(saved_["character"]) {
  JsonStringRoom room;
  model_ =
      Link(find_catalog_character(catalog, current_name(catalog, Named::character, kind_, room)));
}

std::uint32_t SpawnedAs::spawn_order(std::uint32_t place) const {
  const std::int64_t order = saved_["order"].integer_or(-1);
  return order >= 0 && order < nothing ? static_cast<std::uint32_t>(order) : place;
}

std::string_view SpawnedAs::subject(JsonStringRoom& room) const {
  return saved_["subject"].content(room);
}

std::uint32_t SpawnedAs::trait_named(const Json& name) const {
  JsonStringRoom room;
  return find_trait(catalog_, current_name(catalog_, Named::trait, name, room));
}

Writer& SpawnedAs::write_kept_part(Writer& out) const {
  bool is_known = !is_of_unknown_kind();
  for (const JsonMember& item : saved_["traits"]) {
    is_known = is_known && trait_named(item.value) != nothing;
  }
  if (!is_known) {
    // The order is written anew, and would make what is kept grow from one save to the next.
    out.raw("{");
    for (const JsonMember& member : saved_) {
      if (member.key.equals("order")) continue;
      out.next().raw(member.key.text()).raw(":").raw(member.value.text());
    }
    return out.raw("}");
  }
  const Json forms = saved_[forms_key];
  return forms.is(Json::Type::object) ? out.raw("{").key(forms_key).raw(forms.text()).raw("}")
                                      : out;
}

std::uint64_t SpawnedAs::kept_bytes() const {
  Writer measured;
  return TextArena::footprint(write_kept_part(measured).size());
}

void SpawnedAs::apply(World& world, std::uint32_t index, std::string_view id,
                      KeptNames& names) const {
  JsonStringRoom room;
  std::array<char, 128> tag_room{};
  SpawnOptions options{.subject = subject(room),
                       .language = saved_["language"].string(tag_room).value_or("")};
  const Json gender = saved_["gender"];
  for (std::size_t word = 0; word < gender_words.size() && gender.is(Json::Type::string); ++word) {
    if (gender.equals(gender_words[word])) options.gender = static_cast<Gender>(word);
  }
  complete_spawn(world, index, id, model_, options);
  if (read_flag(saved_, "languageFellBack"))
    core(world).characters[index].language.fell_back = true;

  if (is_of_unknown_kind()) names.add(kind_);
  const StateView view(world, index);
  for (const JsonMember& item : saved_["traits"]) {
    if (const std::uint32_t trait = trait_named(item.value); trait != nothing) {
      view.give_trait(trait);
    } else if (item.value.is(Json::Type::string)) {
      names.add(item.value);
    }
  }
  Writer measured;
  const auto size = static_cast<std::uint32_t>(write_kept_part(measured).size());
  if (size == 0) return;
  Writer out(core(world).kept.make(core(world).spawning_place(index), size));
  write_kept_part(out);
}

}  // namespace mien::detail
