#include "runtime/saves/save_text.hpp"

#include <algorithm>
#include <chrono>

#include "runtime/behavior/storage.hpp"
#include "runtime/saves/table.hpp"
#include "runtime/state/drift.hpp"

namespace mien::detail {
namespace {

/// Those that both kinds of save have come first, and faults are looked for in this order.
struct KeyList : SaveKeyList {
  /// For each row of the table of saving, its keys as Save::known_keys() would give them.
  std::array<std::uint32_t, savings.size()> of_rows{};

  constexpr KeyList(SaveOf kind, std::initializer_list<const SaveKey*> own) : SaveKeyList{kind} {
    for (const SaveKey* key : own) keys.at(size++) = key;
    for (const SaveOf wanted : {SaveOf::either, of}) {
      for (std::size_t row = 0; row < savings.size(); ++row) {
        if (savings[row].of != wanted) continue;
        for (const SaveKey* key : savings[row].keys) {
          of_rows[row] |= 1U << size;
          keys.at(size++) = key;
        }
      }
    }
    if (are_distinct()) fill_buckets();
  }

  [[nodiscard]] constexpr SaveKeys all() const { return {keys.data(), size}; }

  [[nodiscard]] constexpr bool are_distinct() const {
    return std::ranges::all_of(all(), [&](const SaveKey* key) {
      return std::ranges::count(all(), key->sample, &SaveKey::sample) == 1 &&
             (key->kept_letter == 0 ||
              (key->kept_letter != other_key.kept_letter &&
               std::ranges::count(all(), key->kept_letter, &SaveKey::kept_letter) == 1));
    });
  }
};

constexpr KeyList keys_of_character(SaveOf::character, {&version_key});
constexpr KeyList keys_of_world(SaveOf::world,
                                {&version_key, &time_key, &start_key, &seed_key, &characters_key});
static_assert(keys_of_character.are_distinct() && keys_of_world.are_distinct(),
              "two keys of a save have the same sample_of_key() or the same letter");

/// Calls one function of each row that has a key in the save. Most rows have none.
template <auto function>
void call_savings_in(const Load& load, auto&... arguments) {
  const KeyList& list = load.save.is_of_world() ? keys_of_world : keys_of_character;
  const std::uint32_t present = load.save.known_keys();
  for (std::size_t row = 0; row < savings.size(); ++row) {
    const auto cell = saving_column<function>[row];
    if ((list.of_rows[row] & present) != 0 && cell != nullptr) cell(load, arguments...);
  }
}

Status check_object(const Save& save, const FaultReport& fault) {
  if (const Status status = save.check(fault); status != Status::ok) return status;
  const SaveKey& required = save.is_of_world() ? characters_key : values_key;
  return save[required].is(Json::Type::object) ? Status::ok
                                               : save.refuse(Status::damaged, required, fault);
}

Status check_clock(const Save& save, const FaultReport& fault) {
  if (read_length(save[time_key], Time::max()) == Time::max()) {
    return save.refuse(Status::damaged, time_key, fault);
  }
  if (read_length(save[start_key], Time::max()) >= std::chrono::hours(24)) {
    return save.refuse(Status::damaged, start_key, fault);
  }
  return Status::ok;
}

}  // namespace

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  out.raw("{").key(version_key.name).integer(save_version);
  if (purpose != Purpose::character_save)
    write_spawned_as(world, character, out.key(spawned_as_key.name));
  call_savings<&Saving::write>(SaveOf::character, world, character, purpose, out);
  write_kept(world, character, other_key, out);
  out.raw("}");
}

Writer& write_clock(const World& world, Writer& out) {
  out.raw("{").key(version_key.name).integer(save_version);
  out.key(time_key.name).integer(now(world).count());
  return out.key(start_key.name).integer(core(world).options.start.count());
}

Writer& write_world_part(const World& world, Purpose purpose, Writer& out) {
  for (const SaveOf of : {SaveOf::world, SaveOf::either}) {
    if (of == SaveOf::world && purpose == Purpose::character_save) continue;
    for (std::size_t row = 0; row < savings.size(); ++row) {
      const auto write = saving_column<&Saving::write>[row];
      if (save_of_row(row) == of && write != nullptr) write(world, the_world, purpose, out);
    }
  }
  write_kept(world, the_world, other_key, out);
  return out;
}

Save save_in(const Json& object, SaveOf of, const JsonEnds* ends) {
  return {object, of == SaveOf::world ? keys_of_world : keys_of_character, ends};
}

Result<Save> read_save_but_characters(std::string_view text, SaveOf of, const FaultReport& fault) {
  if (text.size() > max_save_size) return Status::too_long;
  const std::uint32_t depth = max_save_depth + (of == SaveOf::world ? 2 : 0);
  JsonEnds ends;
  const Json json = parse_json(text, depth, &ends);
  if (json.is(Json::Type::absent)) return fault.at(Status::damaged, find_json_fault(text, depth));
  const Save save = save_in(json, of, &ends);
  Status status = check_object(save, fault);
  if (status == Status::ok && save.is_of_world()) status = check_clock(save, fault);
  if (status != Status::ok) return status;
  return save;
}

Status check_saved_character(const JsonMember& member, const Save& save, const FaultReport& fault) {
  return member.key.equals("") ? fault.at(Status::damaged, member) : check_object(save, fault);
}

Result<Save> read_save(std::string_view text, SaveOf of, const FaultReport& fault) {
  const Result<Save> save = read_save_but_characters(text, of, fault);
  for (const JsonMember& each : save ? (*save)[characters_key] : Json()) {
    const Status status = check_saved_character(each, save_in(each.value), fault);
    if (status != Status::ok) return status;
  }
  return save;
}

void count_spawned(const World& world, Link model, Room& room) {
  if (profile_of_model(world.catalog(), model) != nothing) ++room.profiles;
  if (core(world).runs(LayerId::behavior))
    room.behavior_bytes += Blocks::footprint(behavior_storage(world).block_size(model));
}

void count_freed(const World& world, std::uint32_t owner, Purpose purpose, bool is_removed,
                 Room& freed) {
  freed.kept_bytes += TextArena::footprint(kept_of(world, owner).text().size());
  if (owner == the_world) return;
  call_all_savings<&Saving::count_freed>(world, owner, purpose, is_removed, freed);
  if (!is_removed) return;
  ++freed.characters;
  count_spawned(world, core(world).characters[owner].model, freed);
  freed.kept_bytes += TextArena::footprint(kept_spawning(core(world), owner).text().size());
}

Status check_room(const World& world, const Room& needed, const Room& freed,
                  const FaultReport& fault) {
  const Core& state = core(world);
  Room unused{.characters = state.characters.room(),
              .profiles = state.profile_room(),
              .kept_bytes = state.kept.room(),
              .messages = state.options.messages,
              .thoughts = state.options.thoughts};
  call_all_savings<&Saving::count_unused>(world, unused);
  if (state.runs(LayerId::behavior)) unused.behavior_bytes = behavior_storage(world).blocks.room();
  Status status = Status::ok;
  const auto check = [&](Status full, std::string_view name, std::uint32_t limit,
                         std::uint64_t Room::*part) {
    if (status != Status::ok) return;
    status = fault.lacks(full, name, limit, needed.*part, unused.*part + freed.*part);
  };
  const WorldOptions& limits = state.options;
  check(Status::characters_full, "characters", limits.characters, &Room::characters);
  check(Status::profiles_full, "profiles", limits.profiles, &Room::profiles);
  check(Status::behavior_full, "behavior_bytes", limits.behavior_bytes, &Room::behavior_bytes);
  check(Status::pairs_full, "pairs", limits.pairs, &Room::pairs);
  check(Status::pairs_full, "pairs", limits.pairs, &Room::pair_facts);
  check(Status::pairs_full, "pairs", limits.pairs, &Room::spendings);
  check(Status::rates_full, "rates", limits.rates, &Room::rates);
  check(Status::kept_full, "kept_bytes", limits.kept_bytes, &Room::kept_bytes);
  check(Status::messages_full, "messages", limits.messages, &Room::messages);
  check(Status::messages_full, "messages", limits.messages, &Room::recipients);
  check(Status::thoughts_full, "thoughts", limits.thoughts, &Room::thoughts);
  return status;
}

Loader::Loader(const Catalog& catalog, const Save& save, Purpose purpose)
    : spawned_as_(catalog, save[spawned_as_key]),
      load_{catalog,
            save,
            purpose,
            spawned_as_.model(),
            spawned_as_.is_of_unknown_kind(),
            save[traits_key].is(Json::Type::absent) && save[thoughts_key].is(Json::Type::absent)} {}

Loader::Loader(const World& world, std::uint32_t character, const Save& save, Purpose purpose)
    : spawned_as_(world.catalog(), Json()),
      load_{
          world.catalog(), save, purpose, core(world).characters[character].model,
          SpawnedAs(world.catalog(), kept_spawning(core(world), character)).is_of_unknown_kind()} {}

std::size_t Loader::keep_the_rest(KeptWriter kept, Room& needed) const {
  call_savings_in<&Saving::count_needed>(load_, kept, needed);
  kept.add_other_keys(load_.save);
  return kept.finish();
}

void Loader::count_needed(Room& needed) const {
  const std::size_t size = keep_the_rest(KeptWriter(), needed);
  needed.kept_bytes += TextArena::footprint(size) + spawned_as_.kept_bytes();
}

void Loader::list_names(HeldNames& names) const {
  JsonStringRoom room;
  names.list(spawned_as_.subject(room));
  call_savings_in<&Saving::list_names>(load_, names);
}

void Loader::apply(World& world, std::uint32_t owner, KeptNames& names, bool may_keep) const {
  call_savings<&Saving::apply>(load_.save.of(), load_, world, owner);
  if (!may_keep) return core(world).kept.drop(core(world).kept_place(owner));
  Room counted;
  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter(), counted));
  const std::span<char> text = core(world).kept.make(core(world).kept_place(owner), size);
  if (size > 0) keep_the_rest(KeptWriter(text, &names), counted);
}

void Loader::respawn(World& world, std::uint32_t character, std::string_view id, KeptNames& names,
                     bool may_keep) const {
  core(world).is_respawning = true;
  spawned_as_.apply(world, character, id, names);
  // Traits and thoughts come before values, and need some to work on.
  if (!load_.is_as_spawned) start_at_baselines(StateView(world, character));
  apply(world, character, names, may_keep);
  core(world).is_respawning = false;
  find_crossings(world, character);
}

void finish_load(World& world, std::uint32_t character) {
  call_all_savings<&Saving::finish>(world, character);
}

}  // namespace mien::detail
