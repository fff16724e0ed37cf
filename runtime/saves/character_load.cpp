#include "runtime/saves/character_load.hpp"

namespace mien::detail {

Room& Room::operator+=(const Room& more) {
  characters += more.characters;
  profiles += more.profiles;
  pairs += more.pairs;
  rates += more.rates;
  kept_bytes += more.kept_bytes;
  messages += more.messages;
  return *this;
}

Status check_room(const World& world, const Room& needed, const Room& freed,
                  const FaultReport& fault) {
  const Core& state = core(world);
  const StateStorage& values = state_storage(world);
  Status status = Status::ok;
  const auto check = [&](Status full, std::string_view name, std::uint32_t WorldOptions::*limit,
                         std::uint64_t Room::*part, std::uint64_t free) {
    if (status != Status::ok) return;
    status = fault.lacks(full, name, state.options.*limit, needed.*part, free + freed.*part);
  };
  check(Status::characters_full, "characters", &WorldOptions::characters, &Room::characters,
        state.characters.room());
  check(Status::profiles_full, "profiles", &WorldOptions::profiles, &Room::profiles,
        state.profile_room());
  check(Status::pairs_full, "pairs", &WorldOptions::pairs, &Room::pairs, values.pairs.room());
  check(Status::rates_full, "rates", &WorldOptions::rates, &Room::rates, values.rates.room());
  check(Status::kept_full, "kept_bytes", &WorldOptions::kept_bytes, &Room::kept_bytes,
        state.kept.room());
  check(Status::messages_full, "messages", &WorldOptions::messages, &Room::messages,
        state.options.messages);
  return status;
}

CharacterLoad::CharacterLoad(const Catalog& catalog, const Save& save, Purpose purpose)
    : catalog_(catalog),
      save_(save),
      purpose_(purpose),
      spawned_as_(catalog, save[SaveKey::spawned_as]),
      model_(spawned_as_.model()),
      is_of_unknown_kind_(spawned_as_.is_of_unknown_kind()) {}

CharacterLoad::CharacterLoad(const World& world, std::uint32_t character, const Save& save,
                             Purpose purpose)
    : catalog_(world.catalog()),
      save_(save),
      purpose_(purpose),
      spawned_as_(catalog_, Json()),
      model_(core(world).characters[character].model),
      is_of_unknown_kind_(
          SpawnedAs(catalog_, kept_spawning(core(world), character)).is_of_unknown_kind()) {}

Room CharacterLoad::keep_the_rest(KeptWriter kept) const {
  const std::uint64_t pairs = axes().keep_the_rest(kept);
  facts().keep_the_rest(kept, is_of_unknown_kind_);
  for (const JsonMember& scale : save_[SaveKey::scales]) {
    if (!axes().takes_axis(scale.key) && facts().fact_named(scale.key) == nothing) {
      kept.add(Section::scales, scale);
    }
  }
  behavior().keep_the_rest(kept);
  kept.add_other_keys(save_);
  return {.pairs = pairs, .kept_bytes = kept.finish()};
}

Room CharacterLoad::room() const {
  Room needed = keep_the_rest(KeptWriter());
  needed.rates = axes().rate_count();
  needed.kept_bytes = TextArena::footprint(needed.kept_bytes);
  return needed;
}

Room CharacterLoad::room_to_spawn() const {
  return {.profiles = profile_of_model(catalog_, model_) != nothing ? 1U : 0U,
          .kept_bytes = spawned_as_.kept_bytes()};
}

void CharacterLoad::list_names(HeldNames& names) const {
  JsonStringRoom room;
  names.list(spawned_as_.subject(room));
  axes().list_names(names);
  facts().list_names(names);
  behavior().list_names(names);
  presence().list_names(names);
}

void CharacterLoad::apply(World& world, std::uint32_t character, KeptNames& names) const {
  axes().apply(world, character);
  facts().apply(world, character);
  behavior().apply(world, character);
  axes().apply_drift(StateView(world, character));
  presence().apply(world, character);

  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter()).kept_bytes);
  const std::span<char> text = core(world).kept.make(character, size);
  if (size > 0) keep_the_rest(KeptWriter(text, &names));
}

}  // namespace mien::detail
